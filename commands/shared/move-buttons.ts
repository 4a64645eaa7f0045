import { chunks } from '../../src/chunks.js';
import {
  blankButton,
  button,
  buttonRows,
  menuRows,
  ROW_WIDTH,
  type Button,
  type Row,
} from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import { spokenAs } from '../../src/discord/spoken-labels.js';
import type { SeatedGame } from '../../src/games/game.js';
import { moveDescription, moveLabel } from '../../src/language/moves.js';
import type { Translate } from '../../src/language/translate.js';
import {
  currentPosition,
  legalChoices,
  legalStarts,
  startOf,
  withChoice,
  writeMove,
  type Move,
  type Pit,
  type Position,
} from '../../src/rules/index.js';
import { moveControl } from '../games/controls.js';

/** How many columns fit across a phone. */
const PHONE_WIDTH = 4;

/** The next decision, and only that: a start, or with a move pending the answer to its question. */
export function nextMoves(position: Position, pending: Move | null): Move[] {
  return pending
    ? legalChoices(position, pending).map((choice) => withChoice(pending, choice))
    : legalStarts(position);
}

export interface MoveLayout {
  /** For a message with many other controls: at most two rows, which a phone may have to wrap. */
  readonly isCompact?: boolean;
  /** Which moves stand out, in green. */
  readonly isMarked?: (move: Move) => boolean;
}

/** Left to right as the mover sees the board, the front row before the back. */
function inBoardOrder(one: Pit, other: Pit): number {
  return Number(one[1]) - Number(other[1]) || one.localeCompare(other);
}

function pitsOf(moves: readonly Move[]): Pit[] {
  return [...new Set(moves.map(({ pit }) => pit))].sort(inBoardOrder);
}

/** A column for each pit, with its leftward move above its rightward one. */
export function pitColumns(
  moves: readonly Move[],
  buttonFor: (move: Move) => Button,
  width = PHONE_WIDTH,
): Row[] {
  return chunks(pitsOf(moves), width).flatMap((band) =>
    (['L', 'R'] as const).flatMap((way) => {
      const row = band.map((pit) => moves.find((move) => move.pit === pit && move.direction === way));
      const cells = row.map((move, column) => (move ? buttonFor(move) : blankButton(band[column]! + way)));
      return buttonRows(cells.slice(0, row.findLastIndex(Boolean) + 1));
    }),
  );
}

/** Starts stand in columns, and the answers to a question side by side. Moves that would take more than four rows go in a menu. */
export function moveRows(
  position: Position,
  moves: readonly Move[],
  targetOf: (move: string) => Target,
  t: Translate,
  { isCompact, isMarked }: MoveLayout = {},
): Row[] {
  const buttonFor = (move: Move): Button =>
    spokenAs(
      () => moveDescription(position, move, t),
      button(
        moveLabel(position, move, t),
        targetOf(writeMove(move)),
        isMarked?.(move) ? 'success' : 'primary',
      ),
    );
  if (moves.some(({ choices }) => choices.length > 0)) return buttonRows(moves.map(buttonFor));

  const pits = pitsOf(moves);
  const bands = isCompact ? 1 : 2;
  const width = pits.length > bands * PHONE_WIDTH ? ROW_WIDTH : PHONE_WIDTH;
  if (pits.length > bands * width)
    return menuRows(
      t('move-menu'),
      moves.map((move) => ({
        label: (isMarked?.(move) ? '🟢 ' : '') + moveDescription(position, move, t),
        target: targetOf(writeMove(move)),
      })),
    );
  return pitColumns(moves, buttonFor, width);
}

/** Plays a move that a private message has shown. It is named by its first decision still to be made. */
export function playButton({ id, revision, history, pending }: SeatedGame, move: Move, t: Translate): Button {
  const next = pending ? withChoice(pending, move.choices[pending.choices.length]!) : startOf(move);
  const label = t('button-play-move', { move: moveDescription(currentPosition(history), next, t) });
  return button(label, moveControl({ game: id, revision, move: writeMove(move) }), 'success');
}
