import { wordRefusal } from '../../language/refusals.js';
import { displayOf } from '../../players/preferences.js';
import { CHANNEL, enqueue, HEAD_START, outboxRow, waitingRow, type Subject } from '../../store/outbox.js';
import type { OutboxRow } from '../../store/schema.js';
import type { Asker, Context } from '../command.js';
import type { MessageView } from '../message.js';
import type { News } from '../outbound/news.js';
import {
  inPrivate,
  privately,
  update,
  type LaterWork,
  type Receipt,
  type Refusal,
  type Reply,
  type Step,
} from '../reply.js';
import { quoted } from '../text.js';
import { isFromPrivateMessage, type Answer } from './answer.js';

/** The one place that turns a handler's reply into requests: the callback, an edit, a post, or a row left to the outbox. */

/** How a changed message of this channel can be the answer, if it can. */
function wayToAnswer(
  { interaction }: Context,
  { message_id: current }: OutboxRow,
  { method, mayRewriteClicked, thread }: News,
  hasReceipt: boolean,
): 'update' | 'publicly' | undefined {
  if (thread) return undefined;
  const clicked =
    interaction.isMessageComponent() && !isFromPrivateMessage(interaction) && interaction.message.id;
  const isOnMessage = clicked === current;
  // An edit notifies nobody, so news that calls someone needs a new message.
  if (method === 'post') return isOnMessage && mayRewriteClicked ? 'update' : 'publicly';
  if (isOnMessage) return 'update';
  return current === null || method === 'edit-while-recent' || !hasReceipt ? 'publicly' : undefined;
}

/** Sends what a handler returned. True if it held a refusal. */
export async function deliver(context: Context, answer: Answer, reply: Reply | void): Promise<boolean> {
  const { outbox, interaction, place, person, deps } = context;
  const isOnPrivateMessage = isFromPrivateMessage(interaction);
  /** The user's answer goes first. The other screens of these subjects are delivered after it. */
  const unreleased: Subject[] = [];
  const release = (): Promise<unknown> =>
    Promise.all(unreleased.splice(0).map((each) => outbox.release(each)));
  let mishap: Parameters<LaterWork>[0];
  let isRefusal = false;
  /** A new message pushes the clicked one off the screen, so a private screen is then opened anew below it. */
  let hasPosted = false;

  /** A user's private boards are shown as they like, unless the view says how. */
  async function inOwnDisplay(view: MessageView): Promise<MessageView> {
    return view.scene && !view.display ? { ...view, display: await displayOf(deps, person.userId) } : view;
  }

  async function showChanged(subject: Subject, receipt: Receipt | undefined): Promise<void> {
    unreleased.push(subject);
    const row = await outboxRow(deps.db, subject);
    let isAnswer = false;
    if (row?.channel_id === place.channelId) {
      const posted = await outbox.answerWith(row, (news) => {
        const way = wayToAnswer(context, row, news, receipt !== undefined);
        isAnswer = way !== undefined;
        hasPosted ||= way === 'publicly';
        return way && answer[way](news.view);
      });
      if (isAnswer && (!posted || posted.onlyTo)) mishap = posted ? 'private' : 'failed';
    }
    if (!isAnswer) await send(receipt && isView(receipt) ? inPrivate(receipt) : receipt);
  }

  async function openScreen(subject: Subject, lead: string | undefined): Promise<void> {
    const row = await enqueue(deps.db, subject, place, deps.now() + HEAD_START);
    await outbox.answerWith(row, ({ view }) =>
      answer[isOnPrivateMessage && !hasPosted ? 'update' : 'privately']({
        ...view,
        lines: [lead, ...view.lines],
      }),
    );
  }

  async function close(subject: Subject): Promise<void> {
    if ((await outboxRow(deps.db, subject))?.message_id) return;
    await answer.update((await outbox.draw(subject, { screen: CHANNEL, place })).view);
  }

  async function send(part: Reply | false | undefined | void): Promise<unknown> {
    if (!part) return;
    if (Array.isArray(part)) {
      for (const each of part as Reply[]) await send(each);
      return;
    }
    const step = part as Step;
    if ('reason' in step) {
      isRefusal = true;
      return send(await explain(step, context));
    }
    switch (step.send) {
      case 'changed':
        return showChanged(step.subject, step.receipt);
      case 'watch':
        return openScreen(step.subject, step.lead);
      case 'close':
        return close(step.subject);
      case 'later':
        await release();
        return send(await step.work(mishap));
      case 'publicly':
        return send((await answer.publicly(step.view)).onlyTo !== undefined && { reason: 'show-hidden' });
      case 'inPrivate': {
        const isOnScreen = interaction.isMessageComponent() && outbox.isScreen(interaction.message.id);
        return send(isOnPrivateMessage && !isOnScreen ? update(step.view) : privately(step.view));
      }
      case 'privately':
        return answer.privately(await inOwnDisplay(step.view));
      case 'update':
        return answer.update(
          interaction.isMessageComponent() && !isOnPrivateMessage ? step.view : await inOwnDisplay(step.view),
        );
      case 'form':
        return answer.form(step.form);
      case 'placeholder':
        return answer.defer();
      case 'nothing':
        return answer.ignore();
    }
  }

  await send(reply).finally(release);
  return isRefusal;
}

async function explain(refusal: Refusal, context: Context): Promise<Reply> {
  const { reason } = refusal;
  const explainer = context.features.find(({ refusals }) => refusals?.[reason])?.refusals![reason];
  const said = (await explainer?.(refusal as never, context)) ?? refusalView(refusal, context);
  return isView(said) ? privately(said) : said;
}

export function refusalView(refusal: Refusal, { t }: Asker): MessageView {
  return { lines: [wordRefusal(refusal, t, quoted)] };
}

function isView(answer: Receipt): answer is MessageView {
  return 'lines' in answer;
}

/** Messages that the bot could not post go out as follow-ups, one at a time, since follow-ups may be limited to five. */
export async function deliverWaiting(context: Context, answer: Answer): Promise<void> {
  const { deps, outbox, place, features } = context;
  const row = await waitingRow(deps.db, place);
  if (row?.channel_id === place.channelId) await outbox.answerWith(row, ({ view }) => answer.publicly(view));
  else if (row)
    for (const { tellMissed } of features) await deliver(context, answer, await tellMissed?.(context));
}
