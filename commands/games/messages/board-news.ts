import { userMention } from 'discord.js';
import type { Dependencies } from '../../../src/dependencies.js';
import { MENU_LENGTH, menuRows, type Row } from '../../../src/discord/components.js';
import type { WordedView } from '../../../src/discord/message.js';
import type { Drawer, News } from '../../../src/discord/outbound/news.js';
import { tryChange } from '../../../src/games/change.js';
import { isForSpectators } from '../../../src/games/following.js';
import { gameOfRow, seatsOfRow } from '../../../src/games/game-row.js';
import { computerSide, sideOf, sideToMove, type SeatedGame } from '../../../src/games/game.js';
import { gameRowById, watchableRowsIn } from '../../../src/games/queries.js';
import { cardOf, readScreen, type Screen } from '../../../src/games/screens.js';
import { loseOwnBoard, withBoardShown } from '../../../src/games/shown.js';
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
import { afterResult } from './result.js';

/** Draws a game's board for each of its screens, and records that the player to move has been shown it. */

/** What is left of a board once a newer one is out. The game is not replayed for this. */
function shrunkenBoard(row: GameRow, screen: Screen, summary: string | null): News {
  const seats = seatsOfRow(row);
  const t =
    screen.kind === 'copy'
      ? translator(screen.language)
      : languageFor({ seats }, screen.kind === 'own' ? screen.side : 'south');
  const line = SIDES.reduce(
    (text, side) => text.replaceAll(userMention(side), () => seatName(seats[side], t)),
    summary ?? t('board-earlier'),
  );
  return { view: { t, lines: [line] }, method: screen.kind === 'channel' ? 'edit-only' : 'private' };
}

function markShown(drawn: SeatedGame, drawnAt: number, isPrivate: boolean): NonNullable<News['onShown']> {
  return async (deps, { at: shownAt, onlyTo, isAnswer }) => {
    if (onlyTo && !computerSide(drawn) && sideOf(drawn, onlyTo) !== sideToMove(drawn)) return;
    const showing = {
      drawnAt,
      shownAt,
      isPrivate: isPrivate || onlyTo !== undefined,
      isSilent: isPrivate && !isAnswer,
    };
    await tryChange(deps, drawn, (game) => withBoardShown(game, drawn, showing, deps.now()));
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

/** Discord allows about five edits in five seconds in a channel. */
const BETWEEN_EDITS = 1200;

async function channelBoard(deps: Dependencies, game: SeatedGame): Promise<News> {
  const isWatched = isForSpectators(game);
  const side = isWatched ? 'south' : facingSide(game);
  const t = languageFor(game, side);
  const display = isWatched ? undefined : await boardDisplay(deps, game);
  const result = await afterResult(deps, game, SIDES, t);
  const drawnAt = deps.now();
  const reader = isWatched ? 'spectators' : 'called';
  const view = {
    display,
    ...boardView(game, { reader, side, t, calls: !isWatched, result }, drawnAt),
  };
  const isAgainstComputer = computerSide(game) !== undefined;
  const toCall = isAgainstComputer ? 'edit-while-recent' : 'post';
  return {
    view,
    method: game.ending?.reason === 'channel-gone' ? 'wait' : isWatched ? 'edit' : toCall,
    pause: isWatched && !game.ending ? BETWEEN_EDITS : undefined,
    mayRewriteClicked: game.pending !== null,
    isForOneUser: isAgainstComputer,
    // A question asked in place must not wipe the turn before it out of the channel's history.
    summarise: (rewritten) => (game.pending && rewritten) || view.summary(),
    onShown: isWatched ? undefined : markShown(game, drawnAt, false),
    onLost: (within) => leaveClosedThread(within, game),
    thread: game.thread === 'wanted' && !game.ending ? await threadOf(deps, game, t) : undefined,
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

async function ownBoard(
  deps: Dependencies,
  game: SeatedGame,
  { side, display: asked }: Screen & { kind: 'own' },
): Promise<News> {
  const seat = game.seats[side];
  const display =
    (asked as Display) ?? (seat.kind === 'person' ? await displayOf(deps, seat.userId) : undefined);
  const t = languageFor(game, side);
  const result = await afterResult(deps, game, [side], t);
  const drawnAt = deps.now();
  const view = boardView(game, { reader: 'own', side, t, result }, drawnAt);
  const startsClock = side === facingSide(game) && game.thread !== 'wanted';
  return {
    view: { ...view, display },
    method: 'private',
    isFinal: game.ending !== null,
    onShown: async (within, shown) => {
      if (startsClock && (shown.isAnswer || !asked)) await markShown(game, drawnAt, true)(within, shown);
    },
    onLost: asked ? undefined : (within) => loseOwnBoard(within, game, side),
  };
}

async function copy(
  deps: Dependencies,
  game: SeatedGame,
  screen: Screen & { kind: 'copy' },
  place: Place,
): Promise<News> {
  const t = translator(screen.language);
  const result = await afterResult(deps, game, [], t);
  const view = {
    display: screen.display as Display,
    ...boardView(game, { reader: 'spectators', side: 'south', t, result }, deps.now()),
  };
  const rows = [...(result?.rows ?? []), ...(await otherGames(deps, game, place, view))];
  return {
    view: { ...view, lines: [game.revision > 0 && `-# ${playersLine(game, t)}`, ...view.lines], rows },
    method: 'private',
    pause: game.ending ? undefined : BETWEEN_EDITS,
    isFinal: game.ending !== null,
  };
}

export const drawBoard: Drawer = async (deps, id, { screen: name, place, outdated }) => {
  const row = await gameRowById(deps.db, id);
  const screen = readScreen(name);
  if (!row || outdated) return row && shrunkenBoard(row, screen, outdated!.summary);
  const game = gameOfRow(row);
  if (screen.kind === 'channel') return channelBoard(deps, game);
  return screen.kind === 'own' ? ownBoard(deps, game, screen) : copy(deps, game, screen, place);
};
