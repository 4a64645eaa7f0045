import { createHash } from 'node:crypto';
import type { Dependencies } from '../dependencies.js';
import { liveGamesOf } from '../games/find.js';
import { ratingChangesOf } from '../games/game-row.js';
import type { SeatedGame } from '../games/game.js';
import { resign } from '../games/play.js';
import { erasePerson, personalRows } from './personal-data.js';

/** All that is stored about a user, ready to be written as JSON. An opponent's id and name are theirs, and left out. */
export async function personalData({ db }: Dependencies, userId: string): Promise<object> {
  const { challenges, games, ...rows } = await personalRows(db, userId);
  const own = (id: string): string | null => (id === userId ? id : null);
  return {
    userId,
    ...rows,
    challenges: challenges.map((row) => ({
      ...row,
      ...(row.challenger_id !== userId && { challenger_name: null, challenger_username: null }),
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

function digestOf(games: readonly SeatedGame[]): string | undefined {
  const ids = games.map(({ id }) => id).sort();
  return ids.length === 0 ? undefined : createHash('sha256').update(ids.join()).digest('hex').slice(0, 12);
}

/** The live games that erasing would resign. The digest tells whether they are still the same ones. */
export async function gamesAtStake(
  deps: Dependencies,
  userId: string,
): Promise<{ count: number; digest: string | undefined }> {
  const live = await liveGamesOf(deps, userId);
  return { count: live.length, digest: digestOf(live) };
}

/**
 * Resigns the user's live games, then erases them. Opponents keep their games, against nobody. False, with nothing
 * erased, if they have a game other than those that they were `warned` of.
 */
export async function forget(
  deps: Dependencies,
  userId: string,
  warned: string | undefined,
): Promise<boolean> {
  const live = await liveGamesOf(deps, userId);
  if (live.length > 0 && digestOf(live) !== warned) return false;
  for (const game of live) await resign(deps, game, userId);
  return erasePerson(deps.db, userId, deps.now());
}
