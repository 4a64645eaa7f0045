import type { Format, Pair, Seed } from './tournament.js';

/** How many of each pool go through to a cup's knock-out. */
export const QUALIFIERS = 2;

const LARGEST_POOL = 8;

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function powerOfTwoFrom(least: number): number {
  return 2 ** Math.ceil(Math.log2(least));
}

/** A cup has 1, 2, 4 or 8 pools, so that its qualifiers fill a bracket with no byes. Two need only a final. */
function poolCount(format: Format, size: number): number {
  if (format === 'league') return 1;
  if (format === 'knockout' || size === 2) return 0;
  return size < LARGEST_POOL ? 1 : Math.max(2, powerOfTwoFrom(size / LARGEST_POOL));
}

/** Deals the seeds to and fro (A B B A A B…), which evens out the pools' strength. */
export function drawPools(format: Format, size: number): Seed[][] {
  const count = poolCount(format, size);
  const poolOf = (seed: Seed): number => Math.min(seed % (2 * count), 2 * count - 1 - (seed % (2 * count)));
  return upTo(count).map((pool) => upTo(size).filter((seed) => poolOf(seed) === pool));
}

/**
 * Everyone meets once, round by round (the circle method). The first of each pair begins as South,
 * which falls to each player as often as North does, give or take one.
 */
export function roundRobin(players: readonly Seed[]): Pair<Seed>[] {
  // One place stays put while the others turn. Among an odd number it is empty, and its opponent rests.
  const turning = players.length - 1 + (players.length % 2);
  const pairs: Pair<Seed>[] = [];
  for (let round = 0; round < turning; round++) {
    for (let step = 0; step < turning / 2; step++) {
      const one = (round + step) % turning;
      const other = step === 0 ? turning : (round - step + turning) % turning;
      const low = players[Math.min(one, other)]!;
      const high = players[Math.max(one, other)];
      if (high !== undefined) pairs.push((one + other) % 2 === 1 ? [low, high] : [high, low]);
    }
  }
  return pairs;
}

/**
 * The seeds from the top of a bracket to its foot: 0 3 1 2 for four. The best meet last, and the places
 * beyond `size`, which are byes, face the top seeds.
 */
export function bracketOrder(size: number): number[] {
  const places = powerOfTwoFrom(size);
  return places === 1 ? [0] : bracketOrder(places / 2).flatMap((seed) => [seed, places - 1 - seed]);
}

/** Each winner faces the runner-up of the neighbouring pool, so pool-mates can only meet in the final. */
export function qualifierOrder(pools: number): { pool: number; rank: number }[] {
  return bracketOrder(pools).flatMap((pool) => [
    { pool, rank: 0 },
    { pool: (pool ^ 1) % pools, rank: 1 },
  ]);
}
