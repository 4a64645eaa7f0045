import { z } from 'zod';
import type { Shards } from '../discord/client.js';
import { isMisnamedFile, readDatabaseUrl } from './database-url.js';
import { doubtfulLines, findMisnamedEnvFile, pastingMistake, readEnvFile, tidied } from './env-file.js';

export interface Settings {
  readonly token?: string;
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly databaseUrl: string;
  /** How many daily backups of a SQLite file to keep. With 0, none is made, not even before a migration. */
  readonly backupDays: number;
  readonly logLevel: string;
  readonly shards?: Shards;
  readonly monitor?: { readonly host: string; readonly port: number };
  /** A file such as `.env.txt`, whose settings are not read. */
  readonly misnamedFile?: string;
  /** A warning for each line of `.env` that was not read as it seems to be meant. */
  readonly doubts: readonly string[];
}

export const TOKEN_STEPS =
  'Open https://discord.com/developers/applications, create or choose your application, press Reset Token ' +
  'on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env in this folder.';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

const value = z.string().superRefine((text, context) => {
  const mistake = pastingMistake(text);
  if (mistake) context.addIssue(mistake);
});

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  return value
    .regex(/^\d+$/, error)
    .transform(Number)
    .refine((number) => number >= least && number <= most, error);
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
    DISCORD_TOKEN: value
      .transform((token) => token.replace(/^Bot\s+/i, ''))
      .refine(
        (token) => /^[\x21-\x7e]+$/.test(token),
        `holds a space or a character that no token has. ${TOKEN_STEPS}`,
      )
      .optional(),
    DISCORD_GUILD_ID: value.regex(/^\d{1,20}$/, "must be a server's id, which is a long number").optional(),
    DISCORD_API_URL: value
      .pipe(z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }))
      .optional(),
    DATABASE_URL: z
      .string()
      .transform((text, context) => {
        const { url, mistake } = readDatabaseUrl(text);
        if (mistake) context.addIssue(mistake);
        return url;
      })
      .default('data/mraha.db'),
    BACKUP_DAYS: wholeNumber(0, 365).default(7),
    LOG_LEVEL: value
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
      .default('info'),
    SHARD_COUNT: wholeNumber(1, 9999).optional(),
    SHARD_IDS: value
      .transform((list) => list.replace(/\s/g, ''))
      .pipe(
        z.string().regex(/^\d{1,4}(-\d{1,4})?(,\d{1,4}(-\d{1,4})?)*$/, 'must be a list such as 0,1 or 0-3'),
      )
      .transform(shardIds)
      .optional(),
    METRICS_PORT: wholeNumber(1, 65535).optional(),
    METRICS_HOST: value.default('127.0.0.1'),
  })
  .superRefine(({ SHARD_IDS: ids, SHARD_COUNT: count }, context) => {
    if (!Array.isArray(ids) || ids.every((id) => id < (count ?? 0))) return;
    context.addIssue({
      code: 'custom',
      path: ['SHARD_IDS'],
      message: 'needs a SHARD_COUNT above each of its numbers',
    });
  });

/** The environment wins over the file. Throws a message that names the setting, never its value. */
export function readSettings(environment: NodeJS.ProcessEnv = process.env, file = '.env'): Settings {
  const given = { ...readEnvFile(file), ...tidied(environment) };
  const read = variables.safeParse(given);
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
    backupDays: rest.BACKUP_DAYS,
    logLevel: rest.LOG_LEVEL,
    shards: count === undefined ? undefined : { count, ids: ids ?? shardIds(`0-${count - 1}`) },
    monitor: port === undefined ? undefined : { host, port },
    doubts: doubtfulLines(file, (name) => name in variables.shape),
    misnamedFile: findMisnamedEnvFile(file, (other) =>
      Object.keys(other).some((name) => name in variables.shape && !(name in given)),
    ),
  };
}

function renameAdvice(file: string): string {
  return `${file} holds settings, but only a file named .env is read. Rename it; your system may be hiding the end of its name.`;
}

export function requireToken({ token, misnamedFile, doubts }: Settings): string {
  if (token) return token;
  const steps = `${TOKEN_STEPS} To try the bot without Discord, run: mraha playground`;
  throw new Error(
    `DISCORD_TOKEN is not set. ${[...doubts, misnamedFile ? renameAdvice(misnamedFile) : steps].join(' ')}`,
  );
}

/** Warnings about settings that work, but are unlikely to be what the operator meant. */
export function settingsWarnings({ misnamedFile, databaseUrl, doubts }: Settings): string[] {
  const oddFile =
    'DATABASE_URL looks like a connection string or a placeholder, but is the name of a SQLite file that exists, ' +
    'so that file is used. Stop the bot, move the file to data/mraha.db, and correct DATABASE_URL.';
  return [
    ...doubts,
    ...(misnamedFile ? [renameAdvice(misnamedFile)] : []),
    ...(isMisnamedFile(databaseUrl) ? [oddFile] : []),
  ];
}
