import type { Database } from '../store/schema.js';
import type { GameOutcome } from '../store/tournament-schema.js';

export async function setGameOutcome(db: Database, gameId: string, outcome: GameOutcome): Promise<void> {
  await db.updateTable('tournament_games').set({ outcome }).where('game_id', '=', gameId).execute();
}

export async function tournamentIdOfGame(db: Database, gameId: string): Promise<string | undefined> {
  const query = db.selectFrom('tournament_games').select('tournament_id').where('game_id', '=', gameId);
  return (await query.executeTakeFirst())?.tournament_id;
}

/** The users of a server who are playing someone at one of these paces, outside this tournament. */
export async function usersPlayingElsewhere(
  db: Database,
  { scope, tournamentId, paces }: { scope: string; tournamentId: string; paces: readonly string[] },
): Promise<string[]> {
  const rows = await db
    .selectFrom('games')
    .leftJoin('tournament_games', 'game_id', 'games.id')
    .select(['south_id', 'north_id'])
    .where('scope', '=', scope)
    .where('ended_at', 'is', null)
    .where('deadline', 'is not', null)
    .where('computer_side', 'is', null)
    .where('pace', 'in', paces)
    .where((is) => is('tournament_id', 'is', null).or('tournament_id', '<>', tournamentId))
    .execute();
  return rows.flatMap((row) => [row.south_id, row.north_id]).filter((id) => id !== null);
}
