import { channelMention } from 'discord.js';
import type { Asker, Context } from '../../src/discord/command.js';
import { isFromPrivateMessage } from '../../src/discord/inbound/answer.js';
import { changed, inPrivate, later, NOTHING, slowly, watch, type Reply } from '../../src/discord/reply.js';
import { gameById } from '../../src/games/find.js';
import { isCalled, isFollowing, isForSpectators } from '../../src/games/following.js';
import { isComputerToMove, sideOf, type SeatedGame } from '../../src/games/game.js';
import { isLive } from '../../src/games/paces.js';
import type { Attempt } from '../../src/games/refusals.js';
import { boardOf, copyFor, publicBoardOf } from '../../src/games/screens.js';
import { noteVisit, openOwnBoard } from '../../src/games/shown.js';
import { isAcrossServers, venueOf } from '../../src/games/venues.js';
import { displayOf, type Display } from '../../src/players/preferences.js';

/** What a handler returns to show a game. */

export function isHere({ place, person }: Asker, game: SeatedGame): boolean {
  const venue = venueOf(game, sideOf(game, person.userId));
  return venue.place.channelId === place.channelId && venue.thread !== 'wanted';
}

/** The user's private board of a game: their own if they play in it, or else a spectator's copy. */
export async function watchGame(
  { deps, person }: Asker,
  game: SeatedGame,
  { lead, display }: { lead?: string; display?: Display } = {},
): Promise<Reply> {
  const side = sideOf(game, person.userId);
  if (!side)
    return watch(
      boardOf(game, copyFor(game, person, display ?? (await displayOf(deps, person.userId)))),
      lead,
    );
  await (display || isAcrossServers(game) ? noteVisit : openOwnBoard)(deps, game, person);
  return watch(boardOf(game, { kind: 'own', side, display }), lead);
}

/** A thread's id is known only once Discord has opened it. */
function sayWhereItBegins({ deps, person, t }: Asker, { id }: SeatedGame): Reply {
  return slowly(async () => {
    const game = await gameById(deps, id);
    if (!game.ok) return game.refusal;
    const { thread, place } = venueOf(game.value, sideOf(game.value, person.userId));
    const key = thread === 'wanted' ? 'game-begins-soon' : 'game-begins-in';
    return inPrivate({ lines: [t(key, { link: channelMention(place.channelId) })] });
  });
}

/** Shows a game that has just been saved: on the user's own board if they have one, and on its channel's. */
export function showGame(context: Context, game: SeatedGame): Reply {
  const { referee, interaction, person, t } = context;
  const side = sideOf(game, person.userId);
  const { place, thread } = venueOf(game, side);
  const where = t(game.ending ? 'game-ended-in' : 'game-goes-on-in', {
    link: channelMention(place.channelId),
  });
  const [inChannel, own] = [publicBoardOf(game, side), boardOf(game, side && { kind: 'own', side })];
  const isPrivateClick = isFromPrivateMessage(interaction);

  function boards(): Reply {
    if (thread === 'wanted' && !game.ending) return changed(inChannel, sayWhereItBegins(context, game));
    // A question is answered where the move was made, and a private board of a game across servers goes on as one.
    const staysPrivate = game.pending || (isAcrossServers(game) && isPrivateClick);
    const receipt = staysPrivate && side ? watch(own, where) : { lines: [where] };
    if (isAcrossServers(game)) return changed(inChannel, isHere(context, game) ? undefined : receipt);
    const isOnOwnBoard =
      side && isFollowing(game, side) && (isPrivateClick || isLive(game.pace) || isForSpectators(game));
    if (!isOnOwnBoard) return changed(inChannel, receipt);
    // An own board that was clicked is rewritten first, unless a call to the opponent is about to bury it. A new own
    // board comes last, so that it is the one on screen.
    const both = [changed(inChannel, NOTHING), watch(own)];
    const isBuried = isLive(game.pace) && !game.ending && isCalled(game);
    return isPrivateClick && !isBuried ? both.reverse() : both;
  }

  return [
    boards(),
    // After a failure the referee finds the computer's turn overdue, and plays it without the usual pause.
    isComputerToMove(game) && later((mishap) => (mishap === 'failed' ? undefined : referee.prompt(game))),
  ];
}

/** The same, or the reason why the game was not saved. */
export function showSaved(context: Context, saved: Attempt<SeatedGame>): Reply {
  return saved.ok ? showGame(context, saved.value) : saved.refusal;
}
