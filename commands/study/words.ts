import type { Contrast, Fact, Idea } from '../../src/computer/index.js';
import type { Translate } from '../../src/language/translate.js';
import { leadSentence } from '../../src/language/turns.js';
import { newGame, traceMove, type Move, type Position, type Turn } from '../../src/rules/index.js';
import { lastTraces, viewerOf } from '../../src/study/viewer.js';
import { listed, quotedMove } from '../shared/words.js';

/** Turns and ideas in words. The notation only ever stands beside them. */

const CHOICE_NAMES = { L: 'L', R: 'R', '>': 'sow', '=': 'stay' };

function isEnd(choice: keyof typeof CHOICE_NAMES): boolean {
  return choice === 'L' || choice === 'R';
}

/** Left and right are the mover's, so the picture should have the mover at the bottom. */
export function turnInWords(position: Position, move: Move, t: Translate): string {
  const isEntry = traceMove(position, move).steps[1]?.kind === 'capture';
  const start = t(isEntry ? 'turn-enters' : 'turn-sows', { pit: move.pit, way: move.direction });
  const choices = move.choices.map((choice, index) => {
    const followsEntry = index === 0 ? isEntry : isEnd(move.choices[index - 1]!);
    return t(followsEntry && isEnd(choice) ? 'turn-then-again' : 'turn-then', {
      choice: CHOICE_NAMES[choice],
    });
  });
  return [start, ...choices].join(', ');
}

/** The words in bold, then the notation. */
export function namedTurn(position: Position, move: Move, t: Translate): string {
  return `**${turnInWords(position, move, t)}** (${quotedMove(move)})`;
}

/** A sentence for each turn of a line but its first, which is pictured. */
export function sequelInWords(position: Position, line: readonly Turn[], t: Translate): string {
  return lastTraces(viewerOf(newGame(position, line)), line.length - 1)
    .map((trace) => leadSentence(trace, t))
    .join(' ');
}

/** The play that bears a fact out, in small print, so that its figure can be checked. */
export function proofLine(position: Position, { turn, sequel }: Fact, t: Translate): string | false {
  return (
    sequel.length > 0 && `-# ${t('idea-sequel', { turns: sequelInWords(position, [turn, ...sequel], t) })}`
  );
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
