import { MessageFlags } from 'discord.js';
import { createAttachment, type NamedBytes } from './attachments.js';
import { DiscordError, invalidBody } from './errors.js';
import { pingsOf } from './mentions.js';
import type { Attachment, Cause, Channel, Message } from './model.js';
import { isForcedPrivate, requirePermission } from './permissions.js';
import { MAX_FILES, type AllowedMentions, type MessageBody } from './schemas/message.js';
import { archiveIfIdle, setThreadState } from './threads.js';
import type { World } from './world.js';

/** A message or an edit as the bot sent it. Files go by the `n` of their `files[n]` part. */
export interface Draft {
  readonly body: MessageBody;
  readonly files: ReadonlyMap<string, NamedBytes>;
}

const REPLY_MENTIONS: AllowedMentions = { parse: ['users'] };
const POST_MENTIONS: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };

function attachmentsAfter(world: World, message: Message, { body, files }: Draft): Attachment[] {
  const listed = new Map(body.attachments?.map((entry) => [entry.id, entry]));
  const kept = message.attachments.filter(({ id }) => body.attachments === undefined || listed.has(id));
  for (const id of listed.keys()) {
    const isKnown = files.has(id) || kept.some((attachment) => attachment.id === id);
    if (!isKnown) throw invalidBody(`attachments: ${id} is neither uploaded nor on the message`);
  }
  const added = [...files].map(([index, file]) => ({
    ...createAttachment(world, `${message.channelId}/${message.id}`, {
      ...file,
      name: listed.get(index)?.filename ?? file.name,
    }),
    description: listed.get(index)?.description ?? undefined,
  }));
  if (kept.length + added.length > MAX_FILES) throw invalidBody(`attachments: at most ${MAX_FILES}`);
  return [...kept, ...added];
}

/** An absent field keeps its value, and null clears it. */
function withDraft(world: World, channel: Channel, message: Message, draft: Draft): Message {
  const { content = message.content, embeds = message.embeds, components = message.components } = draft.body;
  const next = {
    ...message,
    content: content?.trim() ?? '',
    embeds: embeds ?? [],
    components: components ?? [],
    attachments: attachmentsAfter(world, message, draft),
    loading: false,
  };
  const parts = [next.content, next.embeds, next.components, next.attachments];
  if (parts.every(({ length }) => length === 0)) throw new DiscordError('emptyMessage');
  // For replies Discord's docs pull both ways, so take the stricter reading.
  if (draft.files.size > 0) requirePermission(channel, 'AttachFiles');
  return next;
}

function blankMessage(world: World, channel: Channel, flags: number, cause: Cause | undefined): Message {
  if (!world.channels.has(channel.id)) throw new DiscordError('unknownChannel');
  if (channel.locked) throw new DiscordError('threadLocked');
  const isPrivate = cause && ((flags & MessageFlags.Ephemeral) !== 0 || isForcedPrivate(channel, cause.user));
  return {
    id: world.nextId(),
    channelId: channel.id,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    privateTo: isPrivate ? cause.user.id : undefined,
    pinged: [],
    silent: (flags & MessageFlags.SuppressNotifications) !== 0,
    loading: true,
    createdAt: world.settings.now(),
    revision: 0,
    cause,
  };
}

function publish(world: World, channel: Channel, message: Message): Message {
  if (channel.archived) setThreadState(world, channel, 'open');
  channel.activeAt = message.createdAt;
  channel.messages.set(message.id, message);
  const [oldest] = channel.messages.values();
  if (oldest && channel.messages.size > world.settings.history) deleteMessage(world, oldest);
  world.events.emit('message', message);
  return message;
}

export function createMessage(world: World, channel: Channel, draft: Draft, cause?: Cause): Message {
  const message = withDraft(
    world,
    channel,
    blankMessage(world, channel, draft.body.flags ?? 0, cause),
    draft,
  );
  const allowed = draft.body.allowed_mentions ?? (cause ? REPLY_MENTIONS : POST_MENTIONS);
  return publish(world, channel, { ...message, pinged: pingsOf(message.content, allowed) });
}

export function createPlaceholder(world: World, channel: Channel, flags: number, cause: Cause): Message {
  return publish(world, channel, blankMessage(world, channel, flags, cause));
}

export function findMessage(channel: Channel, id: string | undefined): Message {
  const message = channel.messages.get(id ?? '');
  if (!message) throw new DiscordError('unknownMessage');
  return message;
}

export function editMessage(world: World, channel: Channel, before: Message, draft: Draft): Message {
  archiveIfIdle(world, channel);
  if (channel.archived) throw new DiscordError('threadArchived');
  const editedAt = before.loading ? undefined : world.settings.now();
  const message = { ...withDraft(world, channel, before, draft), editedAt, revision: before.revision + 1 };
  channel.messages.set(message.id, message);
  world.events.emit('edit', message);
  return message;
}

export function deleteMessage(world: World, message: Message): void {
  if (world.channels.get(message.channelId)?.messages.delete(message.id))
    world.events.emit('delete', message);
}

export function isVisibleTo(message: Message, userId: string): boolean {
  return message.privateTo === undefined || message.privateTo === userId;
}
