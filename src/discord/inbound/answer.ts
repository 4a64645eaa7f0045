import {
  MessageFlags,
  type APIModalInteractionResponseCallbackData,
  type ChatInputCommandInteraction,
  type InteractionCallbackResponse,
  type Message,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import { isAlreadyAnswered } from '../errors.js';
import type { Posted } from '../outbound/sender.js';
import { payloadOf, silenceOf, type Surface, type MessageView } from '../views/message.js';

export type Answerable = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

/** Discord allows one callback an interaction. These use it if it is still free, and the token after it. */
export interface Answer {
  readonly publicly: (view: MessageView) => Promise<Posted>;
  readonly privately: (view: MessageView) => Promise<Posted>;
  /** Rewrites the message that this interaction is about: the one clicked, or else its own first reply. */
  readonly update: (view: MessageView) => Promise<Posted>;
  /** Rewrites the private message that was clicked; from anywhere else, a new private one. */
  readonly inPrivate: (view: MessageView) => Promise<Posted>;
  /** Buys time for slow work with a private placeholder, which the next `privately` fills. */
  readonly defer: () => Promise<void>;
  readonly form: (form: APIModalInteractionResponseCallbackData) => Promise<void>;
  /** Acknowledges a click, and shows nothing. */
  readonly ignore: () => Promise<void>;
  /** Tells the user to wait, unless an answer has gone out. The real one then follows it. */
  readonly stall: (view: MessageView) => Promise<void>;
  /** Whether the callback made a message that a follow-up can come after. */
  readonly canFollowUp: () => boolean;
}

type Sent = Pick<Message, 'id' | 'flags' | 'createdTimestamp' | 'editedTimestamp'>;

const ORIGINAL = '@original';

export function isFromPrivateMessage(interaction: Answerable): boolean {
  return interaction.isMessageComponent() && interaction.message.flags.has(MessageFlags.Ephemeral);
}

export function createAnswer(interaction: Answerable, surface: () => Surface, onAnswer: () => void): Answer {
  const { webhook } = interaction;
  /** What the callback was used for. */
  let used: 'message' | 'placeholder' | 'stall' | 'form' | 'nothing' | undefined;
  let callback: Promise<unknown> = Promise.resolve();
  /** The first message of this interaction's own. */
  let own: string | undefined;

  const posted = ({ id, flags, createdTimestamp, editedTimestamp }: Sent, handle = id): Posted => ({
    id,
    at: editedTimestamp ?? createdTimestamp,
    webhook,
    handle,
    canAttach: surface().canAttach,
    onlyTo: flags.has(MessageFlags.Ephemeral) ? interaction.user.id : undefined,
  });

  function callBack(
    use: typeof used,
    send: () => Promise<InteractionCallbackResponse>,
  ): Promise<Sent | null | undefined> {
    used = use;
    if (use !== 'stall') onAnswer();
    const sent = send().then(
      (response) => response.resource?.message,
      (error: unknown) => {
        // discord.js retries after a 5xx, and is told this when the first try had landed after all.
        if (!isAlreadyAnswered(error)) throw error;
        return undefined;
      },
    );
    callback = sent;
    return sent;
  }

  async function callBackWith(send: () => Promise<InteractionCallbackResponse>): Promise<Posted> {
    own = ORIGINAL;
    return posted((await callBack('message', send)) ?? (await webhook.fetchMessage(ORIGINAL)), ORIGINAL);
  }

  async function edit(view: MessageView, handle: string): Promise<Posted> {
    const payload = await payloadOf(view, surface());
    await callback;
    return posted(await webhook.editMessage(handle, payload), handle);
  }

  async function create(view: MessageView, isPrivate: boolean): Promise<Posted> {
    const flags = isPrivate ? [MessageFlags.Ephemeral as const] : silenceOf(view);
    const message = { ...(await payloadOf(view, surface())), flags };
    if (!used) return callBackWith(() => interaction.reply({ ...message, withResponse: true }));
    await callback;
    const followUp = await webhook.send(message);
    own ??= followUp.id;
    return posted(followUp);
  }

  async function update(view: MessageView): Promise<Posted> {
    if (own) return edit(view, own);
    if (!interaction.isMessageComponent()) return create(view, true);
    const payload = await payloadOf(view, surface());
    // A stall may have taken the callback meanwhile, and its token cannot reach the clicked message.
    if (used) return create(view, isFromPrivateMessage(interaction));
    return callBackWith(() => interaction.update({ ...payload, withResponse: true }));
  }

  function privately(view: MessageView): Promise<Posted> {
    if (used !== 'placeholder') return create(view, true);
    used = 'message';
    return edit(view, ORIGINAL);
  }

  return {
    publicly: (view) => create(view, false),
    privately,
    update,
    inPrivate: (view) => (isFromPrivateMessage(interaction) ? update(view) : privately(view)),
    async defer() {
      if (used) return;
      own = ORIGINAL;
      await callBack('placeholder', () =>
        interaction.deferReply({ flags: MessageFlags.Ephemeral, withResponse: true }),
      );
    },
    async form(form) {
      if (used || interaction.isModalSubmit()) throw new Error('too late to open a form');
      await callBack('form', () => interaction.showModal(form, { withResponse: true }));
    },
    async ignore() {
      if (!used && interaction.isMessageComponent())
        await callBack('nothing', () => interaction.deferUpdate({ withResponse: true }));
    },
    async stall(view) {
      const message = { ...(await payloadOf(view, surface())), flags: MessageFlags.Ephemeral as const };
      if (!used) await callBack('stall', () => interaction.reply({ ...message, withResponse: true }));
    },
    canFollowUp: () => used === 'message' || used === 'stall',
  };
}
