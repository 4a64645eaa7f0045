/** What becomes of a game when its thread opens, or its place is lost. */
import type { Dependencies } from '../dependencies.js';
import { accept, SIDES, type Side } from '../rules/index.js';
import { outboxRow, swapRow } from '../store/outbox.js';
import { placeOf } from '../store/place.js';
import { changeGame, tryChange } from './change.js';
import { waitsUntil } from './clock.js';
import { withActivity } from './following.js';
import { gameOfRow } from './game-row.js';
import { sideToMove, withEnding, type Person, type SeatedGame, type Venue } from './game.js';
import { playingSide } from './play.js';
import { liveRowsIn } from './queries.js';
import { downtimeAt } from './referee/outages.js';
import type { Attempt } from './refusals.js';
import { publicBoardOf } from './screens.js';
import { withClock } from './timing.js';
import { isAcrossServers, isWithin, placeFor, venueOf, withVenue } from './venues.js';

/** Moves a venue into the thread opened for it or, with none, leaves the game to be played in its channel. */
export async function moveToThread(
  deps: Dependencies,
  game: SeatedGame,
  side: Side | undefined,
  opening: { readonly threadId: string } | { readonly isForbidden: boolean },
): Promise<void> {
  await tryChange(deps, game, (current) => {
    const { place, thread } = venueOf(current, side);
    if (thread !== 'wanted') return undefined;
    if ('isForbidden' in opening)
      return withVenue(current, side, { place, thread: opening.isForbidden ? 'refused' : 'none' });
    const inThread = { ...place, channelId: opening.threadId, parentId: place.channelId };
    return withVenue(current, side, { place: inThread, thread: 'opened' });
  });
}

/** A tournament must not wait for a thread that is locked, or closed to the bot, so its game goes on in the channel. */
export async function leaveClosedThread(deps: Dependencies, game: SeatedGame): Promise<void> {
  await tryChange(deps, game, (current) => {
    const { match, ending, place } = current;
    if (!match || ending || current.thread !== 'opened') return undefined;
    return { ...current, thread: 'refused', place: { ...place, channelId: place.parentId!, parentId: null } };
  });
}

/** In a game across servers, the bot cannot post a board in one side's channel. If that side is to move, its clock waits. */
export async function loseVenue(deps: Dependencies, game: SeatedGame, side: Side): Promise<void> {
  const { channelId } = venueOf(game, side).place;
  await tryChange(deps, game, (current) => {
    const hasLeft = venueOf(current, side).place.channelId !== channelId;
    if (hasLeft || side !== sideToMove(current) || waitsUntil(current.clock)) return undefined;
    return withClock(current, { kind: 'board-lost', why: 'unreachable', lost: 0 }, deps.now());
  });
}

/** Brings a player's side of a game across servers to another place, with any time that the old one has been down. */
export async function takeUp(
  deps: Dependencies,
  game: SeatedGame,
  person: Person,
  venue: Venue,
): Promise<Attempt<SeatedGame>> {
  const lost = await downtimeAt(deps, placeFor(game, person.userId));
  return changeGame(deps, game, (current) => {
    const side = playingSide(current, person.userId);
    if (!side.ok) return side;
    const moved = withVenue(withActivity(current, side.value, person, deps.now()), side.value, venue);
    const wasCharged = lost > 0 && side.value === sideToMove(current);
    return accept(wasCharged ? withClock(moved, { kind: 'outage', lost }, deps.now()) : moved);
  });
}

/** The bot has lost a server, or one channel and its threads. Games there are called off, unless they are across servers. */
export async function closeGamesIn(deps: Dependencies, scope: string, channelId?: string): Promise<void> {
  for (const game of (await liveRowsIn(deps.db, scope, channelId)).map(gameOfRow)) {
    if (!isAcrossServers(game))
      await tryChange(deps, game, (current) =>
        current.ending
          ? undefined
          : withEnding(current, { winner: null, reason: 'channel-gone' }, deps.now()),
      );
    else
      for (const side of SIDES) {
        const row = await outboxRow(deps.db, publicBoardOf(game, side));
        if (row?.scope !== scope || (channelId && !isWithin(placeOf(row), channelId))) continue;
        // A token may still edit the old board, whose buttons no longer work. Such an edit must not start a clock.
        await swapRow(deps.db, row, { message_id: null });
        await loseVenue(deps, game, side);
      }
  }
}
