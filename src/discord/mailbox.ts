import { MessagePayload, Routes, type APIMessage, type Client } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Translate } from '../language/translate.js';
import type { Place } from '../sessions/place.js';
import type { Posted } from './answer.js';
import { isRefused } from './errors.js';
import { payloadOf, silenceOf, type View } from './view.js';

/** A view that says its own language, since nobody is being answered. */
export type Letter = View & { readonly t: Translate };

/** The ways to reach a channel outside a callback: a live interaction token, or else the bot's own rights. */
export interface Mailbox {
  /** Keeps a message's token for as long as it lives. Tokens are never stored. */
  remember(posted: Posted): void;
  /** Rewrites a message through its token. False if that is no longer possible. */
  editByToken(messageId: string, letter: Letter): Promise<boolean>;
  /** Rewrites a message by either way, if one is open. */
  edit(place: Place, messageId: string, letter: Letter): Promise<void>;
  /**
   * Posts a message, by the token of message `after` if it lives. Returns its id, or undefined if the bot
   * may not post there. Two posts with one `nonce` make one message.
   */
  post(place: Place, letter: Letter, options: { after?: string; nonce: string }): Promise<string | undefined>;
}

/** A minute short of Discord's fifteen. */
const TOKEN_LIFE = 14 * 60_000;

export function createMailbox(client: Client, commandIds: ReadonlyMap<string, string>): Mailbox {
  const tokens = new LRUCache<string, Posted>({ max: 10_000, ttl: TOKEN_LIFE });

  /** What the bot may do in a channel, if the gateway has told it. DMs allow everything. */
  function rightsIn({ channelId, canPost }: Place): { post: boolean; attach: boolean } {
    const channel = client.channels.cache.get(channelId);
    const permissions =
      channel && !channel.isDMBased() && client.user ? channel.permissionsFor(client.user) : null;
    const send = channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
    return {
      post: canPost && (permissions?.has(['ViewChannel', send]) ?? true),
      attach: permissions?.has('AttachFiles') ?? true,
    };
  }

  async function byToken<Sent>(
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

  async function editByToken(messageId: string, letter: Letter): Promise<boolean> {
    const edited = await byToken(messageId, async ({ webhook, handle, canAttach }) =>
      webhook.editMessage(handle, await payloadOf(letter, { t: letter.t, canAttach, commandIds })),
    );
    return edited !== undefined;
  }

  /** By REST alone: fetching the channel first would cost a request, and DMs are not cached. */
  async function requestFor(place: Place, letter: Letter, extra: object = {}): Promise<object> {
    const payload = await payloadOf(letter, { t: letter.t, canAttach: rightsIn(place).attach, commandIds });
    const { body, files } = await MessagePayload.create(client.user!, { ...payload, ...extra })
      .resolveBody()
      .resolveFiles();
    return { body, files };
  }

  return {
    remember: (posted) => void tokens.set(posted.id, posted),
    editByToken,
    async edit(place, messageId, letter) {
      if ((await editByToken(messageId, letter)) || !rightsIn(place).post) return;
      await client.rest.patch(
        Routes.channelMessage(place.channelId, messageId),
        await requestFor(place, letter),
      );
    },
    async post(place, letter, { after = '', nonce }) {
      const flags = silenceOf(letter);
      const followUp = await byToken(after, async (posted) => {
        const payload = await payloadOf(letter, { t: letter.t, canAttach: posted.canAttach, commandIds });
        const { id } = await posted.webhook.send({ ...payload, flags });
        tokens.set(id, { ...posted, id, handle: id }, { ttl: Math.max(1, tokens.getRemainingTTL(after)) });
        return id;
      });
      if (followUp || !rightsIn(place).post) return followUp;
      const request = await requestFor(place, letter, { flags, nonce, enforceNonce: true });
      return ((await client.rest.post(Routes.channelMessages(place.channelId), request)) as APIMessage).id;
    },
  };
}
