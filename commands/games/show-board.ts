import type { Command, Context, Handled } from '../../src/discord/command.js';
import { MENU_LENGTH, menuRows, type Row } from '../../src/discord/components.js';
import { liveSessionsIn, sessionToWatch } from '../../src/games/find.js';
import { sideOf, type Session } from '../../src/games/game.js';
import { currentPosition } from '../../src/rules/index.js';
import { gameLabel } from '../shared/words.js';
import { boardControl, textBoardControl } from './controls.js';
import { facingSide } from './messages/board-scene.js';
import { playersLine } from './messages/board-words.js';
import { isHere, showPrivately, showPublicly } from './showing.js';
import { inGameInView, onGame } from './which-game.js';

const GAMES_LISTED = MENU_LENGTH;

/** The live games of the channel and its threads, if there is another to watch. */
async function gamesMenu({ deps, place, t }: Context, shown: Session, asText: boolean): Promise<Row[]> {
  const sessions = await liveSessionsIn(deps, place, GAMES_LISTED);
  if (sessions.every(({ id }) => id === shown.id)) return [];
  const items = sessions.map((session) => ({
    label: gameLabel(session, t),
    description: t('board-other-game', {
      rules: t(`rules-${currentPosition(session.game).rules}`),
      turns: session.game.turns.length,
    }),
    target: (asText ? textBoardControl : boardControl)({ game: session.id }),
    default: session.id === shown.id,
  }));
  return menuRows(t('board-other-games'), items);
}

/** The player whom the board faces brings it down for everyone. Anyone else gets a private copy. */
async function showBoard(context: Context, session: Session, asText = false): Handled {
  const { person, t } = context;
  const side = sideOf(session, person.userId);
  const isFaced = side === facingSide(session) && !session.ending;
  if (isFaced && isHere(context, session) && !asText) return showPublicly(context, session);
  // The moves may fill the message's five rows.
  const rows = isFaced ? [] : await gamesMenu(context, session, asText);
  return showPrivately(context, session, {
    lines: [!side && `-# ${playersLine(session, t)}`],
    rows,
    ...(asText && { display: 'text' }),
  });
}

export const board: Command = {
  path: 'mraha board',
  options: [{ name: 'text', type: 'boolean' }],
  run: inGameInView(
    (context, session, options) => showBoard(context, session, options.getBoolean('text') ?? false),
    ({ id }, options) => (options.getBoolean('text') ? textBoardControl : boardControl)({ game: id }),
    ({ deps, place, person }) => sessionToWatch(deps, place, person.userId),
  ),
  controls: [
    onGame(boardControl, (context, session) => showBoard(context, session)),
    onGame(textBoardControl, (context, session) => showBoard(context, session, true)),
  ],
};
