import type { APIMessage, Client } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { screenKey } from '../../store/outbox.js';
import type { Place } from '../../store/place.js';
import type { OutboxRow } from '../../store/schema.js';
import { isRefused } from '../errors.js';
import { silenceOf, type Payload, type Surface, type WordedView } from '../message.js';
import { editByWebhook, editIn, followUp, postIn, sentOf, type Sent, type Webhook } from '../requests.js';
import { sendView } from './send-view.js';

/** A message sent through an interaction, whose token can edit it and follow it up for 15 minutes. */
export interface Posted extends Sent {
  readonly webhook: Webhook;
  /** How the token names the message. */
  readonly handle: string;
  readonly canAttach: boolean;
  /** The only user who sees it. Whatever was asked, that is so where they may not use a user-installed app. */
  readonly onlyTo: string | undefined;
}

/**
 * The ways to reach a channel outside a callback: a live interaction token, or else the bot's own rights. Each
 * gives undefined if no way is open.
 */
export interface Sender {
  /** Keeps the token of the message that shows `row`, for as long as it lives. Tokens are never stored. */
  remember(posted: Posted, row: OutboxRow): void;
  readonly isRemembered: (messageId: string) => boolean;
  /** Edits the row's private message, unless its user has since put that message to another use. */
  editPrivate(row: OutboxRow, view: WordedView): Promise<Sent | undefined>;
  editByToken(messageId: string, view: WordedView): Promise<Sent | undefined>;
  edit(place: Place, messageId: string, view: WordedView): Promise<Sent | undefined>;
  /** Posts by the token of message `after`, if it lives. Two posts with one `nonce` make one message. */
  post(
    place: Place,
    view: WordedView,
    options: { after: string | null; nonce: string },
  ): Promise<Sent | undefined>;
}

/** A minute short of Discord's fifteen. */
const TOKEN_LIFE = 14 * 60_000;

function timesIn(content: string): string | undefined {
  return content.match(/<t:\d+/g)?.join();
}

export function createSender(client: Client, shared: Pick<Surface, 'commandIds' | 'animator'>): Sender {
  const { rest } = client;
  const tokens = new LRUCache<string, Posted & { readonly shows?: string }>({ max: 10_000, ttl: TOKEN_LIFE });

  /** What the bot may do in a channel, if the gateway has told it. DMs allow everything. */
  function rightsIn({ guildId, channelId, parentId, canPost }: Place): { post: boolean; attach: boolean } {
    const channel = client.channels.cache.get(parentId ?? channelId);
    const permissions =
      channel && !channel.isDMBased() && client.user ? channel.permissionsFor(client.user) : null;
    const send = parentId || channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
    // The bot may have joined or left the server since the place was stored.
    const isPresent = guildId ? client.guilds.cache.has(guildId) : canPost;
    return {
      post: isPresent && (permissions?.has(['ViewChannel', send]) ?? true),
      attach: permissions?.has('AttachFiles') ?? true,
    };
  }

  async function byToken(
    messageId: string,
    send: (posted: Posted) => Promise<Sent>,
  ): Promise<Sent | undefined> {
    const posted = tokens.get(messageId);
    try {
      return posted && (await send(posted));
    } catch (error) {
      if (!isRefused(error)) throw error;
      // Discord penalises the reuse of a webhook that it has refused.
      tokens.delete(messageId);
      return undefined;
    }
  }

  function editByToken(messageId: string, view: WordedView): Promise<Sent | undefined> {
    return byToken(messageId, ({ webhook, handle, canAttach }) =>
      sendView(view, { t: view.t, canAttach, ...shared }, (payload) =>
        editByWebhook(rest, webhook, handle, payload).then(sentOf),
      ),
    );
  }

  function byChannel(
    place: Place,
    view: WordedView,
    send: (payload: Payload) => Promise<APIMessage>,
  ): Promise<Sent> {
    return sendView(view, { t: view.t, canAttach: rightsIn(place).attach, ...shared }, async (payload) => {
      const message = await send(payload);
      return { ...sentOf(message), isEarlierTry: timesIn(message.content) !== timesIn(payload.content) };
    });
  }

  return {
    remember: (posted, row) => void tokens.set(posted.id, { ...posted, shows: screenKey(row) }),
    isRemembered: (messageId) => tokens.has(messageId),
    editPrivate: async (row, view) =>
      tokens.get(row.message_id ?? '')?.shows === screenKey(row)
        ? editByToken(row.message_id!, view)
        : undefined,
    editByToken,
    async edit(place, messageId, view) {
      const edited = await editByToken(messageId, view);
      if (edited || !rightsIn(place).post) return edited;
      return byChannel(place, view, (payload) => editIn(rest, place.channelId, messageId, payload));
    },
    async post(place, view, { after, nonce }) {
      const flags = silenceOf(view);
      const followed = await byToken(after ?? '', async (posted) => {
        const surface = { t: view.t, canAttach: posted.canAttach, ...shared };
        const sent = await sendView(view, surface, (payload) =>
          followUp(rest, posted.webhook, { ...payload, flags }).then(sentOf),
        );
        const ttl = Math.max(1, tokens.getRemainingTTL(posted.id));
        tokens.set(sent.id, { ...posted, ...sent, handle: sent.id }, { ttl });
        return sent;
      });
      if (followed || !rightsIn(place).post) return followed;
      return byChannel(place, view, (payload) =>
        postIn(rest, place.channelId, { ...payload, flags, nonce, enforce_nonce: true }),
      );
    },
  };
}
