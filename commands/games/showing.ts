/** Showing a game in answer to an interaction. */
import { channelMention } from 'discord.js';
import type { Context, Handled } from '../../src/discord/command.js';
import { isFromPrivateMessage } from '../../src/discord/inbound/answer.js';
import type { MessageView } from '../../src/discord/message.js';
import { isOlderMessage } from '../../src/discord/outbound/record.js';
import { gameById } from '../../src/games/find.js';
import { computerSide, sideOf, type SeatedGame } from '../../src/games/game.js';
import type { Attempt } from '../../src/games/refusals.js';
import { markShown } from '../../src/games/screens.js';
import { boardOf } from '../../src/games/subjects.js';
import { facingSide } from './messages/board-scene.js';
import { boardView } from './messages/board-view.js';

export function isHere({ place }: Context, game: SeatedGame): boolean {
  return game.place.channelId === place.channelId && game.thread !== 'wanted';
}

/** Whether the user clicked the public message that shows a subject, and not an earlier copy of it. */
function cameFrom({ interaction }: Context, messageId: string | null): boolean {
  if (!interaction.isMessageComponent() || isFromPrivateMessage(interaction)) return false;
  return messageId !== null && !isOlderMessage(interaction.message.id, messageId);
}

/** Posts the board for the channel; with `inPlace`, over the one that was clicked. */
export async function showPublicly(context: Context, game: SeatedGame, inPlace = false): Promise<void> {
  const { outbox, referee, answer } = context;
  const posted = await outbox.answerWith(boardOf(game), (view, messageId) =>
    inPlace && cameFrom(context, messageId) ? answer.update(view) : answer.publicly(view),
  );
  if (posted) referee.prompt(game);
}

/**
 * Shows the user a copy of their own, with `extra` lines above it and rows below. Only the player whom the board
 * faces gets its moves: from the other side, the arrows on the buttons would be wrong.
 */
export async function showPrivately(
  context: Context,
  game: SeatedGame,
  extra: Partial<MessageView> = {},
): Promise<void> {
  const { deps, answer, person, t } = context;
  const side = sideOf(game, person.userId);
  const isFaced = side === facingSide(game);
  const drawnAt = deps.now();
  const view = boardView(game, drawnAt, { t, onlooker: isFaced ? undefined : (side ?? 'south') });
  const posted = await answer.inPrivate({
    ...view,
    ...extra,
    lines: [...(extra.lines ?? []), ...view.lines],
    rows: [...(view.rows ?? []), ...(extra.rows ?? [])],
    ping: [],
  });
  if (isFaced) await markShown(deps, game, { drawnAt, shownAt: posted.at, isPrivate: true });
}

/** The board goes to the game's own channel or thread, and the answer says where that is. */
async function showThere(context: Context, saved: SeatedGame): Promise<void> {
  const { deps, outbox, referee, answer, t } = context;
  const isNew = saved.thread === 'wanted';
  if (isNew) await answer.defer().then(() => outbox.deliverNow(boardOf(saved)));
  const found = await gameById(deps, saved.id);
  const game = found.ok ? found.value : saved;
  const stage = game.ending ? 'ended' : isNew ? 'begins' : 'goes-on';
  const where = t(game.thread === 'wanted' ? 'game-begins-soon' : `game-${stage}-in`, {
    link: channelMention(game.place.channelId),
  });
  try {
    // A question is answered where the move was made.
    await (game.pending
      ? showPrivately(context, game, { lines: [where] })
      : answer.inPrivate({ lines: [where] }));
  } finally {
    await outbox.deliverNow(boardOf(game));
    referee.prompt(game);
  }
}

/** Shows a game that has just been saved, or passes on why it was not. */
export async function showSaved(context: Context, saved: Attempt<SeatedGame>): Handled {
  if (!saved.ok) return saved.refusal;
  const game = saved.value;
  if (!isHere(context, game)) return showThere(context, game);
  // An edit notifies nobody, so a turn between people needs a new message.
  return showPublicly(context, game, game.pending !== null || computerSide(game) !== undefined);
}
