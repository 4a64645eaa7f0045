/** Pairs one round of a Swiss, as the cheapest matching of a graph whose edges are the pairs that may meet. */
import blossom from 'edmonds-blossom-fixed';
import type { Side } from '../../rules/index.js';
import type { Pair, Pairing, Seed } from '../tournament.js';

export interface Contender {
  readonly player: Seed;
  readonly points: number;
  readonly met: readonly Seed[];
  /** The side on which they began each match. */
  readonly sides: readonly Side[];
  readonly hadBye: boolean;
}

/** One unit of each cost outweighs all that the costs below it can add up to, over 64 tables and 15 rounds. */
const COST = { byePoints: 1.2e13, gap: 2e8, sides: 1e4, order: 1 };

/** How many more matches they began as South than as North. */
function balanceOf({ sides }: Contender): number {
  return sides.reduce((balance, side) => balance + (side === 'south' ? 1 : -1), 0);
}

/** `ranked` is by points, then by seed, and `upper` comes before `lower` in it. */
function costOf(ranked: readonly Contender[], upper: number, lower: number): number {
  const [one, other] = [ranked[upper]!, ranked[lower]!];
  const halfPoints = 2 * (one.points - other.points);
  const level = halfPoints === 0 ? ranked.filter(({ points }) => points === one.points).length : 0;
  return (
    // Squared, so that two small gaps are better than one large.
    COST.gap * halfPoints ** 2 +
    // Of two players who are due the same side, one cannot have it.
    COST.sides * Math.max(0, balanceOf(one) * balanceOf(other)) +
    // Among those level on points the upper half meets the lower, which keeps the best apart until later.
    COST.order * Math.abs(lower - upper - Math.floor(level / 2))
  );
}

/** South goes to whoever has had it less, else to whoever had North last. Else the tables take turns. */
function seated(one: Contender, other: Contender, table: number): Pair<Seed> {
  const hadSouth = ({ sides }: Contender): number => Number(sides.at(-1) === 'south');
  const swap = balanceOf(one) - balanceOf(other) || hadSouth(one) - hadSouth(other) || table % 2;
  return swap > 0 ? [other.player, one.player] : [one.player, other.player];
}

/** The leaders' table first, and the bye last. Empty if there is no way to pair everyone. */
export function pairSwiss(contenders: readonly Contender[]): Pairing['players'][] {
  const ranked = contenders.toSorted((one, other) => other.points - one.points || one.player - other.player);
  // In an odd field, the bye is one more vertex.
  const bye = ranked.length;
  const edges: (readonly [number, number, number])[] = [];
  for (const [upper, { met, hadBye, points }] of ranked.entries()) {
    for (let lower = upper + 1; lower < ranked.length; lower++)
      if (!met.includes(ranked[lower]!.player)) edges.push([upper, lower, -costOf(ranked, upper, lower)]);
    if (ranked.length % 2 === 1 && !hadBye)
      edges.push([upper, bye, -(COST.byePoints * 2 * points + COST.order * (bye - upper))]);
  }
  const mates = blossom(edges, true);
  if (ranked.length < 2 || ranked.some((_, index) => (mates[index] ?? -1) < 0)) return [];
  const tables = [...ranked.keys()].filter((index) => mates[index]! > index && mates[index] !== bye);
  return [
    ...tables.map((index, table) => seated(ranked[index]!, ranked[mates[index]!]!, table)),
    ...ranked.filter((_, index) => mates[index] === bye).map(({ player }) => [player, null] as const),
  ];
}
