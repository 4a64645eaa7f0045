import type { Translate } from '../../language/translate.js';
import {
  currentPosition,
  frontRow,
  isFikiri,
  legalChoices,
  legalStarts,
  traceMove,
  startOf,
  withChoice,
  writeMove,
  type Move,
  type Position,
} from '../../rules/index.js';
import type { Session } from '../../sessions/session.js';
import { button, buttonRows, menuRows, type Button, type Row } from './components.js';
import type { Target } from '../controls/control.js';
import { moveControl } from '../controls/games.js';

/** Above this many starts, a menu is easier on a phone. */
const MOST_BUTTONS = 10;

/** The next decision, and only that: a start, or with a move pending the answer to its question. */
export function nextMoves(position: Position, pending: Move | null): Move[] {
  return pending
    ? legalChoices(position, pending).map((choice) => withChoice(pending, choice))
    : legalStarts(position);
}

/** The seeds that a start takes at once: by its placement, or in fikiri by its first sowing. */
function firstCapture(position: Position, start: Move): number {
  const step = traceMove(position, start).steps[isFikiri(position) ? 2 : 1];
  return step?.kind === 'capture' ? step.seeds : 0;
}

/** Says in words what the move's last decision does, so that nobody needs to know the notation. */
export function moveLabel(position: Position, move: Move, t: Translate): string {
  const choice = move.choices.at(-1);
  if (choice === '>') return t('move-sow-on');
  if (choice === '=') return t('move-stay');
  if (choice)
    return t('move-enter', { way: choice, pit: frontRow(position.toMove).at(choice === 'L' ? 0 : -1)! });

  const facts = { pit: move.pit, way: move.direction, seeds: firstCapture(position, move) };
  if (facts.seeds === 0) return t('move-sow', facts);
  return t(isFikiri(position) ? 'move-sow-and-take' : 'move-place-and-take', facts);
}

/** A button for each move, or a menu of them. */
export function moveRows(
  position: Position,
  moves: readonly Move[],
  targetOf: (move: string) => Target,
  t: Translate,
): Row[] {
  const items = moves.map((move) => ({
    label: moveLabel(position, move, t),
    target: targetOf(writeMove(move)),
  }));
  if (items.length > MOST_BUTTONS) return menuRows(t('move-menu'), items);
  // Pairs fit a phone, and keep the two ways of a pit side by side. One row is left for other buttons.
  const width = items.length > 8 ? 4 : 2;
  return buttonRows(
    items.map(({ label, target }) => button(label, target, 'primary')),
    width,
  );
}

/** Plays a move that a private message has shown. It is named by its first decision still to be made. */
export function playButton({ id, revision, game, pending }: Session, move: Move, t: Translate): Button {
  const next = pending ? withChoice(pending, move.choices[pending.choices.length]!) : startOf(move);
  const label = t('button-play-move', { move: moveLabel(currentPosition(game), next, t) });
  return button(label, moveControl({ game: id, revision, move: writeMove(move) }), 'success');
}

/** One sentence on what the player has to do now. */
export function instruction(position: Position, pending: Move | null, t: Translate): string {
  const question = pending && traceMove(position, pending).question;
  if (question) return t(`ask-${question.kind}`, { seeds: question.hand, pit: question.pit });
  // If one start captures at once, they all do.
  const must = firstCapture(position, legalStarts(position)[0]!) > 0;
  return t(`do-${isFikiri(position) ? 'sow' : 'place'}${must ? '-and-take' : ''}`);
}
