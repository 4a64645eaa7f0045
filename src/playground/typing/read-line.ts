import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Translate } from '../../language/translate.js';
import type { Option, OptionValue, OptionValues, Runnable } from '../../stand-in/index.js';
import { candidatesOf, descriptionOf, isFreeText, isSpellingOf, readValue, type Typist } from './values.js';

/** A stretch of the line that gives, or tries to give, one option its value. */
export interface Piece {
  /** Where it begins in the line, its `name:` included. */
  readonly start: number;
  readonly text: string;
  readonly isNamed: boolean;
  /** Absent when no option takes the text. */
  readonly option?: Option;
  readonly value?: OptionValue;
}

export interface Line {
  readonly runnable: Runnable;
  /** Where the command's name ends. */
  readonly pathEnd: number;
  readonly pieces: readonly Piece[];
}

interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly named?: Option;
}

/** No choice or name runs to more words than this, and trying every length would be quadratic. */
const MAX_VALUE_WORDS = 12;

export function fileOption({ options }: Runnable): Option | undefined {
  return options.find(({ type }) => type === OptionType.Attachment);
}

export function valuesOf(pieces: readonly Piece[]): OptionValues {
  return Object.fromEntries(pieces.flatMap(({ option, value }) => (option ? [[option.name, value]] : [])));
}

/** The slash, and the names before a subcommand's, may be left out. */
function findCommand(text: string, runnables: readonly Runnable[]): Omit<Line, 'pieces'> | undefined {
  const words = [...text.matchAll(/[^\s/]+/g)];
  for (const skipped of [0, 1, 2]) {
    for (const runnable of runnables) {
      const names = runnable.path.split(' ').slice(skipped);
      const last = words[names.length - 1];
      if (last && names.every((name, index) => isSpellingOf(name, words[index]?.[0] ?? ''))) {
        return { runnable, pathEnd: last.index + last[0].length };
      }
    }
  }
  return undefined;
}

/** Cuts the line before each `name:` that is one of the command's options. */
function stretchesOf(text: string, from: number, options: readonly Option[]): Stretch[] {
  const marks = [...text.matchAll(/(?<=\s)([\p{L}\p{N}_-]+) ?:/gu)].flatMap((match) => {
    const named = options.find(({ name }) => isSpellingOf(name, match[1] ?? ''));
    return named && match.index >= from ? [{ start: match.index, named }] : [];
  });
  const starts = [{ start: from }, ...marks];
  return starts.map((mark, index) => ({ ...mark, end: starts[index + 1]?.start ?? text.length }));
}

/** The longest run of words at the head of the text that one of the options takes. */
function takeValue(
  text: string,
  options: readonly Option[],
  typist: Typist,
): Pick<Piece, 'text' | 'option' | 'value'> {
  const ends = [...text.matchAll(/\S+/g)]
    .slice(0, MAX_VALUE_WORDS)
    .map((word) => word.index + word[0].length);
  for (const option of options) {
    for (const head of isFreeText(option) ? [text] : ends.map((end) => text.slice(0, end)).reverse()) {
      const value = readValue(option, head, typist);
      if (value !== undefined) return { text: head, option, value };
    }
  }
  return { text };
}

/** Unnamed values go to the first option that takes them. Optional free text takes anything, so it comes last. */
function inGuessingOrder(options: readonly Option[]): Option[] {
  const isGreedy = (option: Option): number => Number(isFreeText(option) && !option.required);
  return options.toSorted((one, other) => isGreedy(one) - isGreedy(other));
}

/** Shares unnamed values among the options. `end` is where `text` ends in the line. */
function readUnnamed(text: string, end: number, options: readonly Option[], typist: Typist): Piece[] {
  if (!text) return [];
  const taken = takeValue(text.trimEnd(), options, typist);
  const others = options.filter((option) => option !== taken.option);
  const rest = text.slice(taken.text.length).trimStart();
  return [{ ...taken, start: end - text.length, isNamed: false }, ...readUnnamed(rest, end, others, typist)];
}

/** Reads `/mraha challenge user:@Player 2`, and the looser ways people type it. */
export function readLine(text: string, runnables: readonly Runnable[], typist: Typist): Line | undefined {
  const found = findCommand(text, runnables);
  if (!found) return undefined;
  const { options } = found.runnable;
  const stretches = stretchesOf(text, found.pathEnd, options);
  let free = inGuessingOrder(options).filter((option) => !stretches.some(({ named }) => named === option));
  const pieces: Piece[] = [];

  for (const { start, end, named } of stretches) {
    let rest = text.slice(named ? text.indexOf(':', start) + 1 : start, end).trimStart();
    if (named) {
      const taken = takeValue(rest.trimEnd(), [named], typist);
      pieces.push({ ...taken, start, option: named, isNamed: true });
      rest = rest.slice(taken.text.length).trimStart();
    }
    let unnamed = readUnnamed(rest, end, free, typist);
    // A first option of free text takes every word, even a word that another option has as a choice: "Cup of May".
    const opening = unnamed.find(({ option }) => option === options[0])?.option;
    if (opening && isFreeText(opening)) unnamed = readUnnamed(rest, end, [opening], typist);
    pieces.push(...unnamed);
    free = free.filter((option) => !unnamed.some((piece) => piece.option === option));
  }
  return { ...found, pieces };
}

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
