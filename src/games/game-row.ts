import type { Level, Rung, Strength } from '../computer/index.js';
import {
  bySide,
  currentPosition,
  gameOutcome,
  legalChoices,
  newGame,
  startPosition,
  writeMove,
  type BySide,
  type Side,
} from '../rules/index.js';
import { placeColumns, placeOf } from '../store/place.js';
import type { GameRow } from '../store/schema.js';
import { dueAt, type Clock } from './clock.js';
import {
  computerSide,
  sideToMove,
  type GameMatch,
  type GameResult,
  type Offers,
  type RatingChange,
  type Seat,
  type SeatedGame,
  type Venue,
} from './game.js';
import { DEFAULT_PACE, PACE_IDS } from './paces.js';
import { readRatingChanges } from './rating-changes.js';
import { historyOfRow, storedMove, storedStart } from './stored-history.js';
import { NO_PLACE, venueOf } from './venues.js';

export const NO_OFFERS: Offers = { count: 0, latest: [] };

export function strengthOfRow({ level, rung }: Pick<GameRow, 'level' | 'rung'>): Strength {
  return rung === null ? { level: level as Level } : { rung: rung as Rung };
}

/** A venue that cannot be read is lost, and its player can take the game up somewhere else. */
function storedVenue(json: string | null): (Venue & { rating: string }) | undefined {
  try {
    return json === null ? undefined : (JSON.parse(json) as Venue & { rating: string });
  } catch {
    return { place: NO_PLACE, thread: 'none', rating: '?' };
  }
}

function seatOf(row: GameRow, side: Side): Seat {
  if (row.computer_side === side) return { kind: 'computer', ...strengthOfRow(row) };
  const userId = row[`${side}_id`];
  if (userId === null) return { kind: 'anonymous' };
  return {
    kind: 'person',
    userId,
    name: row[`${side}_name`],
    username: row[`${side}_username`],
    language: row[`${side}_language`] ?? '',
    actedAt: row[`${side}_acted_at`] ?? 0,
    isFollowing: row[`${side}_own_board`] === 1,
    hasReopened: row[`${side}_reopened`] === 1,
    venue: storedVenue(row[`${side}_venue`]),
  };
}

export function seatsOfRow(row: GameRow): BySide<Seat> {
  return bySide((side) => seatOf(row, side));
}

/** Throws unless the text is a clock as `rowOf` writes it. */
export function storedClock(json: string): Clock {
  const clock = JSON.parse(json) as Clock;
  if (clock.state !== 'off' && !Number.isFinite(dueAt(clock))) throw new Error('its clock cannot be read');
  return clock;
}

type Play = Pick<
  SeatedGame,
  'history' | 'pending' | 'pace' | 'clock' | 'banks' | 'offers' | 'match' | 'damage'
> & {
  readonly ratings: BySide<RatingChange> | null;
};

function readPlay(row: GameRow): Play {
  const game = historyOfRow(row);
  const pending = row.pending === null ? null : storedMove(row.pending);
  if (pending && legalChoices(currentPosition(game), pending).length === 0)
    throw new Error(`${row.pending} stops at no question`);
  if (row.ended_at === null && gameOutcome(game)) throw new Error('it is over, and has no result');
  const pace = PACE_IDS.find((id) => id === row.pace);
  if (!pace) throw new Error(`${row.pace} is not a pace`);
  const offers = JSON.parse(row.offers) as Offers;
  if (!Array.isArray(offers.latest)) throw new Error('its offers cannot be read');
  const ratings = readRatingChanges(row.rating_changes);
  const match = row.tournament_match === null ? undefined : (JSON.parse(row.tournament_match) as GameMatch);
  const banks = row.banks.match(/\S+/g)?.map(Number) ?? [];
  if (!banks.every(Number.isFinite)) throw new Error('its banks of time cannot be read');
  return { history: game, pending, pace, clock: storedClock(row.clock), banks, offers, match, ratings };
}

