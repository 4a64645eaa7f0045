import { moveDescription, moveLabel } from '../../language/moves.js';
import type { Translate } from '../../language/translate.js';
import {
  currentPosition,
  legalChoices,
  legalStarts,
  startOf,
  withChoice,
  writeMove,
  type Move,
  type Position,
} from '../../rules/index.js';
import type { Session } from '../../sessions/session.js';
import type { Target } from '../controls/control.js';
import { moveControl } from '../controls/games.js';
import { button, buttonRows, menuRows, type Button, type Row } from './components.js';
import { spokenAs } from './spoken.js';

export { instruction, moveDescription as moveLabel } from '../../language/moves.js';

/** Of a message's five rows, one is left for other buttons. */
const MOST_ROWS = 4;

/** Four labels of this many characters share a row on a phone, and three of any other. */
const SHORTEST_LABEL = 'A6 →'.length;

/** The next decision, and only that: a start, or with a move pending the answer to its question. */
export function nextMoves(position: Position, pending: Move | null): Move[] {
  return pending
    ? legalChoices(position, pending).map((choice) => withChoice(pending, choice))
    : legalStarts(position);
}

/** A button for each move, or a menu of them. */
export function moveRows(
  position: Position,
  moves: readonly Move[],
  targetOf: (move: string) => Target,
  t: Translate,
): Row[] {
  const items = moves.map((move) => ({
    short: moveLabel(position, move, t),
    label: moveDescription(position, move, t),
    target: targetOf(writeMove(move)),
  }));
  const perRow = items.every(({ short }) => short.length <= SHORTEST_LABEL) ? 4 : 3;
  const rows = Math.ceil(items.length / perRow);
  if (rows > MOST_ROWS)
    return menuRows(
      t('move-menu'),
      items.map(({ label, target }) => ({ label, target })),
    );
  const buttons = items.map(({ short, label, target }) => spokenAs(label, button(short, target, 'primary')));
  // Even rows: four buttons make two pairs, which keeps the two ways of a pit side by side.
  return buttonRows(buttons, Math.ceil(items.length / rows));
}

/** Plays a move that a private message has shown. It is named by its first decision still to be made. */
export function playButton({ id, revision, game, pending }: Session, move: Move, t: Translate): Button {
  const next = pending ? withChoice(pending, move.choices[pending.choices.length]!) : startOf(move);
  const label = t('button-play-move', { move: moveDescription(currentPosition(game), next, t) });
  return button(label, moveControl({ game: id, revision, move: writeMove(move) }), 'success');
}
