import { BOARDS_KEPT, boardsOf, openBoard, ownBoard, type SavedBoard } from '../../src/analysis/boards.js';
import { lineShown, promote, prune, type Board } from '../../src/analysis/edits.js';
import { LEVELS } from '../../src/computer/index.js';
import type { Context, Handled } from '../../src/discord/command.js';
import { button, buttonRows, menuRows, type MenuItem } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { MessageView } from '../../src/discord/message.js';
import { later, privately, type Reply } from '../../src/discord/reply.js';
import { mayAdvise } from '../../src/games/fair-play.js';
import type { Translate } from '../../src/language/translate.js';
import {
  accept,
  currentPosition,
  excerpt,
  gameOutcome,
  mainLine,
  refuse,
  writeAnnotatedRecord,
  writeMove,
  writePosition,
} from '../../src/rules/index.js';
import { importOnce } from '../../src/study/imports.js';
import { gameOf, positionOf } from '../../src/study/viewer.js';
import { openReview } from '../coach/review.js';
import { sendRecord } from '../shared/record-file.js';
import { replayOf } from '../study/page.js';
import { sideAtBottom } from './board-page.js';
import { postBoard, redrawBoard, saveAndShow } from './board.js';
import { analysisPlayControl, reopenControl, type Tool } from './controls.js';

/** What can be done with an analysis board besides moving on it. */

type ToolHandler = (context: Context, saved: SavedBoard) => Handled | Reply;

const LINES_SHOWN = 3;
const FIRST_TURNS = 6;

const showLines: ToolHandler = async (context, saved) => {
  const { deps, computer, t } = context;
  const game = gameOf(saved.board);
  // The gate would refuse too, but only after the board had said that it was thinking.
  const allowed = gameOutcome(game)
    ? refuse({ reason: 'position-finished' })
    : await mayAdvise(deps, saved, currentPosition(game));
  if (!allowed.ok) return allowed.refusal;
  const search = async (): Handled => {
    const lines = await computer.askedBy(saved).lines(game, saved.board.pending, LINES_SHOWN);
    // The owner may have moved on without waiting.
    const current = await ownBoard(deps, saved.id, saved.userId);
    if (!current.ok || current.value.revision !== saved.revision) return undefined;
    return lines.ok
      ? redrawBoard(context, saved, { lines: lines.value })
      : [await redrawBoard(context, saved), lines.refusal];
  };
  return [await redrawBoard(context, saved, { note: t('analysis-thinking') }), later(search)];
};

function levelsView({ id, revision, board }: SavedBoard, t: Translate): MessageView {
  const side = t(`side-${positionOf(board).toMove}`);
  const buttons = LEVELS.map((level) =>
    button(t(`level-${level}`), analysisPlayControl({ board: id, revision, level }), 'primary'),
  );
  return { lines: [t('analysis-which-level', { side })], rows: buttonRows(buttons, 2) };
}

function boardItem({ id, board: { tree, tags } }: SavedBoard, t: Translate): MenuItem {
  const players = [tags.South, tags.North].filter(Boolean).join(' – ');
  const turns = mainLine(tree).slice(0, FIRST_TURNS).map(writeMove).join(' ');
  return {
    label: excerpt(players || turns, 45) || t('analysis-no-turns'),
    description: t('analysis-size', { rules: t(`rules-${tree.start.rules}`), turns: mainLine(tree).length }),
    target: reopenControl({ board: id }),
  };
}

const listBoards: ToolHandler = async ({ deps, t }, { userId }) => {
  const items = (await boardsOf(deps, userId)).map((saved) => boardItem(saved, t));
  return privately({
    lines: [t('analysis-boards', { most: BOARDS_KEPT })],
    rows: menuRows(t('tool-boards'), items),
  });
};

function setting(change: Partial<Board>): ToolHandler {
  return (context, saved) => saveAndShow(context, saved, accept({ ...saved.board, ...change }));
}

export const TOOL_HANDLERS: Readonly<Record<Tool, ToolHandler>> = {
  lines: costly(showLines, 'computer'),
  'no-lines': (context, saved) => redrawBoard(context, saved),
  openings: setting({ showsOpenings: true }),
  'no-openings': setting({ showsOpenings: false }),
  'seat-south': setting({ bottom: 'south' }),
  'seat-north': setting({ bottom: 'north' }),
  'seat-mover': setting({ bottom: 'mover' }),
  promote: (context, saved) => saveAndShow(context, saved, promote(saved.board)),
  prune: (context, saved) => saveAndShow(context, saved, prune(saved.board)),
  replay: costly(
    (context, { board }) => replayOf(context, { ...board, pending: null }, sideAtBottom(board)),
    'animator',
  ),
  // The position is alone in its message, since a phone copies a whole message.
  position: (_context, { board }) => privately({ lines: [writePosition(positionOf(board))] }),
  export: costly((context, { id, board }) =>
    sendRecord(context, {
      text: writeAnnotatedRecord(board),
      name: `analysis-${id}`,
      turns: mainLine(board.tree).length,
    }),
  ),
  review: costly(
    async (context, { userId, board }) =>
      openReview(context, { study: await importOnce(context.deps, userId, lineShown(board)) }),
    'computer',
  ),
  play: ({ t }, saved) => privately(levelsView(saved, t)),
  show: costly(async (context, { userId, board }) =>
    postBoard(context, await openBoard(context.deps, userId, board, context.place)),
  ),
  boards: costly(listBoards),
};
