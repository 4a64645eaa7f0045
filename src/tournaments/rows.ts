import { z } from 'zod';
import type { Person } from '../games/game.js';
import { DEFAULT_PACE, PACE_IDS } from '../games/paces.js';
import { DEFAULT_RULES, RULESET_IDS } from '../rules/index.js';
import { placeColumns, placeOf } from '../store/place.js';
import type { EntrantRow, TournamentGameRow, TournamentRow } from '../store/schema.js';
import { BOARDS, FORMAT_IDS, MATCH_LENGTHS, type Tournament } from './tournament.js';

/** What a tournament reads from each game's own row. It is null once both players have erased the game. */
export interface GameFacts {
  readonly has_moves: number | null;
  readonly created_at: number | null;
  readonly ended_at: number | null;
}

export interface TournamentRows<Game = TournamentGameRow> {
  readonly row: TournamentRow;
  readonly entrants: readonly EntrantRow[];
  readonly games: readonly Game[];
}

const seed = z.int().min(0);
const count = z.int().min(0);
const ids = z.array(z.string());
const official = z.enum(['organiser', 'manager']);
const effect = z.enum(['title', 'reopening']).optional();
const aboutMatch = {
  matchId: z.string(),
  players: z.tuple([seed, seed]),
  by: official.or(z.literal('player')),
  effect,
};

const INCIDENT = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('withdrawal'),
    player: seed,
    cause: z.enum(['left', 'absent', 'erased']).or(official),
    fromPool: z.boolean(),
    interrupted: ids,
  }),
  z.object({
    kind: z.literal('reinstatement'),
    player: seed,
    by: official,
    forfeits: ids,
    games: count,
    effect,
  }),
  z.object({ kind: z.literal('ruling'), ...aboutMatch, score: z.tuple([z.number(), z.number()]) }),
  z.object({ kind: z.literal('clearing'), ...aboutMatch, games: count }),
  z.object({ kind: z.literal('rest'), player: seed, round: count, isResting: z.boolean() }),
  z.object({ kind: z.literal('stop'), cause: official.or(z.literal('no-pairing')) }),
]);

function json<Shape extends z.ZodType>(shape: Shape): z.ZodType<z.output<Shape>> {
  const parsed = z.string().transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      return context.addIssue('not JSON');
    }
  });
  return parsed.pipe(shape);
}

/** The columns that the database cannot check. */
const CHECKED = z.object({
  format: z.enum(FORMAT_IDS),
  boards: z.enum(BOARDS),
  best_of: z.literal(MATCH_LENGTHS),
  pace: z.enum(PACE_IDS),
  rules: z.enum(RULESET_IDS),
  phase: z.enum(['entries', 'playing', 'finished', 'cancelled']),
  pairings: json(z.array(z.object({ matchId: z.string(), players: z.tuple([seed, seed.nullable()]) }))),
  incidents: json(z.array(INCIDENT)),
  weekly: json(
    z.object({ from: z.number().nullable(), rounds: count.nullable(), unplayed: count }),
  ).nullable(),
});

/** What stands in for those columns in a damaged row. */
const STAND_IN: Omit<z.output<typeof CHECKED>, 'phase'> = {
  format: 'league',
  boards: 'discord',
  best_of: 1,
  pace: DEFAULT_PACE,
  rules: DEFAULT_RULES,
  pairings: [],
  incidents: [],
  weekly: null,
};

export function personOf({ user_id: userId, language, name, username }: EntrantRow): Person | null {
  return userId === null ? null : { userId, language: language!, name, username };
}

export function personColumns(
  person: Person | null,
): Pick<EntrantRow, 'user_id' | 'name' | 'username' | 'language'> {
  const { userId = null, name = null, username = null, language = null } = person ?? {};
  return { user_id: userId, name, username, language };
}

