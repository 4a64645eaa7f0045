import { channelMention } from 'discord.js';
import type { Asker } from '../../src/discord/command.js';
import { changed, inPrivate, later, slowly, watch, type Reply } from '../../src/discord/reply.js';
import { gameById } from '../../src/games/find.js';
import { isComputerToMove, sideOf, type SeatedGame } from '../../src/games/game.js';
import type { Attempt } from '../../src/games/refusals.js';
import { boardOf, copyFor } from '../../src/games/screens.js';
import { noteVisit } from '../../src/games/shown.js';
import { displayOf, type Display } from '../../src/players/preferences.js';

/** What a handler returns to show a game. */

export function isHere({ place }: Asker, game: SeatedGame): boolean {
  return game.place.channelId === place.channelId && game.thread !== 'wanted';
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
  await noteVisit(deps, game, person);
  return watch(boardOf(game, { kind: 'own', side, display }), lead);
}

/** A thread's id is known only once Discord has opened it. */
function sayWhereItBegins({ deps, t }: Asker, { id }: SeatedGame): Reply {
  return slowly(async () => {
    const game = await gameById(deps, id);
    if (!game.ok) return game.refusal;
    const { thread, place } = game.value;
    const key = thread === 'wanted' ? 'game-begins-soon' : 'game-begins-in';
    return inPrivate({ lines: [t(key, { link: channelMention(place.channelId) })] });
  });
}

/** Shows a game that has just been saved. If it is played elsewhere, the answer says where. */
export function showGame(asker: Asker, game: SeatedGame): Reply {
  const { referee, person, t } = asker;
  const where = t(game.ending ? 'game-ended-in' : 'game-goes-on-in', {
    link: channelMention(game.place.channelId),
  });
  const side = sideOf(game, person.userId);
  // A question is answered where the move was made.
  const receipt =
    game.pending && side ? watch(boardOf(game, { kind: 'own', side }), where) : { lines: [where] };
  const isNew = game.thread === 'wanted' && !game.ending;
  return [
    changed(boardOf(game), isNew ? sayWhereItBegins(asker, game) : receipt),
    // After a failure the referee finds the computer's turn overdue, and plays it without the usual pause.
    isComputerToMove(game) && later((mishap) => (mishap === 'failed' ? undefined : referee.prompt(game))),
  ];
}

/** The same, or the reason why the game was not saved. */
export function showSaved(asker: Asker, saved: Attempt<SeatedGame>): Reply {
  return saved.ok ? showGame(asker, saved.value) : saved.refusal;
}
