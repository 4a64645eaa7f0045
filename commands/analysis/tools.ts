/** What can be done with an analysis board besides moving on it. */
import { bestLines, checkLines } from '../../src/analysis/advice.js';
import { saveForReview } from '../../src/study/imports.js';
import { boardsOf, openBoard, ownBoard, type SavedBoard } from '../../src/analysis/boards.js';
import type { Context, Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import {
  accept,
  countTurns,
  currentPosition,
  writeAnnotatedRecord,
  writePosition,
} from '../../src/rules/index.js';
import { gameOf, lineShown, promote, prune, sideAtBottom, type Board } from '../../src/study/viewer.js';
import { openReview } from '../coach/review.js';
import { sendTurnsGif } from '../shared/gif.js';
import { sendRecord } from '../shared/record-file.js';
import { lastTrace } from './board-page.js';
import type { Tool } from './controls.js';
import { boardsView, levelsView } from './pickers.js';
import { postBoard, redrawBoard, saveAndShow } from './board.js';

type ToolHandler = (context: Context, saved: SavedBoard) => Handled;

const showLines: ToolHandler = async (context, saved) => {
  const { deps, computer, t } = context;
  const allowed = await checkLines(deps, saved);
  if (!allowed.ok) return allowed.refusal;
  const [lines] = await Promise.all([
    bestLines(deps, computer, saved),
    redrawBoard(context, saved, { note: t('analysis-thinking') }),
  ]);
  // Its owner may have moved on without waiting.
  const current = await ownBoard(deps, saved.id, saved.userId);
  if (!current.ok || current.value.revision !== saved.revision) return undefined;
  await redrawBoard(context, saved, lines.ok ? { lines: lines.value } : {});
  return lines.ok ? undefined : lines.refusal;
};

const showPosition: ToolHandler = async ({ answer }, { board }) => {
  // Alone in its message, since a phone copies the whole of one.
  await answer.privately({ lines: [writePosition(currentPosition(gameOf(board)))] });
};

const review: ToolHandler = async (context, { userId, board }) => {
  const study = await saveForReview(context.deps, userId, lineShown(board));
  return study.ok ? openReview(context, { study: study.value }) : study.refusal;
};

function setting(change: Partial<Board>): ToolHandler {
  return (context, saved) => saveAndShow(context, saved, accept({ ...saved.board, ...change }));
}

export const TOOL_HANDLERS: Readonly<Record<Tool, ToolHandler>> = {
  lines: costly(showLines, 'computer'),
  openings: setting({ showsOpenings: true }),
  'no-openings': setting({ showsOpenings: false }),
  'seat-south': setting({ bottom: 'south' }),
  'seat-north': setting({ bottom: 'north' }),
  'seat-mover': setting({ bottom: 'mover' }),
  promote: (context, saved) => saveAndShow(context, saved, promote(saved.board)),
  prune: (context, saved) => saveAndShow(context, saved, prune(saved.board)),
  replay: costly((context, { board }) => {
    const game = gameOf(board);
    const trace = lastTrace({ ...board, pending: null }, game);
    return sendTurnsGif(context, trace ? [trace] : [], sideAtBottom(board, game));
  }, 'animator'),
  position: showPosition,
  export: costly((context, { id, board: { record } }) =>
    sendRecord(context, {
      text: writeAnnotatedRecord(record),
      name: `analysis-${id}`,
      turns: countTurns(record.tree),
    }),
  ),
  review: costly(review, 'computer'),
  play: async ({ answer, t }, saved) => void (await answer.privately(levelsView(saved, t))),
  show: costly(async (context, { userId, board }) =>
    postBoard(context, await openBoard(context.deps, userId, board, context.place)),
  ),
  boards: costly(
    async ({ deps, answer, t }, { userId }) =>
      void (await answer.privately(boardsView(await boardsOf(deps, userId), t))),
  ),
};
