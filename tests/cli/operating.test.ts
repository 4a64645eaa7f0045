import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionsBitField } from 'discord.js';
import { expect, it, onTestFinished } from 'vitest';
import { SHORT_LIVED_MRAHA } from '../../harness/bot-process.js';
import { mraha, serve } from '../support/processes.js';
import { openRoom } from '../support/room.js';
import { scratchFolder } from '../support/scratch.js';
import { freePort } from './free-port.js';

type Room = Awaited<ReturnType<typeof openRoom>>;

const settingsOf = ({ discord, url }: Room) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_URL: url,
});

it('creates its database, prints its invite, registers once, backs up, and exits when the token is reset', async () => {
  const room = await openRoom({ userInstall: false });
  let registrations = 0;
  room.discord.events.on('commands', () => registrations++);
  const url = join(scratchFolder(), 'new', 'folder', 'mraha.db');
  const bot = await serve({ ...room, url });
  expect((await room.south.run('help')).content).toContain('New here');
  expect(await bot.stop()).toBe(0);
  // With backups, as by default.
  const again = await serve({ ...room, url }, { BACKUP_DAYS: undefined });
  expect([existsSync(url), registrations]).toEqual([true, 1]);

  const { invite } = bot
    .output()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .find((entry) => entry.invite);
  const permissions = new PermissionsBitField(BigInt(new URL(invite).searchParams.get('permissions')!));
  expect(permissions.toArray().sort()).toEqual([
    'AttachFiles',
    'CreatePublicThreads',
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);

  await expect.poll(again.output).toContain('backed up the database');
  room.discord.faults.revokeToken();
  await expect.poll(() => again.child.exitCode).toBe(1);
  expect(again.output()).toMatch(/"fatal".*Reset Token/);
});

it('gives the steps to mend a rejected token, without printing it', async () => {
  const room = await openRoom();
  const { status, stdout, stderr } = await mraha(['serve'], {
    env: { ...settingsOf(room), DISCORD_TOKEN: 'wrong-secret', DATABASE_URL: 'new.db' },
  });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^mraha: Discord rejected DISCORD_TOKEN.*Reset Token.*\n$/);
  expect(stderr).not.toContain('wrong-secret');
});

it('gives the invite link when it is not in the server that DISCORD_GUILD_ID names', async () => {
  const { stderr } = await mraha(['serve'], {
    env: { ...settingsOf(await openRoom()), DISCORD_GUILD_ID: '42' },
  });
  expect(stderr).toMatch(/not in the server.*oauth2\/authorize/);
});

it('serves one server, with its health and metrics, and keeps tokens out of the log when Discord fails', async () => {
  const room = await openRoom({ deadlineMs: 1500 });
  const { discord } = room;
  const port = await freePort();
  const bot = await serve(room, {
    METRICS_PORT: String(port),
    LOG_LEVEL: 'trace',
    DISCORD_GUILD_ID: room.server.id,
  });
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  await expect.poll(async () => (await get('/healthz')).status).toBe(200);
  expect((await room.south.run('help')).content).toContain('New here');
  await expect
    .poll(async () => (await get('/metrics')).text())
    .toContain('mraha_interactions_total{name="mraha help",outcome="answered"} 1');

  discord.faults.fail('callback', { status: 500, times: 4 });
  const { event } = await room.south.actor.run('mraha help');
  await expect.poll(bot.output).toContain('an interaction failed');
  expect(bot.output()).not.toContain(JSON.parse(event.json).token);
  expect(bot.output()).not.toContain(discord.token);

  discord.faults.takeGatewayDown();
  await expect.poll(async () => (await get('/healthz')).status).toBe(503);
});

it.runIf(existsSync('/dev/full'))('plays on and stops cleanly with its log on a full disk', async () => {
  const room = await openRoom();
  const env = { ...settingsOf(room), LOG_LEVEL: 'debug' };
  const full = openSync('/dev/full', 'w');
  const child = spawn(process.execPath, [...SHORT_LIVED_MRAHA, 'serve'], {
    env,
    cwd: scratchFolder(),
    stdio: ['ignore', full, full],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  await room.discord.ready(60_000);
  await room.startGame();
  await room.play('A6L');
  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
});
