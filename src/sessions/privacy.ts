import { finishedGamesOf, liveGamesOf } from '../store/games.js';
import { erasePerson, personalRows } from '../store/personal-data.js';
import type { GameRow } from '../store/schema.js';
import type { Club } from './club.js';
import { liveSessionsOf } from './find.js';
import { resign } from './play.js';
import { ratingChangesOf } from './session-row.js';

/** Straight from the row, since replaying years of games would hold up every other player. */
function gameData(row: GameRow, userId: string): object {
  const side = row.south_id === userId ? 'south' : 'north';
  const { id, guild_id, channel_id, rules, start, turns, pending, level, pace, rated, winner, termination } =
    row;
  return {
    ...{ id, guild_id, channel_id, rules, start, turns, pending, level, pace, rated, winner, termination },
    side,
    language: row[`${side}_language`],
    acted_at: row[`${side}_acted_at`],
    created_at: row.created_at,
    ended_at: row.ended_at,
    rating_change: row.rating_changes && ratingChangesOf(row.rating_changes)[side],
  };
}

/** All that is stored about a user, ready to be written as JSON. An opponent's id is theirs, and left out. */
export async function personalData({ db }: Club, userId: string): Promise<object> {
  const games = [...(await liveGamesOf(db, userId)), ...(await finishedGamesOf(db, userId, {}))];
  const { challenges, ...rows } = await personalRows(db, userId);
  const own = (id: string): string | null => (id === userId ? id : null);
  return {
    userId,
    ...rows,
    challenges: challenges.map((row) => ({
      ...row,
      challenger_id: own(row.challenger_id),
      opponent_id: own(row.opponent_id),
    })),
    games: games.map((row) => gameData(row, userId)),
  };
}

/** Resigns the user's live games, then erases them. Opponents keep their games, against nobody. */
export async function forget(club: Club, userId: string): Promise<void> {
  do {
    for (const session of await liveSessionsOf(club, userId)) await resign(club, session, userId);
  } while (!(await erasePerson(club.db, userId)));
}
