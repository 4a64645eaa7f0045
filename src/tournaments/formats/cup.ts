/** The cup: pools, then a knock-out for the best of each. */
import type { Slot } from '../match.js';
import type { Seed } from '../tournament.js';
import type { Format, Pool } from './format.js';
import { bracketOf, bracketOrder, KNOCKOUT, powerOfTwoFrom } from './knockout.js';
import { allPlayAll } from './league.js';

const QUALIFIERS = 2;
const LARGEST_POOL = 8;

/**
 * There are 1, 2, 4 or 8 pools, so that the qualifiers fill a bracket with no byes. The seeds are dealt to and
 * fro (A B B A A B…), which evens out the pools' strength.
 */
export function drawPools(size: number): Seed[][] {
  const count = size < LARGEST_POOL ? 1 : Math.max(2, powerOfTwoFrom(size / LARGEST_POOL));
  const poolOf = (seed: Seed): number => Math.min(seed % (2 * count), 2 * count - 1 - (seed % (2 * count)));
  const seeds = [...Array(size).keys()];
  return Array.from({ length: count }, (_, pool) => seeds.filter((seed) => poolOf(seed) === pool));
}

/** Each winner faces the runner-up of the neighbouring pool, so pool-mates can only meet in the final. */
export function qualifierOrder(pools: number): { pool: number; rank: number }[] {
  return bracketOrder(pools).flatMap((pool) => [
    { pool, rank: 0 },
    { pool: (pool ^ 1) % pools, rank: 1 },
  ]);
}

function qualifier({ finished, table }: Pool, rank: number): Slot {
  if (!finished) return 'unknown';
  return table[rank]?.hasLeft === false ? table[rank].player : 'nobody';
}

export const CUP: Format = {
  mostPlayers: 64,
  // As it is played on Mayotte.
  usualTerms: { games: 3, pace: '30s' },
  layOut(history, judge) {
    if (history.entrants.length <= QUALIFIERS) return KNOCKOUT.layOut(history, judge);
    const pools = drawPools(history.entrants.length).map((players, index) => ({
      ...allPlayAll(history, judge, players, { kind: 'pool', pool: 'ABCDEFGH'[index]! }),
      qualifiers: QUALIFIERS,
    }));
    const lines = qualifierOrder(pools.length).map(({ pool, rank }) => qualifier(pools[pool]!, rank));
    const poolRounds = Math.max(...pools.map(({ matches }) => matches.at(-1)!.round));
    return { pools, bracket: bracketOf(lines, judge, poolRounds + 1), roundsToPair: 0 };
  },
};
