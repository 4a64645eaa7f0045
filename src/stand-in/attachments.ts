import { extname } from 'node:path';
import type { Attachment } from './model.js';
import type { World } from './world.js';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Buffer;
  /** How many there were, if they have not been kept. */
  readonly size?: number;
}

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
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
