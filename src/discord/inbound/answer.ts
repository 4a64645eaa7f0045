import {
  InteractionResponseType,
  MessageFlags,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import { isMessageGone } from '../errors.js';
import { payloadOf, sendView, silenceOf, type MessageView, type Payload, type Surface } from '../message.js';
import type { Posted } from '../outbound/sender.js';
import { callBack, editByWebhook, fetchByWebhook, followUp, sentOf, type Outgoing } from '../requests.js';
import { createCallback } from './callback.js';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** Discord allows one callback an interaction. These methods use the callback if it is free, and otherwise the token. */
export interface Answer {
  readonly publicly: (view: MessageView) => Promise<Posted>;
  readonly privately: (view: MessageView) => Promise<Posted>;
  /** Rewrites the message that this interaction is about: the one clicked, or else its own first reply. */
  readonly update: (view: MessageView) => Promise<Posted>;
  /** Buys time for slow work with a private placeholder, which the next `privately` fills. */
  readonly defer: () => Promise<void>;
  readonly form: (form: APIModalInteractionResponseCallbackData) => Promise<void>;
  /** Acknowledges a click, and shows nothing. */
  readonly ignore: () => Promise<void>;
  /** Tells the user to wait, unless an answer has gone out. The real one then follows it. */
  readonly stall: (view: MessageView) => Promise<void>;
  /** Whether the callback made a message that a follow-up can come after. */
  readonly canFollowUp: () => boolean;
  /** Whether Discord refused the last callback, so that the user has been shown nothing. */
  readonly wasRefused: () => boolean;
}

export interface AnswerParts {
  readonly surface: () => Surface;
  /** While they are, the callback goes without files, and an edit brings them. */
  readonly areUploadsSlow: () => boolean;
  readonly onAnswer: () => void;
}

const ORIGINAL = '@original';

export function isFromPrivateMessage(interaction: Answerable): boolean {
  return interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
}

export function createAnswer(
  interaction: Answerable,
  { surface, areUploadsSlow, onAnswer }: AnswerParts,
): Answer {
  const { rest } = interaction.client;
  // Kept after the interaction has gone.
  const webhook = { applicationId: interaction.applicationId, token: interaction.token };
  const callback = createCallback(onAnswer);
  let firstFollowUp: string | undefined;

  const posted = (message: APIMessage, handle = message.id): Posted => ({
    webhook,
    handle,
    canAttach: surface().canAttach,
    onlyTo: (message.flags ?? 0) & MessageFlags.Ephemeral ? interaction.user.id : undefined,
    ...sentOf(message),
  });

  const isTooSlow = ({ files }: Payload): boolean => files.length > 0 && areUploadsSlow();

  const reply = (message: Outgoing): Promise<APIMessage | undefined> =>
    callBack(interaction, InteractionResponseType.ChannelMessageWithSource, message);

  async function callBackWith(request: () => Promise<APIMessage | undefined>): Promise<Posted> {
    const message = await callback.send('message', request);
    return posted(message ?? (await fetchByWebhook(rest, webhook, ORIGINAL)), ORIGINAL);
  }

  async function callBackThenEdit(request: () => Promise<unknown>, whole: Payload): Promise<Posted> {
    await callback.send('message', request);
    return edit(whole, ORIGINAL);
  }

  async function edit(payload: Payload, handle: string): Promise<Posted> {
    await callback.landed();
    return posted(await editByWebhook(rest, webhook, handle, payload), handle);
  }

  async function create(payload: Payload, view: MessageView, isPrivate: boolean): Promise<Posted> {
    const flags = isPrivate ? MessageFlags.Ephemeral : silenceOf(view);
    if (callback.use) {
      await callback.landed();
      const message = await followUp(rest, webhook, { flags, ...payload });
      firstFollowUp ??= message.id;
      return posted(message);
    }
    if (!isTooSlow(payload)) return callBackWith(() => reply({ flags, ...payload }));
    // Its words carry the ping, which filling a deferral would lose. Its buttons wait for the picture.
    return callBackThenEdit(
      () => reply({ content: payload.content || '…', ping: payload.ping, flags }),
      payload,
    );
  }

  async function rewrite(payload: Payload, view: MessageView): Promise<Posted> {
    const own = callback.use === 'message' || callback.use === 'placeholder' ? ORIGINAL : firstFollowUp;
    if (own) return edit(payload, own);
    if (!interaction.isMessageComponent()) return create(payload, view, true);
    try {
      // Once a click has been acknowledged, its token reaches the clicked message.
      if (callback.use) return await edit(payload, ORIGINAL);
      if (isTooSlow(payload)) return await callBackThenEdit(() => interaction.deferUpdate(), payload);
      return await callBackWith(() => callBack(interaction, InteractionResponseType.UpdateMessage, payload));
    } catch (error) {
      if (!isMessageGone(error)) throw error;
      return create(payload, view, isFromPrivateMessage(interaction));
    }
  }

  async function privately(view: MessageView): Promise<Posted> {
    if (callback.use !== 'placeholder')
      return sendView(view, surface(), (payload) => create(payload, view, true));
    const filled = await sendView(view, surface(), (payload) => edit(payload, ORIGINAL));
    callback.use = 'message';
    return filled;
  }

  return {
    publicly: (view) => sendView(view, surface(), (payload) => create(payload, view, false)),
    privately,
    update: (view) => sendView(view, surface(), (payload) => rewrite(payload, view)),
    async defer() {
      if (callback.use) return;
      await callback.send('placeholder', () => interaction.deferReply({ flags: MessageFlags.Ephemeral }));
    },
    async form(form) {
      if (callback.use || interaction.isModalSubmit()) throw new Error('too late to open a form');
      await callback.send('form', () => interaction.showModal(form));
    },
    async ignore() {
      if (!callback.use && interaction.isMessageComponent())
        await callback.send('nothing', () => interaction.deferUpdate());
    },
    async stall(view) {
      const message = { ...(await payloadOf(view, surface())), flags: MessageFlags.Ephemeral };
      if (callback.use) return;
      if (!interaction.isMessageComponent()) return void (await callback.send('stall', () => reply(message)));
      // A reply would cut the token off from the clicked message, which the real answer may have to rewrite.
      await callback.send('stall', () =>
        interaction.deferUpdate().then(() => followUp(rest, webhook, message)),
      );
    },
    canFollowUp: () => callback.use === 'message' || callback.use === 'stall',
    wasRefused: () => callback.wasRefused,
  };
}
