import type { Command, Context, Handled } from '../../src/discord/command.js';
import { gameToWatch } from '../../src/games/find.js';
import { sideOf, type SeatedGame } from '../../src/games/game.js';
import { boardControl, textBoardControl } from './controls.js';
import { facingSide } from './messages/board-scene.js';
import { isHere, showGame, watchGame } from './showing.js';
import { inLiveGame, onGame } from './which-game.js';

/** The player whom the board faces brings it down for everyone. Anyone else gets a private board. */
async function showBoard(context: Context, game: SeatedGame, asText = false): Handled {
  const isFaced = sideOf(game, context.person.userId) === facingSide(game) && !game.ending;
  if (isFaced && isHere(context, game) && !asText) return showGame(context, game);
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
    onGame(textBoardControl, (context, game) => showBoard(context, game, true)),
  ],
};
