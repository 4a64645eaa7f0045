import { DAY, HOUR, MINUTE } from '../time.js';

export const PACE_IDS = ['3+2', '5+3', '10+5', '30s', '2m', '10m', '1d', '3d'] as const;
export type Pace = (typeof PACE_IDS)[number];
export const DEFAULT_PACE: Pace = '3d';

interface TimeControl {
  /** The time for each turn or, with an increment, each side's bank for the whole game. */
  readonly time: number;
  /** What each turn adds to the bank. */
  readonly increment?: number;
  /** How long before the deadline the one reminder comes. */
  readonly warning?: number;
}

export const PACES: Readonly<Record<Pace, TimeControl>> = {
  '3+2': { time: 3 * MINUTE, increment: 2000 },
  '5+3': { time: 5 * MINUTE, increment: 3000 },
  '10+5': { time: 10 * MINUTE, increment: 5000 },
  '30s': { time: MINUTE / 2 },
  '2m': { time: 2 * MINUTE },
  '10m': { time: 10 * MINUTE, warning: 2 * MINUTE },
  '1d': { time: DAY, warning: 4 * HOUR },
  '3d': { time: 3 * DAY, warning: 12 * HOUR },
};

/** The least time for each player's first turn, at any pace. It is not taken from a bank. */
export const FIRST_TURN = 5 * MINUTE;

export function hasBank(pace: Pace): boolean {
  return PACES[pace].increment !== undefined;
}

/** Whether a game is played in one sitting. */
export function isLive(pace: Pace): boolean {
  return PACES[pace].time < DAY;
}

/** Whether a turn is so short that its player must be watching the board. */
export function isFast(pace: Pace): boolean {
  return hasBank(pace) || PACES[pace].time <= 2 * MINUTE;
}

/** As chess records write it, in seconds: `180+2` for a bank, and `1/30` for one turn in 30 seconds. */
export function writeTimeControl(pace: Pace): string {
  const { time, increment } = PACES[pace];
  return increment ? `${time / 1000}+${increment / 1000}` : `1/${time / 1000}`;
}
