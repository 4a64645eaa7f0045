import { bySide, frontRow, pitIndex, type BySide, type Pit, type Side } from './board.js';
import { DEFAULT_RULES, RULESETS, type RulesetId } from './rulesets.js';

export interface Position {
  readonly rules: RulesetId;
  /** The seeds in each pit, in the order of `PITS`. Read it with `seedsIn`. */
  readonly seeds: readonly number[];
  readonly toMove: Side;
  readonly reserves: BySide<number>;
  /** Whether each queen still stands. */
  readonly queens: BySide<boolean>;
  /** The pit that the side to move may not start from (takasia). */
  readonly blocked: Pit | null;
}

export function startPosition(rules: RulesetId = DEFAULT_RULES): Position {
  const { setUp, reserve, hasQueen } = RULESETS[rules];
  return {
    rules,
    seeds: [...setUp, ...setUp],
    toMove: 'south',
    reserves: bySide(() => reserve),
    queens: bySide(() => hasQueen),
    blocked: null,
  };
}

export function seedsIn(position: Position, pit: Pit): number {
  return position.seeds[pitIndex(pit)]!;
}

export function occupiedFrontPits(position: Position, side: Side): Pit[] {
  return frontRow(side).filter((pit) => seedsIn(position, pit) > 0);
}

/** Whether the side to move is in the second phase, having no reserve left. */
export function isFikiri(position: Position): boolean {
  return position.reserves[position.toMove] === 0;
}
