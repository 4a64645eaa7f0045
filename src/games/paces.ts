import { DAY, HOUR, MINUTE } from '../time.js';

export const PACE_IDS = ['30s', '2m', '10m', '1d', '3d'] as const;
export type Pace = (typeof PACE_IDS)[number];

export const DEFAULT_PACE: Pace = '3d';

/** The time for each turn, and how long before its end the one reminder comes. */
export const PACES: Readonly<Record<Pace, { readonly turn: number; readonly warning?: number }>> = {
  '30s': { turn: MINUTE / 2 },
  '2m': { turn: 2 * MINUTE },
  '10m': { turn: 10 * MINUTE, warning: 2 * MINUTE },
  '1d': { turn: DAY, warning: 4 * HOUR },
  '3d': { turn: 3 * DAY, warning: 12 * HOUR },
};

/** The least time for each player's first turn, at any pace. */
export const FIRST_TURN = 5 * MINUTE;

/** At the two fastest paces, both players are at the board. */
export function isFast(pace: Pace): boolean {
  return PACES[pace].turn <= 2 * MINUTE;
}
