import type { Stage } from '../games/game.js';
import {
  withdrawalOf,
  withdrawalsOf,
  type History,
  type MatchGame,
  type Pair,
  type Seed,
  type Withdrawal,
} from './tournament.js';
import { bracketOrder, drawPools, QUALIFIERS, qualifierOrder, roundRobin } from './draw.js';
import { isOver, isPlayed, matchOf, type Fixture, type Match, type Slot } from './match.js';
import { tableOf, type TableRow } from './table.js';

export interface Pool {
  /** A letter. */
  readonly id: string;
  readonly stage: Stage;
  readonly players: readonly Seed[];
  readonly matches: readonly Match[];
  /** Those who left having played under half of their matches, none of which then counts. */
  readonly struck: readonly Seed[];
  readonly table: readonly TableRow[];
  readonly finished: boolean;
}

export interface KnockoutMatch extends Match {
  /** The ids of the pools and matches whose results lead to it, however indirectly. */
  readonly dependsOn: readonly string[];
}

/** Where a tournament stands. It is never stored, so no table or bracket can lag behind a result. */
export interface Progress {
  readonly pools: readonly Pool[];
  /** From the first round to the final. A league has none. */
  readonly rounds: readonly (readonly KnockoutMatch[])[];
  /** In the order in which they are to be played. */
  readonly matches: readonly Match[];
  readonly finished: boolean;
}

/** A line of a bracket. */
interface Line {
  readonly slot: Slot;
  readonly dependsOn: readonly string[];
}

type Judge = (fixture: Fixture) => Match;

function judgeOf(history: History): Judge {
  const games = new Map<string, MatchGame[]>();
  for (const game of history.games) games.set(game.matchId, [...(games.get(game.matchId) ?? []), game]);
  const rulings = new Map(
    history.incidents.filter((each) => each.kind === 'ruling').map((ruling) => [ruling.matchId, ruling]),
  );
  const withdrawn = withdrawalsOf(history).map(({ player }) => player);
  const bestOf = history.terms.games;
  return (fixture) =>
    matchOf(fixture, {
      bestOf,
      games: games.get(fixture.id) ?? [],
      ruling: rulings.get(fixture.id),
      withdrawn,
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

function poolOf(history: History, judge: Judge, players: readonly Seed[], pool: number): Pool {
  const id = String.fromCharCode('A'.charCodeAt(0) + pool);
  const stage = { kind: history.terms.format === 'league' ? 'league' : 'pool', pool: id } as const;
  const matches = roundRobin(players).map((pair, index) =>
    judge({ id: `${id}${index + 1}`, stage, players: pair }),
  );
  const struck = players.filter((player) => {
    const withdrawal = withdrawalOf(history, player);
    return withdrawal?.fromPool && 2 * playedBefore(withdrawal, matches) < players.length - 1;
  });
  const listed = players.filter((player) => !struck.includes(player));
  const table = tableOf(listed, countedMatches({ matches, struck }), history.entrants);
  return { id, stage, players, matches, struck, table, finished: matches.every(isOver) };
}

/** Those who would go through as the table stands. */
export function qualifiersOf(history: History, { table }: Pool): Seed[] {
  const staying = table.filter(({ player }) => !withdrawalOf(history, player)?.fromPool);
  return staying.slice(0, QUALIFIERS).map(({ player }) => player);
}

function firstLines(history: History, pools: readonly Pool[]): Line[] {
  const size = history.entrants.length;
  if (history.terms.format === 'league') return [];
  if (pools.length === 0)
    return bracketOrder(size).map((seed) => ({ slot: seed < size ? seed : 'nobody', dependsOn: [] }));
  return qualifierOrder(pools.length).map(({ pool: index, rank }) => {
    const pool = pools[index]!;
    const slot = pool.finished ? (qualifiersOf(history, pool)[rank] ?? 'nobody') : 'unknown';
    return { slot, dependsOn: [pool.id] };
  });
}

function roundsFrom(lines: readonly Line[], judge: Judge): KnockoutMatch[][] {
  const matches = lines.length / 2;
  if (matches < 1) return [];
  const round = Array.from({ length: matches }, (_, index) => {
    const [upper, lower] = [lines[2 * index]!, lines[2 * index + 1]!];
    const players: Pair<Slot> = [upper.slot, lower.slot];
    const match = judge({ id: `${matches}.${index + 1}`, stage: { kind: 'knockout', matches }, players });
    return { ...match, dependsOn: [...upper.dependsOn, ...lower.dependsOn] };
  });
  const winners = round.map((match): Line => ({
    slot: isOver(match) ? (match.result?.winner ?? 'nobody') : 'unknown',
    dependsOn: [...match.dependsOn, match.id],
  }));
  return [round, ...roundsFrom(winners, judge)];
}

/** For a tournament that has started. */
export function progressOf(history: History): Progress {
  const judge = judgeOf(history);
  const pools = drawPools(history.terms.format, history.entrants.length).map((players, index) =>
    poolOf(history, judge, players, index),
  );
  const rounds = roundsFrom(firstLines(history, pools), judge);
  const matches = [...pools.flatMap((pool) => pool.matches), ...rounds.flat()];
  return { pools, rounds, matches, finished: matches.every(isOver) };
}

/** Whether a match has begun that depends on the pool or knock-out match with this id. */
export function isBuiltOn({ rounds }: Progress, id: string): boolean {
  return rounds.flat().some(({ begun, dependsOn }) => begun && dependsOn.includes(id));
}

export function poolWith({ pools }: Progress, player: Seed): Pool | undefined {
  return pools.find(({ players }) => players.includes(player));
}

export function matchesLeftFor({ matches }: Progress, player: Seed): Match[] {
  return matches.filter(({ result, players }) => !result && players.includes(player));
}

/** Whether a player has a match to come, or may yet qualify for one. */
export function isStillIn(history: History, progress: Progress, player: Seed): boolean {
  if (withdrawalOf(history, player)) return false;
  const mayQualify = history.terms.format === 'cup' && poolWith(progress, player)?.finished === false;
  return mayQualify || matchesLeftFor(progress, player).length > 0;
}
