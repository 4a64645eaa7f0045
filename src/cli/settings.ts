import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { z } from 'zod';
import { decodeText } from '../rules/index.js';
import type { Shards } from '../sessions/clocks.js';
import { failure } from './failure.js';

export interface Settings {
  readonly token?: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly databaseUrl: string;
  readonly logLevel: string;
  readonly shards?: Shards;
  readonly monitor?: { readonly host: string; readonly port: number };
}

export const TOKEN_STEPS =
  'Open https://discord.com/developers/applications, create or choose your application, press Reset Token ' +
  'on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env in this folder.';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

function wholeNumber(most: number): z.ZodType<number, string> {
  const error = `must be a whole number from 1 to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((number) => number >= 1 && number <= most, error);
}

/** `0,2,4-7`. */
function shardIds(list: string): number[] {
  const ids = list.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => Math.min(first, last) + index);
  });
  return [...new Set(ids)];
}

const variables = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .transform((token) => token.replace(/^Bot\s+/i, ''))
      .refine(
        (token) => /^[\x21-\x7e]+$/.test(token),
        `holds a space or a character that no token has. ${TOKEN_STEPS}`,
      )
      .optional(),
    DISCORD_GUILD_ID: z
      .string()
      .regex(/^\d{1,20}$/, "must be a server's id, which is a long number")
      .optional(),
    DISCORD_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).optional(),
    DATABASE_URL: z
      .string()
      .refine(
        (url) => !/^(?!postgres(ql)?:)\w{2,}:\/\//i.test(url),
        'must be the path of a SQLite file or a postgres:// URL',
      )
      .default('data/mraha.db'),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
      .default('info'),
    SHARD_COUNT: wholeNumber(9999).optional(),
    SHARD_IDS: z
      .string()
      .transform((list) => list.replace(/\s/g, ''))
      .pipe(
        z.string().regex(/^\d{1,4}(-\d{1,4})?(,\d{1,4}(-\d{1,4})?)*$/, 'must be a list such as 0,1 or 0-3'),
      )
      .transform(shardIds)
      .optional(),
    METRICS_PORT: wholeNumber(65535).optional(),
    METRICS_HOST: z.string().default('127.0.0.1'),
  })
  .superRefine(({ SHARD_IDS: ids, SHARD_COUNT: count }, context) => {
    if (!Array.isArray(ids) || ids.every((id) => id < (count ?? 0))) return;
    context.addIssue({
      code: 'custom',
      path: ['SHARD_IDS'],
      message: 'needs a SHARD_COUNT above each of its numbers',
    });
  });

function readEnvFile(file: string): Record<string, string> {
  try {
    // dotenv's own loader reads nothing from the UTF-16 that PowerShell writes.
    return existsSync(file) ? parse(decodeText(readFileSync(file))) : {};
  } catch (error) {
    throw failure(`cannot read ${file}`, error);
  }
}

/** Drops what copying and pasting leaves around a value, and treats an empty one as not set. */
function tidied(source: Readonly<Record<string, string | undefined>>): Record<string, string> {
  const entries = Object.entries(source).map(([name, value = '']): [string, string] => [
    name.toUpperCase(),
    value.replace(/^[\s"'“”\u200b]+|[\s"'“”\u200b]+$/g, ''),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}

/** The environment wins over the file. Throws a message that names the setting, never its value. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env, file = '.env'): Settings {
  const read = variables.safeParse({ ...tidied(readEnvFile(file)), ...tidied(environment) });
  if (!read.success) {
    const [{ path, message }] = read.error.issues as [z.core.$ZodIssue];
    throw new Error(`${String(path[0])} ${message}`);
  }
  const { SHARD_COUNT: count, SHARD_IDS: ids, METRICS_PORT: port, METRICS_HOST: host, ...rest } = read.data;
  return {
    token: rest.DISCORD_TOKEN,
    guildId: rest.DISCORD_GUILD_ID,
    apiUrl: rest.DISCORD_API_URL?.replace(/\/+$/, ''),
    databaseUrl: rest.DATABASE_URL,
    logLevel: rest.LOG_LEVEL,
    shards: count === undefined ? undefined : { count, ids: ids ?? shardIds(`0-${count - 1}`) },
    monitor: port === undefined ? undefined : { host, port },
  };
}
