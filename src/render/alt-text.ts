import { cutShort } from '../language/cut-short.js';
import type { Translate } from '../language/translate.js';
import {
  backRow,
  frontRow,
  opponent,
  QUEEN_PITS,
  RULESETS,
  seedsIn,
  writeMove,
  type Pit,
  type Position,
  type Side,
} from '../rules/index.js';
import { clockFace, markedBoard, sideName, type MarkedBoard, type Scene, type Trail } from './scene.js';

/** Discord's limit for the description of an attachment. */
export const MAX_ALT_TEXT = 1024;

/** Leaves room for the position, however long a caption is. */
const MAX_HEADLINE_LENGTH = 200;

function turnNotes(trail: Trail, t: Translate): (string | undefined)[] {
  const { move, start, sowing, lifted, captured, seedsCaptured, end } = trail;
  return [
    t(end ? 'picture-note-last' : 'picture-note-current', { move: writeMove(move), pit: start }),
    sowing &&
      t('picture-note-sowing', { pit: sowing.pit, way: sowing.clockwise ? 'clockwise' : 'anticlockwise' }),
    lifted[0] && t('picture-note-lifted', { pits: [...new Set(lifted.map(({ pit }) => pit))].join(', ') }),
    captured[0] && t('picture-note-captured', { seeds: seedsCaptured, pits: captured.join(', ') }),
    end && t('picture-note-end', { pit: end }),
  ];
}

export function withFullStop(text: string): string {
  return /[.?!…]$/.test(text) ? text : `${text}.`;
}

/** Nothing if there are no pits. */
export function listing(key: string, pits: readonly Pit[], t: Translate): string | undefined {
  return pits[0] && t(key, { pits: pits.join(', ') });
}

function clockNotes({ clocks, bottom }: MarkedBoard, t: Translate): string[] {
  if (!clocks) return [];
  return [bottom, opponent(bottom)].map((side) =>
    t(clocks[side].isRunning ? 'picture-note-clock-running' : 'picture-note-clock', {
      side: sideName(side, t),
      time: clockFace(clocks[side]),
    }),
  );
}

/** The marks of the picture, a sentence each, for those who cannot see it. */
export function notesOn(board: MarkedBoard, t: Translate): string[] {
  const { position, trail, hand, asked } = board;
  return [
    ...clockNotes(board, t),
    ...(trail ? turnNotes(trail, t) : []),
    hand && t('picture-note-hand', { seeds: hand.seeds }),
    listing('picture-note-entries', board.entries, t),
    asked && t('picture-note-asked', { pit: asked }),
    position.blocked && t('picture-note-blocked', { pit: position.blocked }),
    listing('picture-note-playable', board.playable, t),
    listing('picture-note-highlight', board.highlight, t),
  ].filter((note) => typeof note === 'string');
}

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

export function boardAltText(scene: Scene, t: Translate): string {
  return altTextOf(markedBoard(scene, t), t);
}
