import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { memo } from '../memo.js';
import { packageFile } from '../package-files.js';
import { decodeText } from '../rules/index.js';

export type Facts = Readonly<Record<string, string | number>>;

/** Words a message of assets/locales in one language. */
export interface Translate {
  (key: string, facts?: Facts): string;
  readonly language: string;
}

/** Most players speak French, so it is used when nothing is known of the reader. */
export const DEFAULT_LANGUAGE = 'fr';

/** Stands in for a Discord locale, or a single message, that has no translation. */
export const FALLBACK_LANGUAGE = 'en';

const LOCALES = packageFile('assets', 'locales');

/** One for each folder of assets/locales. */
export const LANGUAGES: readonly string[] = readdirSync(LOCALES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name)
  .sort();

function loadBundle(language: string): FluentBundle {
  // Isolating marks are invisible, and would break mentions and copied moves.
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const file of readdirSync(`${LOCALES}/${language}`).filter((name) => name.endsWith('.ftl'))) {
    const text = decodeText(readFileSync(`${LOCALES}/${language}/${file}`));
    const [error] = bundle.addResource(new FluentResource(text));
    if (error) throw new Error(`${language}/${file}: ${error.message}`);
  }
  return bundle;
}

function loadTranslator(language: string): Translate {
  const bundle = loadBundle(language);
  const format = (key: string, facts?: Facts): string => {
    const pattern = bundle.getMessage(key)?.value;
    if (pattern) return bundle.formatPattern(pattern, facts);
    if (language === FALLBACK_LANGUAGE) throw new Error(`no message named ${key}`);
    return translator(FALLBACK_LANGUAGE)(key, facts);
  };
  const fixed = memo(format);
  const translate = (key: string, facts?: Facts): string => (facts ? format(key, facts) : fixed(key));
  return Object.assign(translate, { language });
}

/** The language to use for a locale such as `fr` or `en-GB`. */
export function languageOf(locale: string): string {
  const [language = ''] = locale.split('-');
  return LANGUAGES.includes(language) ? language : FALLBACK_LANGUAGE;
}

const translatorOf = memo(loadTranslator);

export function translator(locale: string): Translate {
  return translatorOf(languageOf(locale));
}
