import type { Level } from '../computer/index.js';
import {
  bySide,
  newGame,
  readPosition,
  startPosition,
  writeMove,
  writePosition,
  type BySide,
  type Choice,
  type Direction,
  type Move,
  type Pit,
  type Position,
  type RulesetId,
  type Side,
} from '../rules/index.js';
import type { GameRow } from '../store/schema.js';
import { placeColumns, placeOf, scopeOf } from './place.js';
import type { Pace } from './paces.js';
import {
  computerSide,
  type Offers,
  type RatingChange,
  type Seat,
  type Session,
  type Verdict,
} from './session.js';

/** Null for the usual start of its ruleset. */
export function storedStart(start: Position): string | null {
  const written = writePosition(start);
  return written === writePosition(startPosition(start.rules)) ? null : written;
}

export function startOfRow({ start, rules }: { start: string | null; rules: RulesetId }): Position {
  if (start === null) return startPosition(rules);
  const read = readPosition(start, rules);
  if (!read.ok) throw new Error(`a stored position is damaged: ${read.refusal.reason}`);
  return read.value;
}

// Stored moves are in the one written form, and `newGame` checks each against the rules.
function storedMove(text: string): Move {
  const choices = [...text.slice(3).replace('*', '')] as Choice[];
  return { pit: text.slice(0, 2) as Pit, direction: text[2] as Direction, choices };
}

function seatOf(row: GameRow, side: Side): Seat {
  if (row.computer_side === side) return { kind: 'computer', level: row.level as Level };
  const userId = row[`${side}_id`];
  if (userId === null) return { kind: 'anonymous' };
  return { kind: 'person', userId, language: row[`${side}_language`]!, actedAt: row[`${side}_acted_at`]! };
}

export function ratingChangesOf(json: string): BySide<RatingChange> {
  return JSON.parse(json) as BySide<RatingChange>;
}

export function sessionOf(row: GameRow): Session {
  const { deadline, ended_at: endedAt, rating_changes: ratingChanges } = row;
  return {
    id: row.id,
    version: row.version,
    revision: row.revision,
    place: placeOf(row),
    seats: bySide((side) => seatOf(row, side)),
    game: newGame(startOfRow(row), row.turns ? row.turns.split(' ').map(storedMove) : []),
    pending: row.pending === null ? null : storedMove(row.pending),
    takenBack: row.taken_back,
    pace: row.pace as Pace,
    rated: row.rated === 1,
    clock: deadline === null ? null : { deadline, running: row.clock_running === 1, remindAt: row.remind_at },
    offers: JSON.parse(row.offers) as Offers,
    ending:
      endedAt === null
        ? null
        : {
            winner: row.winner,
            reason: row.termination as Verdict['reason'],
            at: endedAt,
            ratings: ratingChanges === null ? null : ratingChangesOf(ratingChanges),
          },
    owed: row.owed,
    dueAt: row.due_at,
    message: row.message_id === null ? null : { id: row.message_id, line: row.message_line },
    rematchOf: row.rematch_of,
    createdAt: row.created_at,
  };
}

export function rowOf(session: Session): GameRow {
  const { place, game, seats, clock, ending } = session;
  const start = game.positions[0]!;
  const { south, north } = bySide((side) => (seats[side].kind === 'person' ? seats[side] : undefined));
  const computer = Object.values(seats).find((seat) => seat.kind === 'computer');
  return {
    id: session.id,
    version: session.version,
    revision: session.revision,
    ...placeColumns(place),
    scope: scopeOf(place),
    // Discord's own formula. Events outside a server all go to shard 0.
    shard_key: Number(BigInt(place.guildId ?? 0) >> 22n),
    rules: start.rules,
    start: storedStart(start),
    turns: game.turns.map(writeMove).join(' '),
    pending: session.pending && writeMove(session.pending),
    taken_back: session.takenBack,
    south_id: south?.userId ?? null,
    south_language: south?.language ?? null,
    south_acted_at: south?.actedAt ?? null,
    north_id: north?.userId ?? null,
    north_language: north?.language ?? null,
    north_acted_at: north?.actedAt ?? null,
    computer_side: computerSide(session) ?? null,
    level: computer?.level ?? null,
    pace: session.pace,
    rated: session.rated ? 1 : 0,
    deadline: clock?.deadline ?? null,
    clock_running: clock?.running ? 1 : 0,
    remind_at: clock?.remindAt ?? null,
    owed: session.owed,
    due_at: session.dueAt,
    message_id: session.message?.id ?? null,
    message_line: session.message?.line ?? null,
    offers: JSON.stringify(session.offers),
    winner: ending?.winner ?? null,
    termination: ending?.reason ?? null,
    rating_changes: ending?.ratings ? JSON.stringify(ending.ratings) : null,
    rematch_of: session.rematchOf,
    created_at: session.createdAt,
    ended_at: ending?.at ?? null,
  };
}
