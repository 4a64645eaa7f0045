/** An analysis board's controls: two rows of moves, one of steps, one of advice, and a menu of the rest. */
import type { SavedBoard } from '../../src/analysis/boards.js';
import type { Line } from '../../src/computer/index.js';
import { button, buttonRows, disabledIf, menuRows, type Row } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { Translate } from '../../src/language/translate.js';
import { beginsWith, currentPosition, gameOutcome, writeMove, type Game } from '../../src/rules/index.js';
import { branchesOf, isOnMainLine, type Step } from '../../src/study/viewer.js';
import { moveRows, nextMoves } from '../shared/move-buttons.js';
import {
  analysisLineControl,
  analysisMoveControl,
  analysisStepControl,
  analysisToolControl,
  reopenControl,
  type Tool,
} from './controls.js';

/** The moves that the board already holds are marked: that is the way into a side line. */
function nextMoveRows({ id, revision, board }: SavedBoard, game: Game, t: Translate): Row[] {
  const position = currentPosition(game);
  const { next } = branchesOf(board);
  return moveRows(
    position,
    nextMoves(position, board.pending),
    (move) => analysisMoveControl({ board: id, revision, move }),
    t,
    {
      isCompact: true,
      isMarked: (move) => next.some(({ turn }) => beginsWith(turn, move)),
    },
  );
}

function stepRows({ id, revision, board }: SavedBoard): Row[] {
  const isAtStart = board.path.length === 0 && !board.pending;
  const isAtEnd = branchesOf(board).next.length === 0;
  const steps: [string, Step, boolean][] = [
    ['⏮', 'first', isAtStart],
    ['◀', 'back', isAtStart],
    ['▶', 'forward', isAtEnd],
    ['⏭', 'last', isAtEnd],
  ];
  return buttonRows(
    steps.map(([label, step, isThere]) =>
      disabledIf(isThere, button(label, analysisStepControl({ board: id, revision, step }))),
    ),
  );
}

function toolsFor({ board, publicIn }: SavedBoard, isOver: boolean): Tool[] {
  const hasTurn = board.path.length > 0;
  const hasTurns = board.record.tree.next.length > 0;
  const offered: [Tool, boolean][] = [
    ['replay', hasTurn],
    ['seat-south', board.bottom !== 'south'],
    ['seat-north', board.bottom !== 'north'],
    ['seat-mover', board.bottom !== 'mover'],
    ['promote', !isOnMainLine(board)],
    ['prune', hasTurn],
    ['position', true],
    ['export', true],
    ['review', hasTurns],
    ['play', !isOver],
    ['show', publicIn === null],
    ['boards', true],
  ];
  return offered.filter(([, isOffered]) => isOffered).map(([tool]) => tool);
}

export function analysisRows(
  saved: SavedBoard,
  game: Game,
  lines: readonly Line[] | undefined,
  t: Translate,
): Row[] {
  const { id, revision, board, publicIn } = saved;
  const isOver = gameOutcome(game) !== null;
  const targetOf = (tool: Tool): Target => analysisToolControl({ board: id, revision, tool });
  const openings = board.showsOpenings && !lines ? 'no-openings' : 'openings';
  const lineButtons = lines?.map(({ turns }) =>
    button(
      `💡 ${writeMove(turns[0]!)}`,
      analysisLineControl({ board: id, revision, turns: turns.map(writeMove).join() }),
      'primary',
    ),
  );
  return [
    ...(isOver ? [] : nextMoveRows(saved, game, t)),
    ...stepRows(saved),
    ...buttonRows([
      ...(lineButtons ?? [!isOver && button(t('tool-lines'), targetOf('lines'))]),
      !isOver && button(t(`tool-${openings}`), targetOf(openings)),
      publicIn !== null && button(t('button-copy-board'), reopenControl({ board: id })),
    ]),
    ...menuRows(
      t('analysis-more'),
      toolsFor(saved, isOver).map((tool) => ({ label: t(`tool-${tool}`), target: targetOf(tool) })),
    ),
  ];
}
