/** The buttons and the menu under the board of a game that is going on. */
import {
  actionMenu,
  blankButton,
  button,
  buttonRows,
  type MenuItem,
  type Row,
} from '../../../src/discord/components.js';
import { computerSide, isComputerToMove, type SeatedGame } from '../../../src/games/game.js';
import { digestOf } from '../../../src/games/record.js';
import { isAcrossServers } from '../../../src/games/venues.js';
import type { Translate } from '../../../src/language/translate.js';
import { currentPosition } from '../../../src/rules/index.js';
import { settingsControl } from '../../players/controls.js';
import { moveRows, nextMoves } from '../../shared/move-buttons.js';
import {
  boardControl,
  hintControl,
  makeOfferControl,
  moveControl,
  ownBoardControl,
  previewControl,
  replayControl,
  resignControl,
} from '../controls.js';
import type { Reader } from './board-words.js';

/** The arguments of a replay of the board as it stands. */
export function latestReplay({ id, revision, history: { turns }, pending }: SeatedGame): {
  game: string;
  revision: number;
  played: number;
  digest: string;
} {
  return {
    game: id,
    revision,
    played: turns.length,
    digest: digestOf(pending ? [...turns, pending] : turns),
  };
}

export function replayItem(game: SeatedGame, t: Translate): MenuItem | false {
  const hasBegun = game.history.turns.length > 0 || game.pending !== null;
  return hasBegun && { label: t('button-replay'), target: replayControl(latestReplay(game)) };
}

function asButtons(items: readonly (MenuItem | false | undefined)[]): Row[] {
  return buttonRows(items.map((item) => item && button(item.label, item.target)));
}

/** The moves of an own board always take this many rows at least, so that its picture stays where it is. */
const STEADY_ROWS = 2;

export function liveRows(game: SeatedGame, reader: Reader, isToMove: boolean, t: Translate): Row[] {
  const { id, revision, pending, match } = game;
  const board = { game: id, revision };
  const replay = replayItem(game, t);
  const ownBoard = !isAcrossServers(game) && { label: t('button-own-board'), target: ownBoardControl(board) };
  if (reader === 'spectators') return asButtons([ownBoard, replay]);
  // Should the computer's reply be lost with the process, this is the player's way back to the game.
  if (reader === 'called' && isComputerToMove(game))
    return asButtons([replay, { label: t('button-board'), target: boardControl(board) }]);

  const position = currentPosition(game.history);
  const moves = isToMove
    ? moveRows(position, nextMoves(position, pending), (move) => moveControl({ ...board, move }), t)
    : [];
  const isAgainstComputer = computerSide(game) !== undefined;
  const tools = [
    replay,
    isToMove && { label: t('button-preview'), target: previewControl(board) },
    isAgainstComputer
      ? isToMove && { label: t('button-hint'), target: hintControl(board) }
      : reader === 'called' && ownBoard,
  ];
  const hasToolRow = reader === 'called' && moves.length <= STEADY_ROWS;
  const menu = actionMenu(t('board-more'), [
    ...(hasToolRow ? [] : tools),
    isAgainstComputer
      ? reader === 'called' && ownBoard
      : { label: t('menu-draw'), target: makeOfferControl({ ...board, kind: 'draw' }) },
    !match &&
      replay && { label: t('menu-takeback'), target: makeOfferControl({ ...board, kind: 'takeback' }) },
    { label: t('button-resign'), target: resignControl(board) },
    { label: t('menu-display'), target: settingsControl({}) },
  ]);
  const spare = reader === 'own' ? Math.max(0, STEADY_ROWS - moves.length) : 0;
  const blanks = Array.from({ length: spare }, (_, row) => buttonRows([blankButton(`row${row}`)])).flat();
  return [...moves, ...blanks, ...(hasToolRow ? asButtons(tools) : []), ...menu];
}
