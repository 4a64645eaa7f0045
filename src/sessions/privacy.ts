import { erasePerson, personalRows } from '../store/personal-data.js';
import type { Dependencies } from '../dependencies.js';
import { liveSessionsOf } from './find.js';
import { resign } from './play.js';
import { ratingChangesOf } from './session-row.js';

/** All that is stored about a user, ready to be written as JSON. An opponent's id is theirs, and left out. */
export async function personalData({ db }: Dependencies, userId: string): Promise<object> {
  const { challenges, games, ...rows } = await personalRows(db, userId);
  const own = (id: string): string | null => (id === userId ? id : null);
  return {
    userId,
    ...rows,
    challenges: challenges.map((row) => ({
      ...row,
      challenger_id: own(row.challenger_id),
      opponent_id: own(row.opponent_id),
    })),
    // Straight from the rows, since replaying years of games would hold up every other player.
    games: games.map(({ rating_changes: changes, ...game }) => ({
      ...game,
      rating_change: changes && ratingChangesOf(changes)[game.side],
    })),
  };
}

/** Resigns the user's live games, then erases them. Opponents keep their games, against nobody. */
export async function forget(deps: Dependencies, userId: string): Promise<void> {
  do {
    for (const session of await liveSessionsOf(deps, userId)) await resign(deps, session, userId);
  } while (!(await erasePerson(deps.db, userId)));
}
