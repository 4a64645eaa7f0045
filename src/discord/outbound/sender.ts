import { createHash } from 'node:crypto';
import type { APIMessage, Client } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { screenKey } from '../../store/outbox.js';
import { placeOf, type Place } from '../../store/place.js';
import type { OutboxRow } from '../../store/schema.js';
import { isPlaceGone, isRefused } from '../errors.js';
import { sendView, silenceOf, type Payload, type Surface, type WordedView } from '../message.js';
import { editByWebhook, editIn, followUp, postIn, sentOf, type Sent, type Webhook } from '../requests.js';
import type { News } from './news.js';

/** A message sent through an interaction, whose token can edit it and follow it up for 15 minutes. */
export interface Posted extends Sent {
  readonly webhook: Webhook;
  /** How the token names the message. */
  readonly handle: string;
  readonly canAttach: boolean;
  /** The only user who sees the message. Discord makes any reply private where the user may not use external apps. */
  readonly onlyTo: string | undefined;
}

/** The ways to reach a place outside a callback: a live interaction token, or else the bot's own rights. */
export interface Sender {
  /** Keeps the token of the message that shows `row`, for as long as it lives. Tokens are never stored. */
  remember(posted: Posted, row: OutboxRow): void;
  readonly isRemembered: (messageId: string) => boolean;
  /** Sends news by its method. Undefined if no way is open. */
  send(row: OutboxRow, news: Pick<News, 'view' | 'method'>): Promise<Sent | undefined>;
}

const NONCE_LENGTH = 25;

/** The same for each try at one delivery, so that a post which Discord took without saying so is not doubled. */
function nonceOf(row: OutboxRow): string {
  return createHash('sha256')
    .update(`${screenKey(row)} ${row.version} ${row.message_id}`)
    .digest('hex')
    .slice(0, NONCE_LENGTH);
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

  async function edit(
    row: OutboxRow,
    messageId: string,
    { view, method }: Pick<News, 'view' | 'method'>,
  ): Promise<Sent | undefined> {
    // A user can put a private message to another use, as by picking another game in its menu.
    if (method === 'private' && tokens.get(messageId)?.shows !== screenKey(row)) return undefined;
    const edited = await byToken(messageId, ({ webhook, handle, canAttach }) =>
      sendView(view, { t: view.t, canAttach, ...shared }, (payload) =>
        editByWebhook(rest, webhook, handle, payload).then(sentOf),
      ),
    );
    const place = placeOf(row);
    if (edited || method === 'private' || method === 'edit-while-recent' || !rightsIn(place).post)
      return edited;
    return byChannel(place, view, (payload) => editIn(rest, place.channelId, messageId, payload)).catch(
      (error: unknown) => {
        // The message was deleted, is too old to edit, or is in an archived thread.
        if (!isRefused(error) || isPlaceGone(error)) throw error;
        return undefined;
      },
    );
  }

  /** Follows up the row's last message by its interaction token, unless the token has expired. */
  async function post(row: OutboxRow, view: WordedView): Promise<Sent | undefined> {
    const flags = silenceOf(view);
    const followed = await byToken(row.message_id ?? '', async (posted) => {
      const surface = { t: view.t, canAttach: posted.canAttach, ...shared };
      const sent = await sendView(view, surface, (payload) =>
        followUp(rest, posted.webhook, { ...payload, flags }).then(sentOf),
      );
      const ttl = Math.max(1, tokens.getRemainingTTL(posted.id));
      tokens.set(sent.id, { ...posted, ...sent, handle: sent.id }, { ttl });
      return sent;
    });
    const place = placeOf(row);
    if (followed || !rightsIn(place).post) return followed;
    return byChannel(place, view, (payload) =>
      postIn(rest, place.channelId, { ...payload, flags, nonce: nonceOf(row), enforce_nonce: true }),
    );
  }

  return {
    remember: (posted, row) => void tokens.set(posted.id, { ...posted, shows: screenKey(row) }),
    isRemembered: (messageId) => tokens.has(messageId),
    async send(row, news) {
      const { view, method } = news;
      if (method === 'wait') return undefined;
      const edited = row.message_id && method !== 'post' ? await edit(row, row.message_id, news) : undefined;
      return edited || method === 'edit-only' || method === 'private' ? edited : post(row, view);
    },
  };
}
