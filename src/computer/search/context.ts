import { RULESETS } from '../../rules/index.js';

/** Asked every so often, with the nodes visited so far. */
export type ShouldStop = (nodes: number) => boolean;

/** What stays the same throughout a search, and its progress; parameters would cost the hot loop. */
export const context = {
  rules: RULESETS.comoros,
  /** Whether positions are judged with the weights, or by the seed count alone. */
  tuned: false,
  turnsLeft: 0,
  drawingKeys: [] as readonly number[],
  /** Whether a forced turn costs no depth. */
  extending: false,
  /** Whether unpromising lines are cut short. */
  pruning: false,
  shouldStop: undefined as ShouldStop | undefined,
  nodes: 0,
  /** Once set, scores mean nothing and the search only unwinds. */
  stopped: false,
};
