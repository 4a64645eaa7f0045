/** Which positions belong to games that are still being played. src/coach/gate.ts keeps the computer away from them. */
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Dependencies } from '../dependencies.js';
import {
  accept,
  applyTurn,
  currentPosition,
  legalTurns,
  refuse,
  RULESET_IDS,
  startPosition,
  type Game,
  type Position,
} from '../rules/index.js';
import type { GameRow } from '../store/schema.js';
import { gameOfRow } from './game-row.js';
import { liveRowsIn, liveRowsOf } from './queries.js';
import type { Attempt } from './refusals.js';

/** Who would see the advice: one user, and with `publicIn` everyone in that server or DM. */
export interface Audience {
  readonly userId: string;
  readonly publicIn?: string | null;
}

/** Games share their first turns by chance, so those turns are no bar to a review. */
const COMMON_TURNS = 6;

/** How closely a position is tied to a live game. Each level withholds what the levels below it do, and more. */
export const TIE = {
  none: 0,
  /** A live game passed through it in its first turns. It gets no advice of its own. */
  passedEarly: 1,
  /** A live game in its first turns stands there, or may after one turn. A line that reaches it stops there. */
  standsEarly: 2,
  /** The same later in a game, or in a game from a set position. A game that reaches it gets no review. */
  deep: 3,
} as const;

/** The tie of each board of a game, by `keyOf`. */
type Boards = ReadonlyMap<string, number>;

/** The seeds alone, as the mover sees them, so that other rules, swapped sides or a mirror image change nothing. */
function keyOf({ seeds, toMove }: Position): string {
  const seen = toMove === 'south' ? seeds : [...seeds.slice(16), ...seeds.slice(0, 16)];
  // Rows are runs of eight, so this reverses each.
  const mirrored = seen.map((_, pit) => seen[pit ^ 7]!);
  return [String.fromCharCode(...seen), String.fromCharCode(...mirrored)].sort()[0]!;
}

const STARTS = RULESET_IDS.map((rules) => keyOf(startPosition(rules)));

/** The boards after the next turn are included, or each candidate could be tried and judged on an analysis board. */
function positionsAtStake(now: Position): Position[] {
  return [now, ...legalTurns(now).map((turn) => applyTurn(now, turn))];
}

/** Whether advice on `position` would tell what to play in a game that stands at `now`. */
export function isAtStake(now: Position, position: Position): boolean {
  return positionsAtStake(now).map(keyOf).includes(keyOf(position));
}

function boardsOf(game: Game): Boards {
  const now = currentPosition(game);
  const atStake = STARTS.includes(keyOf(now)) ? [] : positionsAtStake(now);
  const isEarly = game.turns.length <= COMMON_TURNS && STARTS.includes(keyOf(game.positions[0]!));
  const boards = new Map<string, number>([
    ...game.positions.map(
      (position, turns) => [keyOf(position), turns > COMMON_TURNS ? TIE.deep : TIE.passedEarly] as const,
    ),
    ...atStake.map((position) => [keyOf(position), isEarly ? TIE.standsEarly : TIE.deep] as const),
  ]);
  for (const start of STARTS) boards.delete(start);
  return boards;
}

/** Cached, because a public analysis board asks about every live game of its server at each step. */
const known = new LRUCache<string, Boards>({ max: 500 });

async function boardsOfRow(row: GameRow): Promise<Boards> {
  const key = `${row.id} ${row.revision}`;
  const cached = known.get(key);
  if (cached) return cached;
  // Yield between games, so that other users are answered meanwhile.
  await setImmediate();
  const boards = boardsOf(gameOfRow(row).history);
  known.set(key, boards);
  return boards;
}

export type Ties = (position: Position) => number;

/** Looks at the user's games against people anywhere, and in public at every game of that server or DM. */
export async function liveTies({ db }: Dependencies, { userId, publicIn }: Audience): Promise<Ties> {
  const own = (await liveRowsOf(db, userId)).filter((row) => row.computer_side === null);
  const games: Boards[] = [];
  for (const row of [...own, ...(publicIn ? await liveRowsIn(db, publicIn) : [])])
    games.push(await boardsOfRow(row));
  return (position) => {
    const key = keyOf(position);
    return games.reduce<number>(
      (closest, boards) => Math.max(closest, boards.get(key) ?? TIE.none),
      TIE.none,
    );
  };
}

export function refuseLive({ publicIn }: Audience): Attempt<never> {
  return refuse({ reason: publicIn ? 'live-position-here' : 'live-position' });
}

export async function mayAdvise(
  deps: Dependencies,
  audience: Audience,
  position: Position,
): Promise<Attempt<Position>> {
  return (await liveTies(deps, audience))(position) === TIE.none ? accept(position) : refuseLive(audience);
}
