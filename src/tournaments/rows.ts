import type { Pace } from '../games/paces.js';
import { placeColumns, placeOf } from '../store/place.js';
import type { EntrantRow } from '../store/tournament-schema.js';
import type { TournamentRows } from './queries.js';
import type { Entrant, Incident, Tournament } from './tournament.js';

function entrantOf({ user_id: userId, language, name, username, lot, medal }: EntrantRow): Entrant {
  return { person: userId === null ? null : { userId, language: language!, name, username }, lot, medal };
}

export function tournamentOf({ row, entrants, games }: TournamentRows): Tournament {
  return {
    id: row.id,
    version: row.version,
    place: placeOf(row),
    organiserId: row.organiser_id,
    language: row.language,
    terms: {
      name: row.name,
      format: row.format,
      games: row.best_of,
      pace: row.pace as Pace,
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
    incidents: JSON.parse(row.incidents) as Incident[],
    dueAt: row.due_at,
    start: row.starts_at === null ? null : { at: row.starts_at, zoneAssumed: row.zone_assumed === 1 },
    startedAt: row.started_at,
    createdAt: row.created_at,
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
