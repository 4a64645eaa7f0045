/** Games whose stored row cannot be read. Their data is kept, and all that their players can do is close them. */
import type { Dependencies } from '../dependencies.js';
import type { Database } from '../store/schema.js';
import { tryChange } from './change.js';
import { everyLiveGame } from './find.js';
import type { SeatedGame } from './game.js';

/** Takes a damaged game off the clock, and tells its players. True for the one caller that did so. */
export async function setAside(deps: Dependencies, game: SeatedGame): Promise<boolean> {
  const stopped = await tryChange(deps, game, (current) =>
    current.damage && current.clock.state !== 'off' ? { ...current, clock: { state: 'off' } } : undefined,
  );
  return stopped !== undefined;
}

/** Replays every live game, so it also finds those that nobody has touched since they were damaged. */
export async function findDamagedGames(db: Database): Promise<SeatedGame[]> {
  const damaged: SeatedGame[] = [];
  for await (const game of everyLiveGame(db)) if (game.damage) damaged.push(game);
  return damaged;
}
