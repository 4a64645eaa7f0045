import { userMention } from 'discord.js';
import type { Dependencies } from '../../../src/dependencies.js';
import { MENU_LENGTH, menuRows, type Row } from '../../../src/discord/components.js';
import type { WordedView } from '../../../src/discord/message.js';
import type { Drawer, News } from '../../../src/discord/outbound/news.js';
import { tryChange } from '../../../src/games/change.js';
import { gameOfRow, seatsOfRow } from '../../../src/games/game-row.js';
import { computerSide, sideOf, sideToMove, type SeatedGame } from '../../../src/games/game.js';
import { gameRowById, watchableRowsIn } from '../../../src/games/queries.js';
import { cardOf, readScreen, type Screen } from '../../../src/games/screens.js';
import { withBoardShown } from '../../../src/games/shown.js';
import { leaveClosedThread, moveToThread } from '../../../src/games/start.js';
import { translator, type Translate } from '../../../src/language/translate.js';
import { boardDisplay, displayOf, type Display } from '../../../src/players/preferences.js';
import { SIDES } from '../../../src/rules/index.js';
import { outboxRow } from '../../../src/store/outbox.js';
import type { Place } from '../../../src/store/place.js';
import type { GameRow } from '../../../src/store/schema.js';
import { boardControl, textBoardControl } from '../controls.js';
import { facingSide } from './board-scene.js';
import { boardView } from './board-view.js';
import { playersLine } from './board-words.js';
import { threadName } from './match-lines.js';
import { gameLabel, languageFor, seatName } from './names.js';

/** Draws a game's board for each of its screens, and records that the player to move has been shown it. */

/** A stored line names sides, so that erasing a player has nothing to find in it. */
function withSides(line: string, { seats }: SeatedGame): string {
  return SIDES.reduce((text, side) => {
    const seat = seats[side];
    return seat.kind === 'person' ? text.replaceAll(userMention(seat.userId), userMention(side)) : text;
  }, line);
}

/** What is left of a board once a newer one is out. The game is not replayed for this. */
function shrunkenBoard(row: GameRow, screen: Screen, summary: string | null): News {
  const seats = seatsOfRow(row);
  const t =
    screen.kind === 'copy'
      ? translator(screen.language)
      : languageFor({ seats }, screen.kind === 'own' ? screen.side : 'south');
  const line = SIDES.reduce(
    (text, side) => text.replaceAll(userMention(side), seatName(seats[side], t)),
    summary ?? t('board-earlier'),
  );
  return { view: { t, lines: [line] }, method: screen.kind === 'channel' ? 'edit-only' : 'private' };
}

function markShown(drawn: SeatedGame, drawnAt: number): NonNullable<News['onShown']> {
  return async (deps, { at: shownAt, onlyTo }) => {
    if (onlyTo && !computerSide(drawn) && sideOf(drawn, onlyTo) !== sideToMove(drawn)) return;
    await tryChange(deps, drawn, (game) =>
      withBoardShown(game, drawn, { drawnAt, shownAt, isPrivate: onlyTo !== undefined }, deps.now()),
    );
  };
}

async function threadOf(deps: Dependencies, game: SeatedGame, t: Translate): Promise<News['thread']> {
  return {
    name: game.match ? threadName(game, game.match, t) : gameLabel(game, t),
    messageId: (await outboxRow(deps.db, cardOf(game)))?.message_id ?? null,
    memberIds: Object.values(game.seats).flatMap((seat) => (seat.kind === 'person' ? [seat.userId] : [])),
    canWait: game.match !== undefined,
    onOpened: (opening) => moveToThread(deps, game, opening),
  };
}

async function channelBoard(deps: Dependencies, game: SeatedGame): Promise<News> {
  const display = await boardDisplay(deps, game);
  const drawnAt = deps.now();
  const view = { display, ...boardView(game, drawnAt) };
  const isAgainstComputer = computerSide(game) !== undefined;
  return {
    view,
    method:
      game.ending?.reason === 'channel-gone' ? 'wait' : isAgainstComputer ? 'edit-while-recent' : 'post',
    mayRewriteClicked: game.pending !== null,
    isForOneUser: isAgainstComputer,
    // A question asked in place must not wipe the turn before it out of the channel's history.
    summarise: (rewritten) => (game.pending && rewritten) || withSides(view.line, game),
    onShown: markShown(game, drawnAt),
    onLost: (within) => leaveClosedThread(within, game),
    thread: game.thread === 'wanted' && !game.ending ? await threadOf(deps, game, view.t) : undefined,
  };
}

/** The other live games of the channel and its threads, if there is one to watch. */
async function otherGames(
  { db }: Dependencies,
  shown: SeatedGame,
  place: Place,
  view: WordedView,
): Promise<Row[]> {
  const { t, display } = view;
  const rows = (await watchableRowsIn(db, place)).slice(0, MENU_LENGTH);
  if (rows.every(({ id }) => id === shown.id)) return [];
  const items = rows.map((row) => ({
    label: gameLabel({ seats: seatsOfRow(row) }, t),
    description: t('board-other-game', {
      rules: t(`rules-${row.rules}`),
      turns: row.turns.match(/\S+/g)?.length ?? 0,
    }),
    target: (display === 'text' ? textBoardControl : boardControl)({ game: row.id }),
    default: row.id === shown.id,
  }));
  return menuRows(t('board-other-games'), items);
}

/** Only the player whom the board faces gets its moves: from the other side, the arrows on the buttons would be wrong. */
async function privateBoard(
  deps: Dependencies,
  game: SeatedGame,
  screen: Exclude<Screen, { kind: 'channel' }>,
  place: Place,
): Promise<News> {
  const side = screen.kind === 'own' ? screen.side : undefined;
  const seat = side && game.seats[side];
  const t = screen.kind === 'copy' ? translator(screen.language) : languageFor(game, screen.side);
  const display = (screen.display ??
    (seat?.kind === 'person' ? await displayOf(deps, seat.userId) : undefined)) as Display | undefined;
  const isFaced = side === facingSide(game);
  const drawnAt = deps.now();
  const view = {
    display,
    ...boardView(game, drawnAt, { t, onlooker: isFaced ? undefined : (side ?? 'south') }),
  };
  const rows = [
    ...(view.rows ?? []),
    ...(isFaced && !game.ending ? [] : await otherGames(deps, game, place, view)),
  ];
  return {
    view: { ...view, lines: [!side && `-# ${playersLine(game, t)}`, ...view.lines], rows, ping: [] },
    method: 'private',
    isFinal: game.ending !== null,
    // Only a board that the player has just asked for is known to be on their screen.
    onShown: async (within, shown) => {
      if (isFaced && shown.isAnswer && game.thread !== 'wanted')
        await markShown(game, drawnAt)(within, shown);
    },
  };
}

export const drawBoard: Drawer = async (deps, id, { screen: name, place, outdated }) => {
  const row = await gameRowById(deps.db, id);
  const screen = readScreen(name);
  if (!row || outdated) return row && shrunkenBoard(row, screen, outdated!.summary);
  const game = gameOfRow(row);
  return screen.kind === 'channel' ? channelBoard(deps, game) : privateBoard(deps, game, screen, place);
};
