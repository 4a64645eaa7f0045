import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { PermissionsBitField } from 'discord.js';
import { expect, it } from 'vitest';
import { mraha, serve } from '../support/processes.js';
import { openRoom } from '../support/room.js';
import { scratchFolder } from '../support/scratch.js';

type Room = Awaited<ReturnType<typeof openRoom>>;

const settingsOf = ({ discord, url }: Room) => ({
  DISCORD_TOKEN: discord.token,
  DISCORD_API_URL: discord.apiUrl,
  DATABASE_URL: url,
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

it('creates its database, prints a least-permissions invite, and registers commands only when changed', async () => {
  const room = await openRoom();
  let registrations = 0;
  room.discord.events.on('commands', () => registrations++);
  const url = join(scratchFolder(), 'new', 'folder', 'mraha.db');
  const bot = await serve({ ...room, url });
  expect(await bot.stop()).toBe(0);
  await serve({ ...room, url });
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
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);
});

it.each([
  ['in one server', {}, (room: Room) => ({ DISCORD_GUILD_ID: room.server.id })],
  ['with User Install turned off', { userInstall: false }, () => ({})],
])('registers its commands %s', async (_, options, settings) => {
  const room = await openRoom(options);
  await serve(room, settings(room));
  expect((await room.south.run('help')).content).toContain('New here');
});

it('gives the steps to mend a rejected token, without printing it', async () => {
  const room = await openRoom();
  const { status, stdout, stderr } = await mraha(['serve'], {
    env: { ...settingsOf(room), DISCORD_TOKEN: 'wrong-secret' },
  });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^mraha: Discord rejected DISCORD_TOKEN.*Reset Token.*\n$/);
  expect(stderr).not.toContain('wrong-secret');
});

it('exits with the steps to mend it when the token is reset while it runs', async () => {
  const room = await openRoom();
  const bot = await serve(room);
  room.discord.faults.revokeToken();
  await expect.poll(() => bot.child.exitCode).toBe(1);
  expect(bot.output()).toMatch(/"fatal".*Reset Token/);
});

it('gives the invite link when it is not in the server that DISCORD_GUILD_ID names', async () => {
  const { stderr } = await mraha(['serve'], {
    env: { ...settingsOf(await openRoom()), DISCORD_GUILD_ID: '42' },
  });
  expect(stderr).toMatch(/not in the server.*oauth2\/authorize/);
});

it('serves its health and metrics, and keeps tokens out of the log when Discord fails', async () => {
  const room = await openRoom({ deadlineMs: 1500 });
  const { discord } = room;
  const port = await freePort();
  const bot = await serve(room, { METRICS_PORT: String(port), LOG_LEVEL: 'trace' });
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  await expect.poll(async () => (await get('/healthz')).status).toBe(200);
  await room.south.run('help');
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

it('doctor says what to mend, and passes once it is mended', async () => {
  const room = await openRoom();
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'notes.txt'), 'This is no database, however long one looks at it. '.repeat(9));
  const doctor = (changes = {}) => mraha(['doctor'], { cwd, env: { ...settingsOf(room), ...changes } });

  const ill = await doctor({ DATABASE_URL: 'notes.txt', DISCORD_TOKEN: 'wrong' });
  expect(ill.status).toBe(1);
  expect(ill.stdout).toMatch(
    /FAIL {2}database: .*\n +Check DATABASE_URL.*\nok {4}rendering.*\nFAIL {2}token: .*Reset Token/,
  );
  expect((await doctor({ LOG_LEVEL: 'loud' })).stdout).toMatch(/FAIL {2}settings: LOG_LEVEL/);
  expect((await doctor()).stdout).toMatch(/FAIL {2}commands: not registered.*mraha serve/);

  await serve(room);
  const well = await doctor();
  expect([well.status, well.stdout.match(/^ok/gm)?.length]).toEqual([0, 5]);
});
