import type { Translate } from '../language/translate.js';
import { writeMove, type Pit } from '../rules/index.js';
import type { Trail, MarkedBoard } from './scene.js';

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

/** The marks of the picture, a sentence each, for those who cannot see it. */
export function notesOn(board: MarkedBoard, t: Translate): string[] {
  const { position, trail, hand, asked } = board;
  return [
    ...(trail ? turnNotes(trail, t) : []),
    hand && t('picture-note-hand', { seeds: hand.seeds }),
    listing('picture-note-entries', board.entries, t),
    asked && t('picture-note-asked', { pit: asked }),
    position.blocked && t('picture-note-blocked', { pit: position.blocked }),
    listing('picture-note-playable', board.playable, t),
    listing('picture-note-highlight', board.highlight, t),
  ].filter((note) => typeof note === 'string');
}
