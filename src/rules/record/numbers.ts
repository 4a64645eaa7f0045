import type { Position } from '../position.js';
import { excerpt } from '../text.js';
import type { WrittenTurn } from './lines.js';
import type { RecordWarning } from './model.js';

/** Checks a record's move numbers against its turns. A turn left out would otherwise swap the sides in silence. */

/** Where a turn stands, counting South's first as 0 and North's first as 1. */
type Ply = number;

function* mismatches(line: readonly WrittenTurn[], first: Ply): Generator<RecordWarning, undefined> {
  for (const [index, { number: written, text }] of line.entries()) {
    if (written === undefined) continue;
    const [ply, number] = [first + index, parseInt(written)];
    const pair = Math.floor(ply / 2) + 1;
    const stated = 2 * (number - 1) + (written.includes('..') ? 1 : 0);
    if (stated > ply)
      yield { reason: 'record-missing-turn', number: pair, side: ply % 2 ? 'north' : 'south' };
    // North's turn may repeat its pair's number without the dots.
    else if (number < pair) yield { reason: 'record-misnumbered', number, text: excerpt(text) };
  }
  for (const [index, { sideLines }] of line.entries())
    for (const side of sideLines) yield* mismatches(side, first + index);
}

/** Some people number every turn and not every pair. In a short record, only North's small letter shows that. */
function numbersEveryTurn(main: readonly WrittenTurn[]): boolean {
  const isCounted = main.every(({ number = '' }, index) => parseInt(number) === index + 1);
  return isCounted && (main.length > 4 || /^[ab]/.test(main[1]?.text ?? ''));
}

/** The first place where the numbers and the turns disagree. A game from a set position may begin at any number. */
export function numberingWarning(
  main: readonly WrittenTurn[],
  setPosition?: Position,
): RecordWarning | undefined {
  if (numbersEveryTurn(main)) return undefined;
  const firstPair = setPosition ? parseInt(main[0]?.number ?? '1') : 1;
  return mismatches(main, 2 * (firstPair - 1) + (setPosition?.toMove === 'north' ? 1 : 0)).next().value;
}
