import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { isAcceptable, type Choice, type Option, type OptionValue, type User } from '../../stand-in/index.js';

/** Who is typing, as far as reading their line goes. */
export interface Typist {
  readonly locale: string;
  /** Those who can be mentioned. The first of a person's names is the one shown. */
  readonly people: readonly { readonly user: User; readonly names: readonly string[] }[];
}

/** One of the few values that an option allows. */
export interface Candidate {
  readonly label: string;
  /** How a suggestion writes it. */
  readonly text: string;
  readonly spellings: readonly string[];
  readonly value: OptionValue;
}

/** Drops what people do not type the same way twice: case, accents, spaces and the @. */
export function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}\s@]/gu, '')
    .toLowerCase();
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

export function candidatesOf({ type, choices = [] }: Option, { locale, people }: Typist): Candidate[] {
  if (type === OptionType.User) {
    return people.map(({ user, names }) => ({
      label: `@${names[0]}`,
      text: `@${names[0]}`,
      spellings: names,
      value: user,
    }));
  }
  if (type === OptionType.Boolean) {
    return [true, false].map((value) => ({
      label: `${value}`,
      text: `${value}`,
      spellings: [`${value}`],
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
