/** The league, in which everyone meets once. A cup's pools are small leagues. */
import type { Stage } from '../../games/game.js';
import type { Judge } from '../judge.js';
import { isOver, isPlayed, type Match } from '../match.js';
import { tableOf } from '../table.js';
import { withdrawalOf, type History, type Pair, type Seed, type Withdrawal } from '../tournament.js';
import type { Format, Pool } from './format.js';

const TIE_BREAKS = ['headToHead', 'difference', 'sonnebornBerger', 'lot'] as const;

/**
 * The pairs of each round, by the circle method. The first of each pair begins as South, which falls to each
 * player as often as North does, give or take one.
 */
export function roundRobin(players: readonly Seed[]): Pair<Seed>[][] {
  // One place stays put while the others turn. Among an odd number it is empty, and its opponent rests.
  const turning = players.length - 1 + (players.length % 2);
  return Array.from({ length: turning }, (_, round) => {
    const pairs: Pair<Seed>[] = [];
    for (let step = 0; step < turning / 2; step++) {
      const one = (round + step) % turning;
      const other = step === 0 ? turning : (round - step + turning) % turning;
      const low = players[Math.min(one, other)]!;
      const high = players[Math.max(one, other)];
      if (high !== undefined) pairs.push((one + other) % 2 === 1 ? [low, high] : [high, low]);
    }
    return pairs;
  });
}

/** The matches that a pool's table rests on. */
export function countedMatches({ matches, struck }: Pick<Pool, 'matches' | 'struck'>): Match[] {
  return matches.filter(({ players }) => !struck.some((player) => players.includes(player)));
}

function playedBefore({ player, interrupted }: Withdrawal, matches: readonly Match[]): number {
  const played = matches.filter((match) => isPlayed(match) && match.players.includes(player));
  return played.filter(({ id, result }) => result?.how === 'ruling' || !interrupted.includes(id)).length;
}

export function allPlayAll(
  history: History,
  judge: Judge,
  players: readonly Seed[],
  stage: Extract<Stage, { pool: string }>,
): Pool {
  const id = stage.pool;
  const matches = roundRobin(players)
    .flatMap((pairs, index) => pairs.map((pair) => ({ round: index + 1, players: pair })))
    .map((fixture, index) => judge({ id: `${id}${index + 1}`, stage, ...fixture }));
  const struck = players.filter((player) => {
    const withdrawal = withdrawalOf(history, player);
    return withdrawal?.fromPool && 2 * playedBefore(withdrawal, matches) < players.length - 1;
  });
  const listed = players.filter((player) => !struck.includes(player));
  const table = tableOf(history, listed, countedMatches({ matches, struck }), TIE_BREAKS);
  const finished = matches.every(isOver);
  return { id, players, matches, struck, table, tieBreaks: TIE_BREAKS, qualifiers: 0, finished };
}

export const LEAGUE: Format = {
  mostPlayers: 64,
  usualTerms: {},
  layOut: (history, judge) => ({
    pools: [allPlayAll(history, judge, [...history.entrants.keys()], { kind: 'league', pool: 'A' })],
    bracket: [],
    roundsToPair: 0,
  }),
};
