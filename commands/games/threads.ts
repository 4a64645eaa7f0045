import type { Asker } from '../../src/discord/command.js';
import type { Thread } from '../../src/games/game.js';
import { liveRowsIn } from '../../src/games/queries.js';
import type { Room } from '../../src/games/start.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { scopeOf } from '../../src/store/place.js';

/** Which games get a thread of their own. `asked` is the challenger's wish, or null to leave it to the server. */
export async function roomFor(
  { deps, place }: Asker,
  asked: boolean | null,
  against: 'person' | 'computer',
): Promise<Room> {
  const { threads: setting } = await defaultsOf(deps, place.guildId);
  const isCrowded = async (): Promise<boolean> =>
    (await liveRowsIn(deps.db, scopeOf(place), place.channelId)).some((row) => row.computer_side === null);
  const wantsOne =
    against === 'person' && setting !== 'never' && (setting === 'always' || (await isCrowded()));
  const thread = (isWanted: boolean): Thread =>
    place.threads === 'impossible' || !isWanted ? 'none' : place.threads === 'allowed' ? 'wanted' : 'refused';
  return { place, first: thread(asked ?? wantsOne), second: thread(asked ?? setting !== 'never') };
}
