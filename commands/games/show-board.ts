import type { Command, Context, Handled } from '../../src/discord/command.js';
import { MENU_LENGTH, menuRows, type Row } from '../../src/discord/components.js';
import { gameToWatch, liveGamesIn } from '../../src/games/find.js';
import { sideOf, type SeatedGame } from '../../src/games/game.js';
import { currentPosition } from '../../src/rules/index.js';
import { boardControl, textBoardControl } from './controls.js';
import { facingSide } from './messages/board-scene.js';
import { playersLine } from './messages/board-words.js';
import { gameLabel } from './messages/names.js';
import { isHere, showPrivately, showPublicly } from './showing.js';
import { inGameInView, onGame } from './which-game.js';

const GAMES_LISTED = MENU_LENGTH;

/** The live games of the channel and its threads, if there is another to watch. */
async function gamesMenu({ deps, place, t }: Context, shown: SeatedGame, asText: boolean): Promise<Row[]> {
  const games = await liveGamesIn(deps, place, GAMES_LISTED);
  if (games.every(({ id }) => id === shown.id)) return [];
  const items = games.map((game) => ({
    label: gameLabel(game, t),
    description: t('board-other-game', {
      rules: t(`rules-${currentPosition(game.history).rules}`),
      turns: game.history.turns.length,
    }),
    target: (asText ? textBoardControl : boardControl)({ game: game.id }),
    default: game.id === shown.id,
  }));
  return menuRows(t('board-other-games'), items);
}

/** The player whom the board faces brings it down for everyone. Anyone else gets a private copy. */
async function showBoard(context: Context, game: SeatedGame, asText = false): Handled {
  const { person, t } = context;
  const side = sideOf(game, person.userId);
  const isFaced = side === facingSide(game) && !game.ending;
  if (isFaced && isHere(context, game) && !asText) return showPublicly(context, game);
  // The moves may fill the message's five rows.
  const rows = isFaced ? [] : await gamesMenu(context, game, asText);
  return showPrivately(context, game, {
    lines: [!side && `-# ${playersLine(game, t)}`],
    rows,
    ...(asText && { display: 'text' }),
  });
}

export const board: Command = {
  path: 'mraha board',
  options: [{ name: 'text', type: 'boolean' }],
  run: inGameInView(
    (context, game, options) => showBoard(context, game, options.getBoolean('text') ?? false),
    ({ id }, options) => (options.getBoolean('text') ? textBoardControl : boardControl)({ game: id }),
    ({ deps, place, person }) => gameToWatch(deps, place, person.userId),
  ),
  controls: [
    onGame(boardControl, (context, game) => showBoard(context, game)),
    onGame(textBoardControl, (context, game) => showBoard(context, game, true)),
  ],
};
