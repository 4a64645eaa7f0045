import { cutShort } from '../language/cut-short.js';
import type { Translate } from '../language/translate.js';
import {
  backRow,
  frontRow,
  opponent,
  QUEEN_PITS,
  RULESETS,
  seedsIn,
  type Pit,
  type Position,
  type Side,
} from '../rules/index.js';
import { notesOn, withFullStop } from './notes.js';
import { sideName, type MarkedBoard } from './scene.js';

/** Discord's limit for the description of an attachment. */
export const MAX_ALT_TEXT = 1024;

/** Leaves room for the position, however long a caption is. */
const MAX_HEADLINE_LENGTH = 200;

function describeSide(position: Position, side: Side, t: Translate): string[] {
  const range = (row: Pit[]): string => t('picture-pit-range', { first: row[0]!, last: row.at(-1)! });
  const counts = (row: Pit[]): string => row.map((pit) => seedsIn(position, pit)).join(', ');
  const [front, back] = [frontRow(side), backRow(side)];
  const { reserve, hasQueen } = RULESETS[position.rules];
  const queen = position.queens[side] ? 'picture-queen-standing' : 'picture-queen-fallen';
  return [
    t('picture-side-rows', {
      side: sideName(side, t),
      frontPits: range(front),
      front: counts(front),
      backPits: range(back),
      back: counts(back),
    }),
    ...(reserve > 0 ? [t('picture-side-reserve', { seeds: position.reserves[side] })] : []),
    ...(hasQueen ? [t(queen, { pit: QUEEN_PITS[side] })] : []),
  ];
}

/** The whole position in sentences, for a screen reader. */
export function altTextOf(board: MarkedBoard, t: Translate): string {
  const headline = cutShort(board.headline, MAX_HEADLINE_LENGTH);
  const sentences = [
    withFullStop(headline),
    `${board.phase}.`,
    ...[board.bottom, opponent(board.bottom)].flatMap((side) => describeSide(board.position, side, t)),
    ...notesOn(board, t),
  ];
  return cutShort(sentences.join(' '), MAX_ALT_TEXT);
}
