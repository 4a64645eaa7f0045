/** The bot's messages and their files: posting, editing and deleting them by Discord's rules. */
import { extname } from 'node:path';
import { MessageFlags } from 'discord.js';
import { archiveIfIdle, setThreadState } from './channels.js';
import { DiscordError, invalidBody } from './errors.js';
import type { Attachment, Cause, Channel, Message } from './model.js';
import { isForcedPrivate, requirePermission } from './permissions.js';
import { MAX_FILES, type AllowedMentions, type MessageBody } from './schemas/message.js';
import type { World } from './world.js';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Buffer;
  /** The size of the file, if its bytes were dropped to save memory. */
  readonly size?: number;
}

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
};

/** `folder` is `uploads` for a user's file, and `channel/message` for one of the bot's. */
export function createAttachment(
  world: World,
  folder: string,
  { name, bytes, size }: NamedBytes,
): Attachment {
  const id = world.nextId();
  return {
    id,
    name,
    bytes,
    size: size ?? bytes.length,
    contentType: CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream',
    url: `http://${world.host}/attachments/${folder}/${id}/${encodeURIComponent(name)}`,
  };
}

/** The attachment whose URL has this path. Like Discord's, the URL dies with its message. */
export function findAttachment(world: World, path: string): Attachment | undefined {
  const [, , folder = '', id = '', attachmentId] = path.split('/');
  if (folder === 'uploads') return world.uploads.get(id);
  const message = world.channels.get(folder)?.messages.get(id);
  return message?.attachments.find((attachment) => attachment.id === attachmentId);
}

/** Whom a new message notifies: those it names and is allowed to mention. */
function pingsOf(content: string, allowed: AllowedMentions): string[] {
  const pings = new Set<string>();
  for (const [, mark, id = ''] of content.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (allowed.parse?.includes(kind) || allowed[kind]?.includes(id)) pings.add(mark === '&' ? `&${id}` : id);
  }
  if (allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content)) pings.add('everyone');
  return [...pings];
}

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
  const { content = message.content, components = message.components } = draft.body;
  const next = {
    ...message,
    content: content?.trim() ?? '',
    components: components ?? [],
    attachments: attachmentsAfter(world, message, draft),
    loading: false,
  };
  const parts = [next.content, next.components, next.attachments];
  if (parts.every(({ length }) => length === 0)) throw new DiscordError('emptyMessage');
  // Discord's docs disagree on whether a reply needs this permission, so the stand-in takes the stricter reading.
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
