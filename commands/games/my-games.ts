import { on, type Asker, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { inPrivate, later, privately } from '../../src/discord/reply.js';
import { liveGamesOf, untoldGamesOf } from '../../src/games/find.js';
import { sideOf } from '../../src/games/game.js';
import { noteVisit } from '../../src/games/shown.js';
import { isAcrossServers, placeFor } from '../../src/games/venues.js';
import { scopeOf } from '../../src/store/place.js';
import { takeUpControl } from '../lobby/controls.js';
import { pageRows } from '../shared/pages.js';
import { myGamesControl, resignControl } from './controls.js';
import { gameLines } from './game-line.js';
import { boardView } from './messages/board-view.js';
import { isHere } from './showing.js';

const PAGE = 5;
const UNANNOUNCED_SHOWN = 3;

async function showGames(context: Context, page: number): Handled {
  const { deps, person, t } = context;
  const { userId } = person;
  const live = await liveGamesOf(deps, userId);
  const unannounced = await untoldGamesOf(deps, userId, UNANNOUNCED_SHOWN);
  const shown = live.slice(page * PAGE, (page + 1) * PAGE);
  const first = page * PAGE + 1;
  const list = inPrivate({
    lines: [
      t('games-title', { count: live.length }),
      ...(await gameLines(context, shown, userId, first)),
      unannounced.length > 0 && t('games-unannounced'),
      ...(await gameLines(context, unannounced, userId)),
    ],
    rows: [
      ...buttonRows(
        shown.map(
          (game, index) =>
            isAcrossServers(game) &&
            !isHere(context, game) &&
            button(
              t('button-take-up', { number: first + index }),
              takeUpControl({ game: game.id }),
              'primary',
            ),
        ),
      ),
      ...buttonRows(
        shown.map(({ id }, index) =>
          button(t('button-resign-game', { number: first + index }), resignControl({ game: id })),
        ),
      ),
      ...pageRows(
        (to) => myGamesControl({ page: to }),
        { page, hasMore: live.length > (page + 1) * PAGE },
        t,
      ),
    ],
  });
  return [list, ...unannounced.map((game) => later(() => noteVisit(deps, game, person)))];
}

/** The result of one of the user's games in this server, whose own channel could not be told. */
export async function tellMissedResult({ deps, place, person, t }: Asker): Handled {
  const untold = await untoldGamesOf(deps, person.userId, UNANNOUNCED_SHOWN);
  const game = untold.find((each) => scopeOf(placeFor(each, person.userId)) === scopeOf(place));
  if (!game) return undefined;
  return [
    privately(boardView(game, { reader: 'own', side: sideOf(game, person.userId)!, t }, deps.now())),
    later(() => noteVisit(deps, game, person)),
  ];
}

export const games: Command = {
  path: 'mraha me games',
  run: (context) => showGames(context, 0),
  controls: [on(myGamesControl, (context, { page }) => showGames(context, page))],
};
