/** Calling rounds, and storing pairings. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../package-files.js';
import { formatOf } from './formats/index.js';
import { isOver, isSeed, opponentsIn, type Match } from './match.js';
import { progressOf, type Progress } from './progress.js';
import { isOnWood, withIncident, type History, type Pairing } from './tournament.js';

/** Whether a round waits for the one before it to end. If not, a match starts as soon as its players are free. */
export function goesByRounds(history: History): boolean {
  return isOnWood(history) || formatOf(history).pairing !== undefined;
}

export interface Round {
  /** Table 1 first. */
  readonly tables: readonly Match[];
  readonly byes: readonly Match[];
}

export function roundOf({ matches }: Progress, round: number): Round {
  const own = matches.filter((match) => match.round === round);
  return {
    tables: own.filter(({ players }) => !players.includes('nobody')),
    byes: own.filter(({ players }) => players.includes('nobody') && players.some(isSeed)),
  };
}

export function tableNumberOf(progress: Progress, match: Match): number {
  return 1 + roundOf(progress, match.round).tables.findIndex(({ id }) => id === match.id);
}

export function lastRoundOf({ round }: History, { matches, roundsToPair }: Progress): number {
  return matches.reduce((last, match) => Math.max(last, match.round), round + roundsToPair);
}

/** The matches of the rounds called so far that have no result. */
export function matchesAwaited({ round }: History, { matches }: Progress): Match[] {
  return matches.filter((match) => match.round <= round && !isOver(match));
}

/** Stores the pairing of each match that has begun, or whose round has been called. */
export function withPairingsStored<Kept extends History>(history: Kept): Kept {
  const pairings = progressOf(history).matches.flatMap((match): Pairing | [] => {
    const players = opponentsIn(match);
    const isCalled = match.begun || (match.round <= history.round && !match.result);
    return players && isCalled && match.pairing === 'none' ? { matchId: match.id, players } : [];
  });
  return pairings.length > 0 ? { ...history, pairings: [...history.pairings, ...pairings] } : history;
}

/** Undefined for a format whose matches all follow from its draw. */
export function pairNextRound(history: History): Pairing[] | undefined {
  return formatOf(history).pairing?.nextRound(history, progressOf(history));
}

/** Calls the next round, given what `pairNextRound` made of it. */
export function withNextRound<Kept extends History>(history: Kept, pairings: Pairing[] | undefined): Kept {
  if (pairings?.length === 0) return withIncident(history, { kind: 'stop', cause: 'no-pairing' });
  if (pairings) return { ...history, round: history.round + 1, pairings: [...history.pairings, ...pairings] };
  const unplayed = progressOf(history).matches.filter((match) => !isOver(match));
  return withPairingsStored({ ...history, round: Math.min(...unplayed.map(({ round }) => round)) });
}

/** Pairing a larger field can take a fifth of a second, for which no other game should have to wait. */
const LARGEST_QUICK_FIELD = 32;

export async function callNextRound<Kept extends History>(history: Kept): Promise<Kept> {
  if (!formatOf(history).pairing || history.entrants.length <= LARGEST_QUICK_FIELD)
    return withNextRound(history, pairNextRound(history));
  const script = packageFile('dist', 'src', 'tournaments', 'pairing-worker.js');
  const [pairings] = (await once(new Worker(script, { workerData: history }), 'message')) as [Pairing[]];
  return withNextRound(history, pairings);
}
