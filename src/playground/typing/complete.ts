import type { Actor, Option, Runnable } from '../../stand-in/index.js';
import type { Completion, Suggestion } from '../page/protocol.js';
import { fileOption, valuesOf, type Line, type Piece } from './read-line.js';
import {
  beginsSpellingOf,
  candidatesOf,
  choiceName,
  descriptionOf,
  isFreeText,
  plain,
  type Typist,
} from './values.js';

type Offer = Pick<Completion, 'heading' | 'suggestions'>;

function describe({ command, steps }: Runnable, locale: string): string {
  return descriptionOf(steps.at(-1) ?? command, locale);
}

/** Whether the typed words begin parts of the path, in order: `tour cre` fits `mraha tournament create`. */
function fitsPath(words: readonly string[], path: string): boolean {
  const used = path
    .split(' ')
    .reduce(
      (used, name) => used + Number(used < words.length && beginsSpellingOf(name, words[used] ?? '')),
      0,
    );
  return used === words.length;
}

/** Finds commands by name or, failing that, by the words of their descriptions. */
function suggestCommands(text: string, runnables: readonly Runnable[], locale: string): Suggestion[] {
  const words = text.match(/[^\s/]+/g) ?? [];
  const byName = runnables.filter(({ path }) => fitsPath(words, path));
  const isDescribed = (one: Runnable): boolean =>
    words.every((word) => plain(describe(one, locale)).includes(plain(word)));
  const found = byName.length > 0 ? byName : runnables.filter(isDescribed);
  return found.map((one) => ({
    label: `/${one.path}`,
    detail: describe(one, locale),
    text: `/${one.path} `,
  }));
}

/** The piece that is still being typed, or an empty one at the end of the line. */
function openPiece(text: string, { pieces }: Line): Piece {
  const last = pieces.at(-1);
  const isDone = last?.option && last.value !== undefined && !isFreeText(last.option) && /\s$/.test(text);
  return last && !isDone ? last : { start: text.length, text: '', isNamed: false };
}

/** What could come next on the line. The bot is asked about options that it autocompletes. */
export async function complete(
  text: string,
  line: Line | undefined,
  actor: Actor,
  typist: Typist,
): Promise<Offer> {
  const { locale } = typist;
  if (!line || line.pathEnd === text.length)
    return { suggestions: suggestCommands(text, actor.commands(), locale) };

  const { runnable } = line;
  const piece = openPiece(text, line);
  const before = text.slice(0, piece.start);
  const typed = plain(piece.text);
  const given = valuesOf(line.pieces.filter((other) => other !== piece));
  const unfilled = runnable.options.filter(
    (option) => !(option.name in given) && option !== fileOption(runnable),
  );

  async function valueSuggestions(option: Option): Promise<Suggestion[]> {
    const suggest = (label: string, value: string): Suggestion => ({
      label,
      detail: label === value ? '' : value,
      text: `${before}${option.name}:${value} `,
    });
    if (option.autocomplete) {
      const { choices = [] } = await actor.autocomplete(runnable.path, option.name, piece.text, given);
      return choices.map((choice) => suggest(choiceName(choice, locale), `${choice.value}`));
    }
    return candidatesOf(option, typist)
      .filter(({ spellings }) => spellings.some((spelling) => plain(spelling).includes(typed)))
      .map((candidate) => suggest(candidate.label, candidate.text));
  }

  const obvious = unfilled.length === 1 ? unfilled[0] : unfilled.find(({ required }) => required);
  const focus = piece.option ?? obvious;
  const names = unfilled
    .filter(
      (option) =>
        !piece.isNamed &&
        beginsSpellingOf(option.name, typed) &&
        (typed ? !/^[@#]/.test(piece.text) : !focus),
    )
    .map((option) => ({
      label: `${option.name}:`,
      detail: descriptionOf(option, locale),
      text: `${before}${option.name}:`,
    }));
  const guessed =
    piece.text && !piece.isNamed ? unfilled.filter((option) => option === focus || !option.autocomplete) : [];
  const sources = focus && !guessed.includes(focus) ? [focus] : guessed;
  return {
    heading: focus ? `${focus.name} · ${descriptionOf(focus, locale)}` : describe(runnable, locale),
    suggestions: [...names, ...(await Promise.all(sources.map(valueSuggestions))).flat()],
  };
}
