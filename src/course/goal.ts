import { z } from 'zod';
import { occupiedFrontPits, opponent, PITS, positionOutcome, type Pit, type Trace } from '../rules/index.js';

export const goalSchema = z.union([
  /** The turn's last seed falls in this pit. */
  z.strictObject({ endsIn: z.enum(PITS) }),
  /** The turn captures this pit. */
  z.strictObject({ takes: z.enum(PITS) }),
  /** The turn captures at least this many seeds. */
  z.strictObject({ captures: z.int().positive() }),
  z.strictObject({ wins: z.literal(true) }),
]);

export type Goal = z.infer<typeof goalSchema>;

export type Miss =
  | { readonly reason: 'missed-end'; readonly pit: Pit; readonly wanted: Pit }
  | { readonly reason: 'missed-pit'; readonly wanted: Pit }
  | { readonly reason: 'missed-seeds'; readonly seeds: number; readonly wanted: number }
  | { readonly reason: 'missed-win'; readonly pits: readonly Pit[] };

/** How a complete turn falls short of the goal; undefined if it reaches it. */
export function missOf(goal: Goal, { before, steps, after, captured }: Trace): Miss | undefined {
  if ('endsIn' in goal) {
    const { pit } = steps.at(-1)!;
    return pit === goal.endsIn ? undefined : { reason: 'missed-end', pit, wanted: goal.endsIn };
  }
  if ('takes' in goal) {
    const taken = steps.some((step) => step.kind === 'capture' && step.from === goal.takes);
    return taken ? undefined : { reason: 'missed-pit', wanted: goal.takes };
  }
  if ('captures' in goal) {
    return captured >= goal.captures
      ? undefined
      : { reason: 'missed-seeds', seeds: captured, wanted: goal.captures };
  }
  if (positionOutcome(after)?.winner === before.toMove) return undefined;
  return { reason: 'missed-win', pits: occupiedFrontPits(after, opponent(before.toMove)) };
}
