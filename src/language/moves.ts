import { frontRow, isFikiri, legalStarts, traceMove, type Move, type Position } from '../rules/index.js';
import type { Translate } from './translate.js';

/** The seeds that a start takes at once: by its placement, or in fikiri by its first sowing. */
function firstCapture(position: Position, start: Move): number {
  const step = traceMove(position, start).steps[isFikiri(position) ? 2 : 1];
  return step?.kind === 'capture' ? step.seeds : 0;
}

/** Seeds taken by pits 1, 2, 7 and 8 enter at the nearer end. */
function hasChoiceOfEnd({ pit }: Move): boolean {
  return /[3-6]/.test(pit);
}

/** What the move's last decision does, short enough for three buttons to a row on a phone. */
export function moveLabel(position: Position, move: Move, t: Translate): string {
  const choice = move.choices.at(-1);
  if (choice === '>') return t('label-sow-on');
  if (choice === '=') return t('label-stay');
  if (choice) return t('label-enter', { way: choice });

  const facts = { pit: move.pit, way: move.direction, seeds: firstCapture(position, move) };
  if (facts.seeds === 0) return t('label-sow', facts);
  if (isFikiri(position)) return t('label-sow-and-take', facts);
  return t(hasChoiceOfEnd(move) ? 'label-take-and-enter' : 'label-take', facts);
}

/** The same in words, where there is room: in menus and suggestions, and for screen readers. */
export function moveDescription(position: Position, move: Move, t: Translate): string {
  const choice = move.choices.at(-1);
  if (choice === '>') return t('move-sow-on');
  if (choice === '=') return t('move-stay');
  if (choice)
    return t('move-enter', { way: choice, pit: frontRow(position.toMove).at(choice === 'L' ? 0 : -1)! });

  const facts = { pit: move.pit, way: move.direction, seeds: firstCapture(position, move) };
  if (facts.seeds === 0) return t('move-sow', facts);
  return t(isFikiri(position) ? 'move-sow-and-take' : 'move-place-and-take', facts);
}

/** What the player has to do, and how to read the buttons; or the question that a `pending` move asks. */
export function instruction(position: Position, pending: Move | null, t: Translate): string {
  const question = pending && traceMove(position, pending).question;
  if (question) return t(`ask-${question.kind}`, { seeds: question.hand, pit: question.pit });
  // If one start captures at once, they all do.
  const seeds = firstCapture(position, legalStarts(position)[0]!);
  return t(`how-to-${isFikiri(position) ? 'sow' : 'place'}${seeds > 0 ? '-and-take' : ''}`, { seeds });
}
