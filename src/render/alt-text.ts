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
import {
  clockFace,
  markedBoard,
  sideName,
  type Leg,
  type MarkedBoard,
  type Scene,
  type Trail,
} from './scene.js';

/** Discord's limit for the description of an attachment. */
export const MAX_ALT_TEXT = 1024;

/** Leaves room for the position, however long a caption is. */
const MAX_HEADLINE_LENGTH = 200;

/** The sowing that a leg begins with. */
function sowingNote(key: string, { pits, clockwise }: Leg, t: Translate): string {
  return t(key, { pit: pits[0]!, way: clockwise ? 'clockwise' : 'anticlockwise' });
}

/** What the picture's path shows after the starting pit. */
export function pathNotes({ legs, lifted, end }: Trail, t: Translate): (string | undefined)[] {
  const sown = legs.filter((leg) => leg.clockwise !== undefined);
  const captures = legs.flatMap((leg) => leg.capture ?? []);
  return [
    sown[0] && sowingNote(sown[0] === legs[0] ? 'picture-note-sowing' : 'picture-note-entry', sown[0], t),
    listing('picture-note-lifted', lifted, t),
    captures[0] &&
      t('picture-note-captured', {
        seeds: captures.reduce((sum, { seeds }) => sum + seeds, 0),
        pits: captures
          .map(({ from, seeds }) => (captures.length > 1 ? `${from} (${seeds})` : from))
          .join(', '),
      }),
    sown[1] && sowingNote('picture-note-last-entry', sown.at(-1)!, t),
    end && t('picture-note-end', { pit: end }),
  ];
}

export function withFullStop(text: string): string {
  return /[.?!…]$/.test(text) ? text : `${text}.`;
}

/** Nothing if there are no pits. */
function listing(key: string, pits: readonly Pit[], t: Translate): string | undefined {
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

/** What the picture says of the next decision. */
export function decisionNotes(board: MarkedBoard, t: Translate): (string | null | undefined)[] {
  const { position, hand, asked } = board;
  return [
    hand && t('picture-note-hand', { seeds: hand.seeds }),
    listing('picture-note-entries', board.entries, t),
    asked && t('picture-note-asked', { pit: asked }),
    position.blocked && t('picture-note-blocked', { pit: position.blocked }),
    listing('picture-note-playable', board.playable, t),
    listing('picture-note-highlight', board.highlight, t),
  ];
}

/** The marks of the picture, a sentence each, for those who cannot see it. */
export function notesOn(board: MarkedBoard, t: Translate): string[] {
  const { trail } = board;
  return [
    ...clockNotes(board, t),
    trail && t(`picture-trail-${trail.extent}`, { move: writeMove(trail.move), pit: trail.start }),
    ...(trail ? pathNotes(trail, t) : []),
    ...decisionNotes(board, t),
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
