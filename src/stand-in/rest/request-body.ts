import type { IncomingMessage } from 'node:http';
import busboy from 'busboy';
import type { NamedBytes } from '../attachments.js';
import { DiscordError, invalidBody } from '../errors.js';
import { MAX_FILE_BYTES, MAX_FILES } from '../schemas/message.js';
import { readBody } from './read-body.js';

export interface RequestBody {
  readonly json: unknown;
  /** By the `n` of their `files[n]` part. */
  readonly files: ReadonlyMap<string, NamedBytes>;
}

const MAX_REQUEST_BYTES = 25 * 1024 * 1024;
const MAX_JSON_BYTES = 1024 * 1024;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    throw new DiscordError('invalidJson');
  }
}

async function readMultipart(request: IncomingMessage, keepFiles: boolean): Promise<RequestBody> {
  const files = new Map<string, NamedBytes>();
  let json = '';
  let total = 0;
  let refusal: DiscordError | undefined;
  try {
    const limits = { files: MAX_FILES, fieldSize: MAX_JSON_BYTES };
    const parser = busboy({ headers: request.headers, defParamCharset: 'utf8', limits });
    parser.on('field', (name, value) => (json = name === 'payload_json' ? value : json));
    parser.on('filesLimit', () => (refusal = invalidBody(`files: at most ${MAX_FILES}`)));
    parser.on('file', (field, stream, { filename = 'unknown' }) => {
      const chunks: Buffer[] = [];
      let size = 0;
      stream.on('data', (chunk: Buffer) => {
        size += chunk.length;
        total += chunk.length;
        if (size > MAX_FILE_BYTES || total > MAX_REQUEST_BYTES) refusal ??= new DiscordError('tooLarge');
        else if (keepFiles) chunks.push(chunk);
      });
      stream.on('end', () =>
        files.set(field.replace(/\D/g, ''), { name: filename, bytes: Buffer.concat(chunks), size }),
      );
      // A bot killed in mid-upload: the request reports it.
      stream.on('error', () => undefined);
    });
    // Cheaper than `pipeline`, which makes an error with its stack even when all goes well.
    await new Promise((resolve, reject) =>
      request.on('error', reject).pipe(parser).on('error', reject).on('close', resolve),
    );
  } catch (error) {
    throw request.complete ? invalidBody(`unreadable multipart body: ${String(error)}`) : error;
  }
  if (refusal) throw refusal;
  return { json: parseJson(json), files };
}

export async function readRequestBody(request: IncomingMessage, keepFiles: boolean): Promise<RequestBody> {
  if (request.headers['content-type']?.startsWith('multipart/form-data'))
    return readMultipart(request, keepFiles);
  const bytes = await readBody(request, MAX_JSON_BYTES);
  if (!bytes) throw new DiscordError('tooLarge');
  return { json: parseJson(bytes.toString()), files: new Map() };
}
