import type { Translate } from '../../language/translate.js';
import { isFikiri, SIDES, type Step, type Trace } from '../../rules/index.js';
import { quotedMove } from './words.js';

/** Beyond this many, captures are summed up, to keep the story to one line. */
const CAPTURES_TOLD = 3;

function opening([first]: readonly Step[], t: Translate): string {
  return first!.kind === 'lift'
    ? t('told-lifted', { pit: first!.pit, seeds: first!.hand })
    : t('told-placed', { pit: first!.pit });
}

function captures({ steps, captured }: Trace, t: Translate): string[] {
  const told = steps.flatMap((step, index) => {
    if (step.kind !== 'capture') return [];
    const next = steps[index + 1];
    const facts = { pit: step.pit, seeds: step.seeds, from: step.from };
    return [
      next?.kind === 'sow' ? t('told-captured', { ...facts, end: next.pits[0]! }) : t('told-took', facts),
    ];
  });
  return told.length > CAPTURES_TOLD
    ? [t('told-many-captures', { seeds: captured, count: told.length })]
    : told;
}

/** What a move did. It names pits, never left and right, since the board is turned for each player. */
export function narrate(trace: Trace, t: Translate): string {
  const { before, after, steps, question } = trace;
  const last = steps.at(-1)!;
  const stayed = trace.move.choices.at(-1) === '=';
  return [
    opening(steps, t),
    ...captures(trace, t),
    ...SIDES.filter((side) => before.queens[side] && !after.queens[side]).map((side) =>
      t('told-queen-fell', { side: t(`side-${side}`) }),
    ),
    !question && last.kind === 'sow' && t(stayed ? 'told-stayed' : 'told-ended', { pit: last.pit }),
    !question && after.blocked && t('told-blocked', { pit: after.blocked }),
    !question && !isFikiri(before) && isFikiri(after) && t('told-fikiri'),
  ]
    .filter(Boolean)
    .join(t('told-separator'));
}

/** The move and what it did. */
export function storyLine(trace: Trace, t: Translate): string {
  return t('story-line', { move: quotedMove(trace.move), story: narrate(trace, t) });
}

/** The same, saying who played it. */
export function playedLine(player: string, trace: Trace, t: Translate): string {
  const facts = { player, move: quotedMove(trace.move), story: narrate(trace, t) };
  return t(trace.question ? 'board-playing' : 'board-played', facts);
}
