import type { Command, Context, Handled } from '../../src/discord/command.js';
import { gameToWatch } from '../../src/games/find.js';
import { isFollowing } from '../../src/games/following.js';
import { sideOf, type SeatedGame } from '../../src/games/game.js';
import { isLive } from '../../src/games/paces.js';
import { isAcrossServers } from '../../src/games/venues.js';
import { boardControl, ownBoardControl, textBoardControl } from './controls.js';
import { facingSide } from './messages/board-scene.js';
import { isHere, showGame, watchGame } from './showing.js';
import { inLiveGame, onGame } from './which-game.js';

/** In a slow game, the player whom the channel's board faces brings it down for everyone. Anyone else gets a private board. */
async function showBoard(context: Context, game: SeatedGame, asText = false): Handled {
  const side = sideOf(game, context.person.userId);
  const playsInChannel =
    side === facingSide(game) && !game.ending && !isLive(game.pace) && !isFollowing(game, side);
  if ((playsInChannel || (side && isAcrossServers(game) && !game.ending)) && isHere(context, game) && !asText)
    return showGame(context, game);
  return watchGame(context, game, { display: asText ? 'text' : undefined });
}

export const board: Command = {
  path: 'mraha board',
  options: [{ name: 'text', type: 'boolean' }],
  run: inLiveGame(
    (context, game, options) => showBoard(context, game, options.getBoolean('text') ?? false),
    ({ id }, options) => (options.getBoolean('text') ? textBoardControl : boardControl)({ game: id }),
    { otherwise: ({ deps, place, person }) => gameToWatch(deps, place, person.userId) },
  ),
  controls: [
    onGame(boardControl, (context, game) => showBoard(context, game)),
    onGame(ownBoardControl, (context, game) => watchGame(context, game)),
    onGame(textBoardControl, (context, game) => showBoard(context, game, true)),
  ],
};
