/** What a handler returns. It only describes the answer: inbound/deliver.ts sends it. */
import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import type { Reasoned } from '../language/refusals.js';
import type { Subject } from '../store/outbox.js';
import type { MessageView } from './message.js';

/** A reason for saying no. It is worded by the message `refusal-<reason>`, with its other fields as facts. */
export type Refusal = Reasoned;

export type Step =
  | Refusal
  | { readonly send: 'privately' | 'inPrivate' | 'update' | 'publicly'; readonly view: MessageView }
  | { readonly send: 'form'; readonly form: APIModalInteractionResponseCallbackData }
  | { readonly send: 'changed'; readonly subject: Subject; readonly receipt?: Receipt }
  | { readonly send: 'watch'; readonly subject: Subject; readonly lead?: string }
  | { readonly send: 'close'; readonly subject: Subject }
  | { readonly send: 'later'; readonly work: LaterWork }
  | { readonly send: 'placeholder' }
  | { readonly send: 'nothing' };

/** A list is sent in order, without what is false or undefined in it. */
export type Reply = Step | readonly (Reply | false | undefined)[];

/** What to answer when the changed message cannot be the answer. A view is sent as by `inPrivate`. */
export type Receipt = MessageView | Reply;

/** `mishap`: a changed message of this reply `failed` to go out as the answer, or Discord made it `private`. */
export type LaterWork = (mishap?: 'failed' | 'private') => Promise<Reply | void> | Reply | void;

/** A new message that only the user sees. */
export function privately(view: MessageView): Step {
  return { send: 'privately', view };
}

/** Rewrites the private message that was clicked, unless that follows a subject. Otherwise it is a new private message. */
export function inPrivate(view: MessageView): Step {
  return { send: 'inPrivate', view };
}

/** Rewrites the message that was clicked, or else the interaction's own first reply. */
export function update(view: MessageView): Step {
  return { send: 'update', view };
}

/** A new message for the whole channel, which is never brought up to date. */
export function publicly(view: MessageView): Step {
  return { send: 'publicly', view };
}

export function openForm(form: APIModalInteractionResponseCallbackData): Step {
  return { send: 'form', form };
}

/** A subject has changed. Its message here is the answer if it can be, and otherwise `receipt` is. Its other screens follow. */
export function changed(subject: Subject, receipt?: Receipt): Step {
  return { send: 'changed', subject, receipt };
}

/** A private screen of a subject, which then follows the subject by itself. `lead` is said above it, this once. */
export function watch(subject: Subject, lead?: string): Step {
  return { send: 'watch', subject, lead };
}

/** The clicked message shows a subject that is over. If the outbox could not reach that message, the click rewrites it. */
export function closeClicked(subject: Subject): Step {
  return { send: 'close', subject };
}

/** In a list, `work` begins once the steps before it have been sent. Its reply is sent next. */
export function later(work: LaterWork): Step {
  return { send: 'later', work };
}

/** For work that may take seconds: a private placeholder goes first, and the next private message fills it. */
export function slowly(work: () => Promise<Reply | void>): Reply {
  return [{ send: 'placeholder' }, later(work)];
}

/** Acknowledges a click, and shows nothing. */
export const NOTHING: Step = { send: 'nothing' };
