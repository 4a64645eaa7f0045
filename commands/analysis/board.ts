/** Showing an analysis board, and saving a change to it. */
import { openingsOn } from '../../src/analysis/advice.js';
import { changeBoard, ownBoard, type SavedBoard } from '../../src/analysis/boards.js';
import type { Context, Handled } from '../../src/discord/command.js';
import type { MessageView } from '../../src/discord/message.js';
import type { Result } from '../../src/rules/index.js';
import { notePractice } from '../../src/study/practice.js';
import type { Board, BoardRefusal } from '../../src/study/viewer.js';
import { postPublicly } from '../shared/show.js';
import { analysisView, type Extras } from './board-page.js';

async function viewOf({ deps, place, t }: Context, saved: SavedBoard, extras: Extras): Promise<MessageView> {
  await notePractice(deps, saved.userId, place.channelId, { kind: 'analysis', ref: saved.id });
  const openings = saved.board.showsOpenings ? await openingsOn(deps, saved, place.guildId) : undefined;
  return analysisView(saved, { openings, ...extras }, t);
}

export async function postBoard(context: Context, saved: SavedBoard): Handled {
  const view = await viewOf(context, saved, {});
  return saved.publicIn === null ? void (await context.answer.privately(view)) : postPublicly(context, view);
}

/** In the message that was clicked. */
export async function redrawBoard(context: Context, saved: SavedBoard, extras: Extras = {}): Handled {
  await context.answer.update(await viewOf(context, saved, extras));
}

export async function saveAndShow(
  context: Context,
  saved: SavedBoard,
  board: Result<Board, BoardRefusal>,
): Handled {
  const changed = board.ok ? await changeBoard(context.deps, saved, board.value) : board;
  if (!changed.ok) return changed.refusal;
  return (context.interaction.isMessageComponent() ? redrawBoard : postBoard)(context, changed.value);
}

/** A handler for a control on a board's own message. If that was out of date, it is only drawn again. */
export function onBoard<Args extends { board: string; revision: number }>(
  handler: (context: Context, saved: SavedBoard, args: Args) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const saved = await ownBoard(context.deps, args.board, context.person.userId);
    if (!saved.ok) return saved.refusal;
    return saved.value.revision === args.revision
      ? handler(context, saved.value, args)
      : redrawBoard(context, saved.value, { note: context.t('refusal-analysis-moved-on') });
  };
}