/** A fault in one game stays in that game. A change writes only the columns that it alters, so the damaged ones are kept. */
function playOf(row: GameRow): Play {
  try {
    return readPlay(row);
  } catch (error) {
    const clock: Clock = row.due_at === null ? { state: 'off' } : { state: 'untimed', closesAt: row.due_at };
    const damage = error instanceof Error ? error.message : String(error);
    const game = newGame(startPosition());
    return {
      history: game,
      pending: null,
      pace: DEFAULT_PACE,
      clock,
      banks: [],
      offers: NO_OFFERS,
      ratings: null,
      damage,
    };
  }
}

export function gameOfRow(row: GameRow): SeatedGame {
  const { ended_at: endedAt } = row;
  const { ratings, ...play } = playOf(row);
  return {
    id: row.id,
    version: row.version,
    revision: row.revision,
    shownAt: row.shown_at,
    shownPrivatelyAt: row.shown_privately_at,
    place: placeOf(row),
    thread: row.thread,
    seats: seatsOfRow(row),
    takenBack: row.taken_back,
    isRestored: row.restored === 1,
    rated: row.rated === 1,
    unaided: row.unaided === 1,
    ending:
      endedAt === null
        ? null
        : { winner: row.winner, reason: row.termination as GameResult['reason'], at: endedAt, ratings },
    rematchOf: row.rematch_of,
    createdAt: row.created_at,
    ...play,
  };
}

export function rowOf(game: SeatedGame): GameRow {
  const { history, seats, clock, ending } = game;
  const start = history.positions[0]!;
  const { south, north } = bySide((side) => (seats[side].kind === 'person' ? seats[side] : undefined));
  const computer = Object.values(seats).find((seat) => seat.kind === 'computer');
  return {
    id: game.id,
    version: game.version,
    revision: game.revision,
    shown_at: game.shownAt,
    shown_privately_at: game.shownPrivatelyAt,
    thread: game.thread,
    rules: start.rules,
    start: storedStart(start),
    turns: history.turns.map(writeMove).join(' '),
    pending: game.pending && writeMove(game.pending),
    taken_back: game.takenBack,
    restored: game.isRestored ? 1 : 0,
    south_id: south?.userId ?? null,
    south_name: south?.name ?? null,
    south_username: south?.username ?? null,
    south_language: south?.language ?? null,
    south_acted_at: south?.actedAt ?? null,
    south_own_board: south?.isFollowing ? 1 : 0,
    south_reopened: south?.hasReopened ? 1 : 0,
    south_venue: south?.venue ? JSON.stringify(south.venue) : null,
    north_id: north?.userId ?? null,
    north_name: north?.name ?? null,
    north_username: north?.username ?? null,
    north_language: north?.language ?? null,
    north_acted_at: north?.actedAt ?? null,
    north_own_board: north?.isFollowing ? 1 : 0,
    north_reopened: north?.hasReopened ? 1 : 0,
    north_venue: north?.venue ? JSON.stringify(north.venue) : null,
    computer_side: computerSide(game) ?? null,
    level: computer && 'level' in computer ? computer.level : null,
    rung: computer && 'rung' in computer ? computer.rung : null,
    unaided: game.unaided ? 1 : 0,
    pace: game.pace,
    rated: game.rated ? 1 : 0,
    clock: JSON.stringify(clock),
    banks: game.banks.join(' '),
    due_at: dueAt(clock),
    offers: JSON.stringify(game.offers),
    winner: ending?.winner ?? null,
    termination: ending?.reason ?? null,
    rating_changes: ending?.ratings ? JSON.stringify(ending.ratings) : null,
    rematch_of: game.rematchOf,
    tournament_match: game.match ? JSON.stringify(game.match) : null,
    created_at: game.createdAt,
    ended_at: ending?.at ?? null,
    ...placeColumns(game.place),
    // The clock is kept by the process that serves the player to move, so it waits while that process is down.
    shard_key: venueOf(game, sideToMove(game)).place.shardKey,
  };
}
