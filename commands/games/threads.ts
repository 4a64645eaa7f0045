/** Which games get a thread of their own. */
import type { Dependencies } from '../../src/dependencies.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { scopeOf, type Place } from '../../src/store/place.js';
import { tryChange } from '../../src/games/change.js';
import type { SeatedGame } from '../../src/games/game.js';
import { liveRowsIn } from '../../src/games/queries.js';

/** Where someone is acting now. */
export interface CurrentPlace extends Place {
  /** Whether the bot may open a thread there. In a DM, a thread or a forum there can be none. */
  readonly threads: 'allowed' | 'denied' | 'impossible';
}

export interface ThreadCase {
  /** What the challenger asked for; null to leave it to the server. */
  readonly asked: boolean | null;
  readonly betweenPeople: boolean;
  /** Whether one of the players already has a game in the channel itself. */
  readonly isSecondGame: boolean;
}

async function wantsThread(
  deps: Dependencies,
  place: Place,
  { asked, betweenPeople, isSecondGame }: ThreadCase,
): Promise<boolean> {
  if (asked !== null) return asked;
  const { threads } = await defaultsOf(deps, place.guildId);
  if (threads === 'never') return false;
  if (isSecondGame || !betweenPeople) return isSecondGame;
  if (threads === 'always') return true;
  return (await liveRowsIn(deps.db, scopeOf(place), place.channelId)).some(
    (row) => row.computer_side === null,
  );
}

export async function threadFor(
  deps: Dependencies,
  place: CurrentPlace,
  game: ThreadCase,
): Promise<SeatedGame['thread']> {
  if (place.threads === 'impossible' || !(await wantsThread(deps, place, game))) return 'none';
  return place.threads === 'allowed' ? 'wanted' : 'refused';
}

/** Moves a game into the thread opened for it or, with none, leaves it to be played in its channel. */
export async function moveToThread(
  deps: Dependencies,
  game: SeatedGame,
  threadId: string | undefined,
): Promise<void> {
  await tryChange(deps, game, (current) => {
    if (current.thread !== 'wanted') return undefined;
    if (!threadId) return { ...current, thread: 'refused' };
    const place = { ...current.place, channelId: threadId, parentId: current.place.channelId };
    return { ...current, thread: 'opened', place };
  });
}
