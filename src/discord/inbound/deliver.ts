import { wordRefusal } from '../../language/refusals.js';
import { outboxRow } from '../../store/outbox.js';
import type { Asker, Context } from '../command.js';
import type { MessageView } from '../message.js';
import { inPrivate, type Refusal, type Reply, type Step } from '../reply.js';
import { quoted } from '../text.js';

/** Sends what a handler returned. True if it held a refusal. */
export async function deliver(context: Context, reply: Reply | false | undefined | void): Promise<boolean> {
  const { answer, outbox, interaction, place, deps } = context;
  if (!reply) return false;
  if (Array.isArray(reply)) {
    let isRefusal = false;
    for (const each of reply as Reply[]) isRefusal = (await deliver(context, each)) || isRefusal;
    return isRefusal;
  }
  const step = reply as Step;
  if ('reason' in step) {
    await answer.privately(await refusalView(step, context));
    return true;
  }
  if (step.send === 'later') return deliver(context, await step.work());
  if (step.send === 'publicly')
    return deliver(
      context,
      (await answer.publicly(step.view)).onlyTo !== undefined && { reason: 'show-hidden' },
    );
  if (step.send === 'placeholder') await answer.defer();
  else if (step.send === 'form') await answer.form(step.form);
  else if (step.send === 'nothing') await answer.ignore();
  else if (step.send !== 'changed') await answer[step.send](step.view);
  else {
    const { subject, receipt } = step;
    const row = await outboxRow(deps.db, subject);
    const isHere = row?.channel_id === place.channelId;
    if (isHere && interaction.isMessageComponent() && interaction.message.id === row.message_id)
      await outbox.answerWith(subject, answer.update);
    else if (isHere && (!row.message_id || !receipt)) await outbox.answerWith(subject, answer.publicly);
    else
      await deliver(context, typeof receipt === 'function' ? await receipt() : receipt && inPrivate(receipt));
    outbox.deliverDue();
  }
  return false;
}

export async function refusalView(refusal: Refusal, asker: Asker): Promise<MessageView> {
  const explain = asker.features.find(({ refusals }) => refusals?.[refusal.reason])?.refusals![
    refusal.reason
  ];
  return explain ? explain(refusal as never, asker) : { lines: [wordRefusal(refusal, asker.t, quoted)] };
}
