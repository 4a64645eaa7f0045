/** The knock-out, in which a loser is out. A cup ends in one. */
import { chunks } from '../../chunks.js';
import type { Judge } from '../judge.js';
import { isOver, type Match, type Slot } from '../match.js';
import type { Format } from './format.js';

export function powerOfTwoFrom(least: number): number {
  return 2 ** Math.ceil(Math.log2(least));
}

/**
 * The seeds from the top of a bracket to its foot: 0 3 1 2 for four. The best meet last, and the places
 * beyond `size`, which are byes, face the top seeds.
 */
export function bracketOrder(size: number): number[] {
  const places = powerOfTwoFrom(size);
  return places === 1 ? [0] : bracketOrder(places / 2).flatMap((seed) => [seed, places - 1 - seed]);
}

/** The rounds of a bracket, from its first `lines` and the number of its first round. */
export function bracketOf(lines: readonly Slot[], judge: Judge, round: number): Match[][] {
  if (lines.length < 2) return [];
  const stage = { kind: 'knockout', matches: lines.length / 2 } as const;
  const matches = chunks(lines, 2).map(([upper, lower], index) =>
    judge({ id: `${stage.matches}.${index + 1}`, stage, round, players: [upper!, lower!] }),
  );
  const winners = matches.map((match) => (isOver(match) ? (match.result?.winner ?? 'nobody') : 'unknown'));
  return [matches, ...bracketOf(winners, judge, round + 1)];
}

export const KNOCKOUT: Format = {
  mostPlayers: 64,
  usualTerms: {},
  layOut({ entrants }, judge) {
    const lines = bracketOrder(entrants.length).map((seed) => (seed < entrants.length ? seed : 'nobody'));
    return { pools: [], bracket: bracketOf(lines, judge, 1), roundsToPair: 0 };
  },
};
