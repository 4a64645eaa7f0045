import { Writable } from 'node:stream';
import { DiscordAPIError } from 'discord.js';
import { expect, it } from 'vitest';
import { createLog, lossyOutput } from '../../src/cli/log.js';

function openLog() {
  const lines: string[] = [];
  return { lines, log: createLog('info', 'bot-secret', { write: (line) => void lines.push(line) }) };
}

it('logs errors without tokens or passwords', () => {
  const { lines, log } = openLog();
  const url = 'https://discord.com/api/v10/interactions/1/aW50-secret/callback';
  log.error(
    { err: new DiscordAPIError({ code: 10062, message: 'Unknown' }, 10062, 404, 'POST', url, {}) },
    'one',
  );
  log.error({ err: new Error(`${url} bot-secret postgres://me:secret@db/x`) }, 'two');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ err: { code: 10062 } }, { msg: 'two' }]);
  expect(lines.join()).not.toContain('secret');
});

it.each([
  'postgres://u:secret secret#secret@db/x',
  'postgres://u:secret"secret\\secret@secret@db/x',
  "mkdir 'postgresql+psycopg2:/u:secret secret@db'",
  'https://u:secret@proxy/api',
  'postgres://db/x?password=secret"secret secret&a=b',
  'Server=db;Password=secret\\',
  `${'secret'.repeat(4)}.secret.${'secret'.repeat(6)}`,
])('blanks the secret of %s, and keeps the line valid', (text) => {
  const { lines, log } = openLog();
  log.info({ text }, 'kept');
  expect(JSON.parse(lines[0]!).msg).toBe('kept');
  expect(lines[0]).not.toContain('secret');
});

it('holds a megabyte for a reader that has stopped, and then says how many lines were lost', () => {
  const waiting: (() => void)[] = [];
  const stream = new Writable({ write: (_line, _encoding, done) => void waiting.push(done) });
  const losses: number[] = [];
  const output = lossyOutput(stream, (lost) => losses.push(lost));
  for (let line = 0; line < 30; line++) output.write('x'.repeat(100_000));
  expect(stream.writableLength).toBe(1_100_000);
  while (waiting.length > 0) waiting.shift()!();
  expect(losses).toEqual([19]);
});
