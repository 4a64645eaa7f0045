import type { Position } from '../position.js';
import { excerpt } from '../text.js';
import type { WrittenTurn } from './lines.js';
import type { RecordWarning } from './model.js';

/** Checks a record's move numbers against its turns. A turn left out would otherwise swap the sides in silence. */

/** Where a turn stands, counting South's first as 0 and North's first as 1. */
type Ply = number;

/** `span` is how many turns share a number: a pair, or one. */
function* mismatches(
  line: readonly WrittenTurn[],
  first: Ply,
  span: number,
): Generator<RecordWarning, undefined> {
  for (const [index, { number: written, text }] of line.entries()) {
    if (written === undefined) continue;
    const [ply, number] = [first + index, parseInt(written)];
    const expected = Math.floor(ply / span) + 1;
    const stated = span * (number - 1) + (written.includes('..') ? span - 1 : 0);
    if (stated > ply)
      yield { reason: 'record-missing-turn', number: expected, side: ply % 2 ? 'north' : 'south' };
    // North's turn may repeat its pair's number without the dots.
    else if (number < expected) yield { reason: 'record-misnumbered', number, text: excerpt(text) };
  }
  for (const [index, { sideLines }] of line.entries())
    for (const side of sideLines) yield* mismatches(side, first + index, span);
}

/** Some people number every turn and not every pair. North's small letter shows that, and so does a long run of numbers. */
function numbersEveryTurn(main: readonly WrittenTurn[]): boolean {
  const length = /^[AB].* [ab]\d/.test(`${main[0]?.text} ${main[1]?.text}`) ? 2 : 5;
  const run = main.slice(0, length).map(({ number = '' }) => parseInt(number));
  return run.length === length && run.every((number, index) => number === run[0]! + index);
}

/** The first place where the numbers and the turns disagree. A game from a set position may begin at any number. */
export function numberingWarning(
  main: readonly WrittenTurn[],
  setPosition?: Position,
): RecordWarning | undefined {
  const span = numbersEveryTurn(main) ? 1 : 2;
  const firstNumber = setPosition ? parseInt(main[0]?.number ?? '1') : 1;
  const isNorthFirst = span === 2 && setPosition?.toMove === 'north';
  return mismatches(main, span * (firstNumber - 1) + (isNorthFirst ? 1 : 0), span).next().value;
}