/** Why columns that can each be read do not fit together, if they do not. */
function misfitOf(
  { pairings, incidents }: z.output<typeof CHECKED>,
  rows: TournamentRows,
): string | undefined {
  const named = [
    ...pairings.flatMap(({ players }) => players),
    ...incidents.flatMap((each) => ('players' in each ? each.players : 'player' in each ? each.player : [])),
    ...rows.games.flatMap((game) => [game.south_seed, game.north_seed]),
  ];
  if (named.some((player) => player !== null && rows.entrants[player]?.seed !== player))
    return 'pairings: a player is not among the entrants';
  return rows.row.phase === 'playing' && rows.row.started_at === null ? 'started_at: missing' : undefined;
}

export function tournamentOf({
  row,
  entrants,
  games,
}: TournamentRows<TournamentGameRow & GameFacts>): Tournament {
  const { data, error } = CHECKED.safeParse(row);
  const damage = data
    ? misfitOf(data, { row, entrants, games })
    : `${error.issues[0]!.path.join('.')}: ${error.issues[0]!.message}`;
  const checked = data && !damage ? data : STAND_IN;
  const { format, boards, best_of: bestOf, pace, rules, pairings, incidents, weekly } = checked;
  const { name, rounds } = row;
  return {
    id: row.id,
    version: row.version,
    place: placeOf(row),
    organiserId: row.organiser_id,
    language: row.language,
    terms: {
      name,
      format,
      boards,
      rounds,
      games: bestOf,
      pace,
      rules,
      rated: row.rated === 1,
      threads: row.threads === 1,
    },
    phase: row.phase,
    cancellation: row.cancellation,
    entrants: entrants.map((entrant) => ({
      person: personOf(entrant),
      guest: entrant.guest,
      erasedAs: entrant.erased_as,
      lot: entrant.lot,
      medal: entrant.medal,
      wood: { won: entrant.wood_won, drawn: entrant.wood_drawn, lost: entrant.wood_lost },
    })),
    round: row.round,
    pairings,
    games: games.map((game) => ({
      id: game.game_id,
      matchId: game.match_id,
      players: { south: game.south_seed, north: game.north_seed },
      outcome: game.outcome,
      hasMoves: game.has_moves !== 0,
      beganAt: game.created_at ?? 0,
      endedAt: game.ended_at,
    })),
    incidents,
    dueAt: row.due_at,
    start: row.starts_at,
    notice: row.notice,
    weekly,
    season: row.season,
    startedAt: damage ? null : row.started_at,
    createdAt: row.created_at,
    ...(damage && { damage }),
  };
}

export function rowsOf(tournament: Tournament): TournamentRows {
  const { id, terms } = tournament;
  return {
    row: {
      id,
      version: tournament.version,
      ...placeColumns(tournament.place),
      organiser_id: tournament.organiserId,
      language: tournament.language,
      name: terms.name,
      format: terms.format,
      boards: terms.boards,
      rounds: terms.rounds,
      best_of: terms.games,
      pace: terms.pace,
      rules: terms.rules,
      rated: terms.rated ? 1 : 0,
      threads: terms.threads ? 1 : 0,
      phase: tournament.phase,
      cancellation: tournament.cancellation,
      round: tournament.round,
      pairings: JSON.stringify(tournament.pairings),
      incidents: JSON.stringify(tournament.incidents),
      due_at: tournament.dueAt,
      starts_at: tournament.start,
      zone_assumed: 0,
      notice: tournament.notice,
      weekly: tournament.weekly && JSON.stringify(tournament.weekly),
      season: tournament.season,
      started_at: tournament.startedAt,
      created_at: tournament.createdAt,
    },
    entrants: tournament.entrants.map(({ person, guest, erasedAs, lot, medal, wood }, seed) => ({
      tournament_id: id,
      seed,
      ...personColumns(person),
      guest,
      erased_as: erasedAs,
      lot,
      medal,
      wood_won: wood.won,
      wood_drawn: wood.drawn,
      wood_lost: wood.lost,
    })),
    games: tournament.games.map(({ id: gameId, matchId, players, outcome }, number) => ({
      tournament_id: id,
      number,
      game_id: gameId,
      match_id: matchId,
      south_seed: players.south,
      north_seed: players.north,
      outcome,
    })),
  };
}
