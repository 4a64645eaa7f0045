/** Games whose stored row cannot be read. Their data is kept, and all that their players can do is close them. */
import type { Dependencies } from '../dependencies.js';
import type { Database } from '../store/schema.js';
import { tryChange } from './change.js';
import { sessionOf } from './game-row.js';
import type { Session } from './game.js';
import { liveGamesAfter } from './queries.js';

const PAGE = 500;

/** Takes a damaged game off the clock, and tells its players. True for the one caller that did so. */
export async function setAside(deps: Dependencies, session: Session): Promise<boolean> {
  const stopped = await tryChange(deps, session, (current) =>
    current.damage && current.clock ? { ...current, clock: null } : undefined,
  );
  return stopped !== undefined;
}

/** Replays every live game, so it also finds those that nobody has touched since they were damaged. */
export async function findDamagedGames(db: Database): Promise<Session[]> {
  const damaged: Session[] = [];
  for (let rows = await liveGamesAfter(db, '', PAGE); rows.length > 0;) {
    damaged.push(...rows.map(sessionOf).filter(({ damage }) => damage));
    rows = await liveGamesAfter(db, rows.at(-1)!.id, PAGE);
  }
  return damaged;
}
