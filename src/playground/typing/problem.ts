import type { Translate } from '../../language/translate.js';
import { fileOption, valuesOf, type Line } from './read-line.js';
import { candidatesOf, descriptionOf, type Typist } from './values.js';

const QUOTED_LENGTH = 40;

/** Why the line cannot be sent, if it cannot. */
export function problemWith(
  { runnable, pieces }: Line,
  hasFile: boolean,
  typist: Typist,
  t: Translate,
): string | undefined {
  const values = valuesOf(pieces);
  // An optional `name:` left empty is ignored, as in Discord.
  const bad = pieces.find(({ text, value }) => text && value === undefined);
  if (!bad) {
    const missing = runnable.options.find(
      (option) =>
        option.required && (option === fileOption(runnable) ? !hasFile : values[option.name] === undefined),
    );
    return (
      missing &&
      t('playground-missing-option', {
        option: missing.name,
        description: descriptionOf(missing, typist.locale),
      })
    );
  }

  const text = bad.text.length > QUOTED_LENGTH ? `${bad.text.slice(0, QUOTED_LENGTH)}…` : bad.text;
  const option = bad.option ?? runnable.options.find(({ name }) => values[name] === undefined);
  if (!option) return t('playground-extra-text', { command: runnable.path, text });
  const allowed = candidatesOf(option, typist).map((candidate) => candidate.text);
  const expected = allowed.join(', ') || descriptionOf(option, typist.locale);
  return t('playground-bad-value', { option: option.name, text, expected });
}
