import type { Layout, Pool } from './formats/format.js';
import { formatOf } from './formats/index.js';
import { judgeOf } from './judge.js';
import { isOver, type Match } from './match.js';
import { withdrawalOf, type History, type Seed } from './tournament.js';

/** Where a tournament stands. It is never stored, so no table or bracket can lag behind a result. */
export interface Progress extends Layout {
  /** In the order in which they are to be played. */
  readonly matches: readonly Match[];
  /** Whether every match is over. On wood the tournament then waits for its organiser to end it. */
  readonly finished: boolean;
}

/** A history never changes, and one step or message asks for its progress several times. */
const known = new WeakMap<History, Progress>();

/** For a tournament that has started. */
export function progressOf(history: History): Progress {
  if (!known.has(history)) {
    const layout = formatOf(history).layOut(history, judgeOf(history));
    const matches = [...layout.pools.flatMap((pool) => pool.matches), ...layout.bracket.flat()];
    known.set(history, { ...layout, matches, finished: layout.roundsToPair === 0 && matches.every(isOver) });
  }
  return known.get(history)!;
}

export function poolWith({ pools }: Progress, player: Seed): Pool | undefined {
  return pools.find(({ players }) => players.includes(player));
}

export function isStruck(history: History, player: Seed): boolean {
  return poolWith(progressOf(history), player)?.struck.includes(player) ?? false;
}

export function matchesLeftFor({ matches }: Progress, player: Seed): Match[] {
  return matches.filter(({ result, players }) => !result && players.includes(player));
}

/** Whether a player has a match to come, or may yet be given one. */
export function isStillIn(history: History, progress: Progress, player: Seed): boolean {
  if (withdrawalOf(history, player)) return false;
  const pool = poolWith(progress, player);
  const mayQualify = pool !== undefined && pool.qualifiers > 0 && !pool.finished;
  return progress.roundsToPair > 0 || mayQualify || matchesLeftFor(progress, player).length > 0;
}
