import { createHash } from 'node:crypto';
import type { Dependencies } from '../dependencies.js';
import { liveGamesOf } from '../games/find.js';
import type { SeatedGame } from '../games/game.js';
import { StillPlaying } from '../games/personal-data.js';
import { resign } from '../games/play.js';
import { playerById } from './queries.js';

/** All that the features store about a user, ready to be written as JSON. */
export async function personalData(deps: Dependencies, userId: string): Promise<object> {
  const data = { userId };
  for (const { exportPerson } of deps.features) Object.assign(data, await exportPerson?.(deps, userId));
  return data;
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
 * Resigns the user's live games, then has every feature erase the user, in one transaction. Returns false, with
 * nothing erased, if the user has a live game that the prompt did not warn of. `warned` is the prompt's digest.
 */
export async function forget(
  deps: Dependencies,
  userId: string,
  warned: string | undefined,
): Promise<boolean> {
  const live = await liveGamesOf(deps, userId);
  if (live.length > 0 && digestOf(live) !== warned) return false;
  for (const game of live) await resign(deps, game, userId);
  try {
    await deps.db.transaction().execute(async (db) => {
      for (const { erasePerson } of deps.features) await erasePerson?.({ ...deps, db }, userId);
    });
    return true;
  } catch (error) {
    if (error instanceof StillPlaying) return false;
    throw error;
  }
}

/** The players feature's own part of `personalData`. */
export async function exportPlayer({ db }: Dependencies, userId: string): Promise<Record<string, unknown>> {
  return {
    player: await playerById(db, userId),
    ratings: await db.selectFrom('ratings').selectAll().where('user_id', '=', userId).execute(),
  };
}

export async function erasePlayer({ db }: Dependencies, userId: string): Promise<void> {
  for (const table of ['ratings', 'players'] as const)
    await db.deleteFrom(table).where('user_id', '=', userId).execute();
}
