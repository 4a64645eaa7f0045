import { LANGUAGES, translator } from '../../language/translate.js';

/** Drops what people do not type the same way twice: case, accents, spaces, hyphens, and a mention's @ or #. */
export function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}\s@#-]/gu, '')
    .toLowerCase();
}

/** From every language's lines of `name: word, word`. */
const SYNONYMS = LANGUAGES.flatMap((language) => translator(language)('playground-synonyms').split('\n')).map(
  (line) => line.split(/[:,]/).map(plain),
);

/** The words that stand for the name of a command or option, the name first. */
export function spellingsOf(name: string): string[] {
  const own = plain(name);
  return [own, ...SYNONYMS.filter(([first]) => first === own).flatMap((line) => line.slice(1))];
}

export function isSpellingOf(name: string, typed: string): boolean {
  return spellingsOf(name).includes(plain(typed));
}

export function beginsSpellingOf(name: string, typed: string): boolean {
  return spellingsOf(name).some((spelling) => spelling.startsWith(plain(typed)));
}
