/**
 * discord.js wraps files in FormData, blobs and web streams. One buffer is less work to make and to send.
 */
import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import type { RequestData } from 'discord.js';
import type { File } from './message.js';

const TYPES: Readonly<Record<string, string>> = { '.png': 'image/png', '.gif': 'image/gif' };

/** A request that sends `json`, with the files that it lists as its attachments. */
export function withFiles(json: object, files: readonly File[]): RequestData {
  if (files.length === 0) return { body: json };
  const boundary = randomUUID();
  const head = (field: string): string => `--${boundary}\r\nContent-Disposition: form-data; ${field}\r\n`;
  const parts = files.flatMap(({ name, data }, index) => [
    head(`name="files[${index}]"; filename="${name.replace(/["\r\n]/g, encodeURIComponent)}"`),
    `Content-Type: ${TYPES[extname(name)] ?? 'application/octet-stream'}\r\n\r\n`,
    data,
    '\r\n',
  ]);
  parts.push(`${head('name="payload_json"')}\r\n${JSON.stringify(json)}\r\n--${boundary}--\r\n`);
  return {
    body: Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part))),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
