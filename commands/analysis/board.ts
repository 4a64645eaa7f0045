import { changeBoard, ownBoard, type SavedBoard } from '../../src/analysis/boards.js';
import type { Board, BoardRefusal } from '../../src/analysis/edits.js';
import { openingTurns } from '../../src/analysis/openings.js';
import type { Context, FindBoard, Handled } from '../../src/discord/command.js';
import type { MessageView } from '../../src/discord/message.js';
import { privately, publicly, update, type Reply } from '../../src/discord/reply.js';
import { accept, type Result } from '../../src/rules/index.js';
import { setPractice } from '../../src/study/practice.js';
import { positionOf } from '../../src/study/viewer.js';
import { analysisView, type Extras } from './board-page.js';
import { analysisMoveControl } from './controls.js';

/** Showing an analysis board, and saving a change to it. */

async function openingsOn(
  { deps, computer, place }: Context,
  saved: SavedBoard,
): Promise<Extras['openings']> {
  const position = positionOf(saved.board);
  const book = await computer.askedBy(saved).book(position);
  return book.ok
    ? accept(await openingTurns(deps, place.guildId, position, saved.board.pending, book.value))
    : book;
}

async function viewOf(context: Context, saved: SavedBoard, extras: Extras = {}): Promise<MessageView> {
  await setPractice(context.deps, saved.userId, context.place.channelId, { kind: 'analysis', ref: saved.id });
  const openings = saved.board.showsOpenings ? await openingsOn(context, saved) : undefined;
  return analysisView(context, saved, { openings, ...extras });
}

export async function postBoard(context: Context, saved: SavedBoard): Promise<Reply> {
  return (saved.publicIn === null ? privately : publicly)(await viewOf(context, saved));
}

/** Rewrites the message that was clicked. A typed move has none, so it gets a new one. */
export async function redrawBoard(context: Context, saved: SavedBoard, extras?: Extras): Promise<Reply> {
  return context.interaction.isMessageComponent()
    ? update(await viewOf(context, saved, extras))
    : postBoard(context, saved);
}

export async function saveAndShow(
  context: Context,
  saved: SavedBoard,
  board: Result<Board, BoardRefusal>,
): Handled {
  const changed = board.ok ? await changeBoard(context.deps, saved, board.value) : board;
  return changed.ok ? redrawBoard(context, changed.value) : changed.refusal;
}

/** A handler for a control on a board's own message. If that message was out of date, it is only drawn again. */
export function onBoard<Args extends { board: string; revision: number }>(
  handler: (context: Context, saved: SavedBoard, args: Args) => Handled | Reply,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const saved = await ownBoard(context.deps, args.board, context.person.userId);
    if (!saved.ok) return saved.refusal;
    return saved.value.revision === args.revision
      ? handler(context, saved.value, args)
      : redrawBoard(context, saved.value, { note: context.t('refusal-analysis-moved-on') });
  };
}

export const findAnalysis: FindBoard = async ({ deps, person }, id) => {
  const saved = await ownBoard(deps, id, person.userId);
  if (!saved.ok) return undefined;
  const { board, revision } = saved.value;
  return { viewer: board, targetOf: (move) => analysisMoveControl({ board: id, revision, move }) };
};
