/** What the names and values on a typed line can stand for. */
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { LANGUAGES, translator } from '../../language/translate.js';
import {
  isAcceptable,
  type Channel,
  type Choice,
  type Option,
  type OptionValue,
  type User,
} from '../../stand-in/index.js';

/** Drops what people do not type the same way twice: case, accents, spaces, hyphens, and a mention's @ or #. */
export function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}\s@#-]/gu, '')
    .toLowerCase();
}

/** Each language lists its synonyms as lines of `name: word, word`. */
const SYNONYMS = LANGUAGES.flatMap((language) => translator(language)('playground-synonyms').split('\n')).map(
  (line) => line.split(/[:,]/).map(plain),
);

/** The words that stand for the name of a command or option, the name first. */
function spellingsOf(name: string): string[] {
  const own = plain(name);
  return [own, ...SYNONYMS.filter(([first]) => first === own).flatMap((line) => line.slice(1))];
}

export function isSpellingOf(name: string, typed: string): boolean {
  return spellingsOf(name).includes(plain(typed));
}

export function beginsSpellingOf(name: string, typed: string): boolean {
  return spellingsOf(name).some((spelling) => spelling.startsWith(plain(typed)));
}

/** Someone or somewhere that can be mentioned. The first of its names is the one shown. */
interface Named {
  readonly value: User | Channel;
  readonly names: readonly string[];
}

/** What reading a line needs to know: the typist's locale, and who and where they can mention. */
export interface Typist {
  readonly locale: string;
  readonly people: readonly Named[];
  readonly channels: readonly Named[];
}

/** One of the few values that an option allows. */
export interface Candidate {
  readonly label: string;
  /** How a suggestion writes it. */
  readonly text: string;
  readonly spellings: readonly string[];
  readonly value: OptionValue;
}

export function choiceName({ name, name_localizations }: Choice, locale: string): string {
  return name_localizations?.[locale] ?? name;
}

export function descriptionOf(
  part: Pick<Option, 'description' | 'description_localizations'>,
  locale: string,
): string {
  return part.description_localizations?.[locale] ?? part.description;
}

export function isFreeText({ type, choices }: Option): boolean {
  return type === OptionType.String && !choices?.length;
}

function mentionOf(mark: string, { value, names }: Named): Candidate {
  return { label: `${mark}${names[0]}`, text: `${mark}${names[0]}`, spellings: names, value };
}

export function candidatesOf(
  { type, choices = [] }: Option,
  { locale, people, channels }: Typist,
): Candidate[] {
  if (type === OptionType.User) return people.map((person) => mentionOf('@', person));
  if (type === OptionType.Channel) return channels.map((channel) => mentionOf('#', channel));
  if (type === OptionType.Boolean) {
    return [true, false].map((value) => ({
      label: `${value}`,
      text: `${value}`,
      spellings: spellingsOf(`${value}`),
      value,
    }));
  }
  return choices.map((choice) => {
    const label = choiceName(choice, locale);
    return {
      label,
      text: `${choice.value}`,
      spellings: [`${choice.value}`, label, choice.name],
      value: choice.value,
    };
  });
}

/** The value that the text stands for, if the option takes it. A name may be cut short if no other fits. */
export function readValue(option: Option, text: string, typist: Typist): OptionValue | undefined {
  const candidates = candidatesOf(option, typist);
  const typed = plain(text);
  if (candidates.length === 0) {
    const value = isFreeText(option) ? text : Number(text);
    return text && isAcceptable(option, value) ? value : undefined;
  }
  const exact = candidates.find(({ spellings }) => spellings.map(plain).includes(typed));
  const begun = candidates.filter(({ spellings }) => spellings.some((one) => plain(one).startsWith(typed)));
  return (exact ?? (typed.length >= 3 && begun.length === 1 ? begun[0] : undefined))?.value;
}
