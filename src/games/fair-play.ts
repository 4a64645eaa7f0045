/** Keeps the computer, the book and the explorer away from games that are still being played. */
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Dependencies } from '../dependencies.js';
import {
  accept,
  applyTurn,
  currentPosition,
  gameAfter,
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

/** Games share their first turns by chance, so having passed through those is no bar to a review. */
const COMMON_TURNS = 6;

/** For each board of a game, the turn after which it stood. Those of now and of the next turn have `Infinity`. */
type Boards = ReadonlyMap<string, number>;

/** The seeds alone, as the mover sees them, so that other rules, swapped sides or a mirror image change nothing. */
function keyOf({ seeds, toMove }: Position): string {
  const seen = toMove === 'south' ? seeds : [...seeds.slice(16), ...seeds.slice(0, 16)];
  // Rows are runs of eight, so this reverses each.
  const mirrored = seen.map((_, pit) => seen[pit ^ 7]!);
  return [String.fromCharCode(...seen), String.fromCharCode(...mirrored)].sort()[0]!;
}

const STARTS = RULESET_IDS.map((rules) => keyOf(startPosition(rules)));

/** The next turn's are included, or each candidate could be tried on a board and judged there. */
function boardsOf(game: Game): Boards {
  const now = currentPosition(game);
  const atStake = STARTS.includes(keyOf(now))
    ? []
    : [now, ...legalTurns(now).map((turn) => applyTurn(now, turn))];
  const boards = new Map([
    ...game.positions.map((position, turns) => [keyOf(position), turns] as const),
    ...atStake.map((position) => [keyOf(position), Infinity] as const),
  ]);
  for (const start of STARTS) boards.delete(start);
  return boards;
}

/** A teacher's board asks about every game of its server at each step. */
const known = new LRUCache<string, Boards>({ max: 500 });

async function boardsOfRow(row: GameRow): Promise<Boards> {
  const key = `${row.id} ${row.revision}`;
  const cached = known.get(key);
  if (cached) return cached;
  // Others are answered between the replays of a server's games.
  await setImmediate();
  const boards = boardsOf(gameOfRow(row).history);
  known.set(key, boards);
  return boards;
}

/** For a position, the latest turn at which it stood in a game that the audience must not be helped with. */
async function liveTurns(
  { db }: Dependencies,
  { userId, publicIn }: Audience,
): Promise<(position: Position) => number> {
  const own = (await liveRowsOf(db, userId)).filter((row) => row.computer_side === null);
  const games: Boards[] = [];
  for (const row of [...own, ...(publicIn ? await liveRowsIn(db, publicIn) : [])])
    games.push(await boardsOfRow(row));
  return (position) => {
    const key = keyOf(position);
    return games.reduce((latest, boards) => Math.max(latest, boards.get(key) ?? -1), -1);
  };
}

export async function livePositions(
  deps: Dependencies,
  audience: Audience,
): Promise<(position: Position) => boolean> {
  const turnOf = await liveTurns(deps, audience);
  return (position) => turnOf(position) >= 0;
}

export function refuseLive({ publicIn }: Audience): Attempt<never> {
  return refuse({ reason: publicIn ? 'live-position-here' : 'live-position' });
}

export async function mayAdvise(
  deps: Dependencies,
  audience: Audience,
  position: Position,
): Promise<Attempt<Position>> {
  return (await livePositions(deps, audience))(position) ? refuseLive(audience) : accept(position);
}

/** Refused if the game ends in a live one, or follows it beyond the first turns or up to where it stands. */
export async function mayReview(deps: Dependencies, audience: Audience, game: Game): Promise<Attempt<Game>> {
  const turns = game.positions.map(await liveTurns(deps, audience));
  return turns.at(-1)! >= 0 || turns.some((turn) => turn > COMMON_TURNS)
    ? refuseLive(audience)
    : accept(game);
}

/** The coach's line, from the turn at `first`. It stops where it meets a live game, so as not to say what to play there. */
export async function upToLiveGame(
  deps: Dependencies,
  audience: Audience,
  line: Game,
  first: number,
): Promise<Game> {
  const turns = line.positions.map(await liveTurns(deps, audience));
  const met = turns.findIndex((turn, played) => played > first && turn > COMMON_TURNS);
  return met === -1 ? line : gameAfter(line, met);
}
