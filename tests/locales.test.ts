import { readdirSync, readFileSync } from 'node:fs';
import { FluentResource } from '@fluent/bundle';
import { expect, it } from 'vitest';
import { COMMANDS } from '../commands/index.js';
import { FALLBACK_LANGUAGE, LANGUAGES } from '../src/language/translate.js';
import { packageFile } from '../src/package-files.js';

function filesOf(language: string) {
  const folder = packageFile('assets', 'locales', language);
  return readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
}

/** Each message with the facts and commands that it names. */
function outlineOf(language: string) {
  const messages = filesOf(language).flatMap((text) => new FluentResource(text).body);
  const named = (message: object) =>
    [...new Set(JSON.stringify(message).match(/"var","name":"\w+"|<\/[a-z -]+>/g))].sort();
  return Object.fromEntries(messages.map((message) => [message.id, named(message)]));
}

it.each(LANGUAGES.filter((language) => language !== FALLBACK_LANGUAGE))(
  '%s has every message, with the same facts',
  (language) => {
    expect(outlineOf(language)).toEqual(outlineOf(FALLBACK_LANGUAGE));
  },
);

it.each(LANGUAGES)('%s loses no line to a slip of syntax, and links only to real commands', (language) => {
  const paths = COMMANDS.map(({ path }) => `</${path}>`);
  for (const text of filesOf(language)) {
    const { body } = new FluentResource(text);
    expect(body.map(({ id }) => id)).toEqual(text.match(/^[\w-]+(?= =)/gm));
    // Fluent ends a message, without a word, at a line that starts with one of these.
    expect(text).not.toMatch(/^ {4}[*[.]/m);
    expect(paths).toEqual(expect.arrayContaining([...(text.match(/<\/[a-z -]+>/g) ?? [])]));
  }
});
