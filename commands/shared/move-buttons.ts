import {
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

/** In as few rows as will hold them, with the two ways of a pit side by side where that takes no more. */
function inRows<Item extends { pit: Pit }>(items: readonly Item[], perRow: number): Item[][] {
  const rows: Item[][] = [[]];
  let spare = Math.ceil(items.length / perRow) * perRow - items.length;
  for (const [index, item] of items.entries()) {
    const room = perRow - rows.at(-1)!.length;
    const wouldPart = room === 1 && items[index + 1]?.pit === item.pit && spare-- > 0;
    if (room === 0 || wouldPart) rows.push([]);
    rows.at(-1)!.push(item);
  }
  return rows;
}

export interface MoveLayout {
  /** For a message with many other controls: at most two rows, which a phone may have to wrap. */
  readonly isCompact?: boolean;
  /** Which moves stand out, in green. */
  readonly isMarked?: (move: Move) => boolean;
}

/** A button for each move, or a menu of them. */
export function moveRows(
  position: Position,
  moves: readonly Move[],
  targetOf: (move: string) => Target,
  t: Translate,
  { isCompact, isMarked }: MoveLayout = {},
): Row[] {
  const items = moves.map((move) => ({
    pit: move.pit,
    short: moveLabel(position, move, t),
    label: () => moveDescription(position, move, t),
    target: targetOf(writeMove(move)),
    marked: isMarked?.(move),
  }));
  const fitting = items.every(({ short }) => short.length <= SHORTEST_LABEL) ? 4 : 3;
  const perRow = isCompact ? Math.max(fitting, Math.ceil(items.length / 2)) : fitting;
  const rows = inRows(items, perRow);
  if (rows.length > MOST_ROWS || perRow > ROW_WIDTH)
    return menuRows(
      t('move-menu'),
      items.map(({ label, target, marked }) => ({ label: marked ? `🟢 ${label()}` : label(), target })),
    );
  return rows.flatMap((row) =>
    buttonRows(
      row.map(({ short, label, target, marked }) =>
        spokenAs(label, button(short, target, marked ? 'success' : 'primary')),
      ),
    ),
  );
}

/** Plays a move that a private message has shown. It is named by its first decision still to be made. */
export function playButton({ id, revision, history, pending }: SeatedGame, move: Move, t: Translate): Button {
  const next = pending ? withChoice(pending, move.choices[pending.choices.length]!) : startOf(move);
  const label = t('button-play-move', { move: moveDescription(currentPosition(history), next, t) });
  return button(label, moveControl({ game: id, revision, move: writeMove(move) }), 'success');
}
