import type { Contrast, Fact, Idea } from '../../src/computer/index.js';
import type { Translate } from '../../src/language/translate.js';
import { traceMove, type Move, type Position } from '../../src/rules/index.js';
import { listed, quotedMove } from '../shared/words.js';

/** Turns and ideas in words. The notation only ever stands beside them. */

const CHOICE_NAMES = { L: 'L', R: 'R', '>': 'sow', '=': 'stay' };

/** Left and right are the mover's, so the picture should have the mover at the bottom. */
export function turnInWords(position: Position, move: Move, t: Translate): string {
  const isEntry = traceMove(position, move).steps[1]?.kind === 'capture';
  const start = t(isEntry ? 'turn-enters' : 'turn-sows', { pit: move.pit, way: move.direction });
  const choices = move.choices.map((choice) => t('turn-then', { choice: CHOICE_NAMES[choice] }));
  return [start, ...choices].join(', ');
}

/** The words in bold, then the notation. */
export function namedTurn(position: Position, move: Move, t: Translate): string {
  return `**${turnInWords(position, move, t)}** (${quotedMove(move)})`;
}

/** What an idea sees in a turn, as the end of a sentence. Pits are named only for the turn that is pictured. */
export function factInWords(
  idea: Idea,
  role: 'better' | 'worse',
  { count, pits }: Fact,
  isPictured: boolean,
  t: Translate,
): string {
  const where =
    isPictured && pits.length > 0 ? ` ${t('idea-where', { pits: listed([...new Set(pits)], t) })}` : '';
  return t(`idea-${idea}-fact`, { role, count, where });
}

/** Names the idea, and sets the turn that is pictured against the other, which `other` names. */
export function contrastInWords(
  contrast: Contrast,
  pictured: 'better' | 'worse',
  other: string,
  t: Translate,
): string {
  const { idea } = contrast;
  const hidden = pictured === 'better' ? 'worse' : 'better';
  return t('idea-contrast', {
    idea: t(`theme-${idea}`),
    fact: factInWords(idea, pictured, contrast[pictured], true, t),
    other,
    otherFact: factInWords(idea, hidden, contrast[hidden], false, t),
  });
}
