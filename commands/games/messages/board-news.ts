import { userMention } from 'discord.js';
import type { Dependencies } from '../../../src/dependencies.js';
import { MENU_LENGTH, menuRows, type Row } from '../../../src/discord/components.js';
import type { WordedView } from '../../../src/discord/message.js';
import type { Drawer, News } from '../../../src/discord/outbound/news.js';
import { tryChange } from '../../../src/games/change.js';
import { isCalled, isFollowing, isForSpectators } from '../../../src/games/following.js';
import { gameOfRow, seatsOfRow } from '../../../src/games/game-row.js';
import { computerSide, sideOf, sideToMove, type SeatedGame } from '../../../src/games/game.js';
import { leaveClosedThread, loseVenue, moveToThread } from '../../../src/games/moving.js';
import { gameRowById, watchableRowsIn } from '../../../src/games/queries.js';
import { cardOf, readScreen, type Screen } from '../../../src/games/screens.js';
import { loseOwnBoard, withBoardShown } from '../../../src/games/shown.js';
import { isAcrossServers, venueOf } from '../../../src/games/venues.js';
import { translator, type Translate } from '../../../src/language/translate.js';
import { boardDisplay, displayAt, type Display } from '../../../src/players/preferences.js';
import { SIDES, type Side } from '../../../src/rules/index.js';
import { outboxRow } from '../../../src/store/outbox.js';
import type { Place } from '../../../src/store/place.js';
import type { GameRow } from '../../../src/store/schema.js';
import { boardControl, textBoardControl } from '../controls.js';
import { facingSide } from './board-scene.js';
import { boardView, type BoardView } from './board-view.js';
import { playersLine } from './board-words.js';
import { threadName } from './match-lines.js';
import { gameLabel, languageFor, seatName } from './names.js';
import { sidesToPing } from './pings.js';
import { afterResult } from './result.js';

/** Draws a game's board for each of its screens, and records that the player to move has been shown it. */

/** What is left of a board once a newer one is out. The game is not replayed for this. */
function shrunkenBoard(row: GameRow, screen: Screen, summary: string | null): News {
  const seats = seatsOfRow(row);
  const t =
    screen.kind === 'copy'
      ? translator(screen.language)
      : languageFor({ seats }, screen.kind === 'channel' ? 'south' : screen.side);
  const line = SIDES.reduce(
    (text, side) => text.replaceAll(userMention(side), () => seatName(seats[side], t)),
    summary ?? t('board-earlier'),
  );
  return {
    view: { t, lines: [line] },
    method: screen.kind === 'channel' || screen.kind === 'seat' ? 'edit-only' : 'private',
  };
}

/** `isQuiet`: unless it is an answer, the board comes as an edit that calls nobody. */
function markShown(
  drawn: SeatedGame,
  drawnAt: number,
  { isPrivate = false, isQuiet = isPrivate }: { isPrivate?: boolean; isQuiet?: boolean } = {},
): NonNullable<News['onShown']> {
  return async (deps, { at: shownAt, onlyTo, isAnswer }) => {
    if (onlyTo && !computerSide(drawn) && sideOf(drawn, onlyTo) !== sideToMove(drawn)) return;
    const showing = {
      drawnAt,
      shownAt,
      isPrivate: isPrivate || onlyTo !== undefined,
      isSilent: isQuiet && !isAnswer,
    };
    await tryChange(deps, drawn, (game) => withBoardShown(game, drawn, showing, deps.now()));
  };
}

/** The thread that a venue is waiting for, if it is. With a `side`, the thread is that player's alone. */
async function threadOf(
  deps: Dependencies,
  game: SeatedGame,
  t: Translate,
  side?: Side,
): Promise<News['thread']> {
  if (venueOf(game, side).thread !== 'wanted' || game.ending) return undefined;
  const seats = side ? [game.seats[side]] : Object.values(game.seats);
  return {
    name: game.match ? threadName(game, game.match, t) : gameLabel(game, t),
    messageId: (await outboxRow(deps.db, cardOf(game)))?.message_id ?? null,
    memberIds: seats.flatMap((seat) => (seat.kind === 'person' ? [seat.userId] : [])),
    canWait: game.match !== undefined,
    onOpened: (opening) => moveToThread(deps, game, side, opening),
  };
}

/** A question asked in place must not wipe the turn before it out of the channel's history. */
function summariser(game: SeatedGame, view: BoardView): News['summarise'] {
  return (rewritten) => (game.pending && rewritten) || view.summary();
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
    ...boardView(game, { reader, side, t, calls: isWatched ? [] : SIDES, result }, drawnAt),
  };
  const isAgainstComputer = computerSide(game) !== undefined;
  const toCall = isAgainstComputer ? 'edit-while-recent' : 'post';
  return {
    view,
    method: game.ending?.reason === 'channel-gone' ? 'wait' : isWatched ? 'edit' : toCall,
    pause: isWatched && !game.ending ? BETWEEN_EDITS : undefined,
    mayRewriteClicked: game.pending !== null,
    isForOneUser: isAgainstComputer,
    summarise: summariser(game, view),
    onShown: isWatched ? undefined : markShown(game, drawnAt),
    onLost: (within) => leaveClosedThread(within, game),
    thread: await threadOf(deps, game, t),
  };
}

/** In a game across servers, a side's board in its own channel. It is edited in place, unless its player has to be called. */
async function seatBoard(deps: Dependencies, game: SeatedGame, side: Side): Promise<News> {
  const t = languageFor(game, side);
  const display = await displayAt(deps, game, side);
  const result = await afterResult(deps, game, [side], t);
  const drawnAt = deps.now();
  const isToMove = side === sideToMove(game) && !game.ending;
  const isAway = isToMove
    ? isCalled(game)
    : !isFollowing(game, side) && sidesToPing(game, drawnAt).includes(side);
  const viewing = {
    reader: isAway ? 'called' : 'own',
    side,
    t,
    calls: isAway ? [side] : [],
    result,
  } as const;
  const view = { display, ...boardView(game, viewing, drawnAt) };
  return {
    view,
    method: isAway ? 'post' : 'edit',
    mayRewriteClicked: game.pending !== null,
    isForOneUser: true,
    isFinal: game.ending !== null,
    summarise: summariser(game, view),
    onShown: isToMove ? markShown(game, drawnAt, { isQuiet: !isAway }) : undefined,
    onLost: (within) => loseVenue(within, game, side),
    thread: await threadOf(deps, game, t, side),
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
  const display = (asked as Display | undefined) ?? (await displayAt(deps, game, side));
  const t = languageFor(game, side);
  const result = await afterResult(deps, game, [side], t);
  const drawnAt = deps.now();
  const view = boardView(game, { reader: 'own', side, t, result }, drawnAt);
  const startsClock = side === facingSide(game) && venueOf(game, side).thread !== 'wanted';
  // A board in another form, or beside a seat's own screen, is a second board. The game does not wait for it.
  const isMain = !asked && !isAcrossServers(game);
  return {
    view: { ...view, display },
    method: 'private',
    isFinal: game.ending !== null,
    onShown: async (within, shown) => {
      if (startsClock && (shown.isAnswer || isMain))
        await markShown(game, drawnAt, { isPrivate: true })(within, shown);
    },
    onLost: isMain ? (within) => loseOwnBoard(within, game, side) : undefined,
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
  // Nobody's language is left for the board of a player who has been erased.
  if (screen.kind === 'seat')
    return game.seats[screen.side].kind === 'person' ? seatBoard(deps, game, screen.side) : undefined;
  return screen.kind === 'own' ? ownBoard(deps, game, screen) : copy(deps, game, screen, place);
};
