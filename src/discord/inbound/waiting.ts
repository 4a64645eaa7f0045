import { boardView } from '../../../commands/games/messages/board-view.js';
import { gameById } from '../../games/find.js';
import { markTold } from '../../games/screens.js';
import { waitingRow } from '../../store/outbox.js';
import type { Context } from '../command.js';

/** What could not be posted unprompted rides on this interaction, one at a time: follow-ups may be limited to five. */
export async function deliverWaiting({ deps, outbox, answer, place, person, t }: Context): Promise<void> {
  const row = await waitingRow(deps.db, place, person.userId);
  if (!row) return;
  if (row.channel_id === place.channelId)
    return void (await outbox.answerWith({ kind: row.kind, id: row.subject_id }, answer.publicly));

  // The result of their game in another channel.
  const game = await gameById(deps, row.subject_id);
  if (!game.ok) return;
  await answer.privately({ ...boardView(game.value, deps.now(), { t }), rows: [], ping: [] });
  await markTold(deps, game.value, person);
}
