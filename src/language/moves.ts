import { frontRow, isFikiri, legalStarts, traceMove, type Move, type Position } from '../rules/index.js';
import type { Translate } from './translate.js';

/** Whether a start captures at once: by its placement, or in fikiri by its first sowing. */
function capturesAtOnce(position: Position, start: Move): boolean {
  return traceMove(position, start).steps[isFikiri(position) ? 2 : 1]?.kind === 'capture';
}

/** How the turn to be played begins. If one start captures at once, they all do. */
export function kindOfTurn(position: Position, start = legalStarts(position)[0]!): string {
  return (isFikiri(position) ? 'sow' : 'place') + (capturesAtOnce(position, start) ? '-and-take' : '');
}

/** What the move's last decision does, short enough for four buttons to a row. It gives no figure, since a turn may take more later. */
export function moveLabel(position: Position, move: Move, t: Translate): string {
  const choice = move.choices.at(-1);
  if (choice === '>') return t('label-sow-on');
  if (choice === '=') return t('label-stay');
  if (choice) return t('label-enter', { way: choice });

  const key = kindOfTurn(position, move) === 'place-and-take' ? 'label-take' : 'label-sow';
  return t(key, { pit: move.pit, way: move.direction });
}

/** The same in words, where there is room: in menus and suggestions, and for screen readers. */
export function moveDescription(position: Position, move: Move, t: Translate): string {
  const choice = move.choices.at(-1);
  if (choice === '>') return t('move-sow-on');
  if (choice === '=') return t('move-stay');
  if (choice)
    return t('move-enter', { way: choice, pit: frontRow(position.toMove).at(choice === 'L' ? 0 : -1)! });

  const kind = kindOfTurn(position, move);
  return t(kind === 'place' ? 'move-sow' : `move-${kind}`, { pit: move.pit, way: move.direction });
}

/** What the player has to do, and how to read the buttons; or the question that a `pending` move asks. */
export function instruction(position: Position, pending: Move | null, t: Translate): string {
  const question = pending && traceMove(position, pending).question;
  if (question) return t(`ask-${question.kind}`, { seeds: question.hand, pit: question.pit });
  return t(`how-to-${kindOfTurn(position)}`);
}
