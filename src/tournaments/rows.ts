import { z } from 'zod';
import { DEFAULT_PACE, PACE_IDS } from '../games/paces.js';
import { RULESET_IDS } from '../rules/index.js';
import { placeColumns, placeOf } from '../store/place.js';
import type { EntrantRow, TournamentGameRow, TournamentRow } from '../store/schema.js';
import { FORMATS, MATCH_LENGTHS, type Entrant, type Tournament } from './tournament.js';

export interface TournamentRows {
  readonly row: TournamentRow;
  readonly entrants: readonly EntrantRow[];
  readonly games: readonly TournamentGameRow[];
}

const seed = z.int().min(0);
const official = z.enum(['organiser', 'manager']);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The columns that the database cannot check. */
const CHECKED = z.object({
  format: z.enum(FORMATS),
  best_of: z.literal(MATCH_LENGTHS),
  pace: z.enum(PACE_IDS),
  rules: z.enum(RULESET_IDS),
  phase: z.enum(['entries', 'playing', 'finished', 'cancelled']),
  incidents: z.array(
    z.discriminatedUnion('kind', [
      z.object({
        kind: z.literal('withdrawal'),
        player: seed,
        cause: z.enum(['left', 'absent', 'erased']).or(official),
        fromPool: z.boolean(),
        interrupted: z.array(z.string()).readonly(),
      }),
      z.object({
        kind: z.literal('ruling'),
        matchId: z.string(),
        players: z.tuple([seed, seed]),
        score: z.tuple([z.number(), z.number()]),
        by: official,
      }),
    ]),
  ),
});

/** What stands in for those columns in a damaged row. */
const STAND_IN = { format: 'league', best_of: 1, pace: DEFAULT_PACE, incidents: [] } as const;

function entrantOf({ user_id: userId, language, name, username, lot, medal }: EntrantRow): Entrant {
  return { person: userId === null ? null : { userId, language: language!, name, username }, lot, medal };
}

export function tournamentOf({ row, entrants, games }: TournamentRows): Tournament {
  const { data = STAND_IN, error } = CHECKED.safeParse({ ...row, incidents: parseJson(row.incidents) });
  const [issue] = error?.issues ?? [];
  return {
    id: row.id,
    version: row.version,
    place: placeOf(row),
    organiserId: row.organiser_id,
    language: row.language,
    terms: {
      name: row.name,
      format: data.format,
      games: data.best_of,
      pace: data.pace,
      rules: row.rules,
      rated: row.rated === 1,
      threads: row.threads === 1,
    },
    phase: row.phase,
    cancellation: row.cancellation,
    entrants: entrants.map(entrantOf),
    games: games.map((game) => ({
      id: game.game_id,
      matchId: game.match_id,
      players: { south: game.south_seed, north: game.north_seed },
      outcome: game.outcome,
    })),
    incidents: data.incidents,
    dueAt: row.due_at,
    start: row.starts_at === null ? null : { at: row.starts_at, zoneAssumed: row.zone_assumed === 1 },
    startedAt: issue ? null : row.started_at,
    createdAt: row.created_at,
    damage: issue && `${issue.path.join('.')}: ${issue.message}`,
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
      best_of: terms.games,
      pace: terms.pace,
      rules: terms.rules,
      rated: terms.rated ? 1 : 0,
      threads: terms.threads ? 1 : 0,
      phase: tournament.phase,
      cancellation: tournament.cancellation,
      incidents: JSON.stringify(tournament.incidents),
      due_at: tournament.dueAt,
      starts_at: tournament.start?.at ?? null,
      zone_assumed: tournament.start?.zoneAssumed ? 1 : 0,
      started_at: tournament.startedAt,
      created_at: tournament.createdAt,
    },
    entrants: tournament.entrants.map(({ person, lot, medal }, seed) => ({
      tournament_id: id,
      seed,
      user_id: person?.userId ?? null,
      name: person?.name ?? null,
      username: person?.username ?? null,
      language: person?.language ?? null,
      lot,
      medal,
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
