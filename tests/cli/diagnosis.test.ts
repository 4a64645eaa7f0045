/** What the doctor, /healthz and the metrics tell an operator. */
import { expect, it, onTestFinished, vi } from 'vitest';
import { startMonitor } from '../../src/cli/monitor.js';
import { PERMISSIONS } from '../../src/discord/invite.js';
import { DAY } from '../../src/time.js';
import { openRoom } from '../support/room.js';
import { openTable, type Table } from '../support/table.js';
import { freePort } from './free-port.js';
import { enterFolder, run } from './in-process.js';

type Room = Awaited<ReturnType<typeof openRoom>>;

function doctor({ discord, url }: Pick<Room, 'discord' | 'url'>, changes = {}, ...args: string[]) {
  enterFolder({ 'notes.txt': 'This is no database, however long one looks at it. '.repeat(9) });
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: url };
  for (const [name, value] of Object.entries({ ...settings, ...changes })) vi.stubEnv(name, value);
  return run(['doctor', ...args]);
}

/** The lines of the trial in a channel, with each time as N. */
async function trial(room: Room, channel: string) {
  const { stdout } = await doctor(room, {}, '--channel', channel);
  return stdout
    .replace(/^.*commands: .*?\n/s, '')
    .replace(/\d+ ms/g, 'N ms')
    .trim()
    .split('\n');
}

it('says what to mend, and passes once it is mended', async () => {
  const room = await openRoom();
  const ill = await doctor(room, { DATABASE_URL: 'notes.txt', DISCORD_TOKEN: 'wrong' });
  expect(ill.status).toBe(1);
  expect(ill.stdout).toMatch(
    /FAIL {2}database: .*\n +Check DATABASE_URL.*\nok {4}rendering.*\nFAIL {2}token: .*Reset Token/,
  );
  expect((await doctor(room, { LOG_LEVEL: 'loud' })).stdout).toMatch(/FAIL {2}settings: LOG_LEVEL/);
  expect((await doctor(room)).stdout).toMatch(/FAIL {2}commands: not registered.*mraha serve/);

  const well = await doctor(await openTable({ entryPoint: true }));
  expect([well.status, well.stdout.match(/^ok/gm)?.length]).toEqual([0, 7]);
});

it.each([
  [['applications.commands'], [], /warn {2}install: .*without the bot.*add: the scope bot, View Channel/],
  [['bot'], PERMISSIONS.slice(0, -1), /warn {2}install: .*Default Install Settings.*add: Attach Files\n/],
  [['applications.commands', 'bot'], PERMISSIONS, /ok {4}install: Add App brings the bot/],
])('judges Default Install Settings of %j and %j', async (scopes, permissions, finding) => {
  const room = await openRoom({ defaultInstall: { scopes, permissions } });
  expect((await doctor(room)).stdout).toMatch(finding);
});

it('tries a channel for real, and cleans up', async () => {
  const room = await openRoom();
  const { discord, server, channel } = room;
  expect(await trial(room, `https://discord.com/channels/${server.id}/${channel.id}`)).toEqual([
    'ok    see the channel: N ms',
    'ok    post a message: N ms',
    'ok    post a board: N ms',
    'ok    edit the board: N ms',
    'ok    open a thread: N ms',
    'ok    post in the thread: N ms',
    'ok    thread: empty and archived; only someone with Manage Threads can delete it',
    'ok    clean up: N ms',
  ]);
  const left = discord.threads(channel).map(({ archived, messages }) => [archived, messages.size]);
  expect([channel.messages.size, left]).toEqual([0, [[true, 0]]]);

  discord.faults.allowBot(channel, ['ManageThreads']);
  await trial(room, `<#${channel.id}>`);
  expect(discord.threads(channel)).toHaveLength(1);
  expect((await trial(room, discord.addThread(channel).id)).join()).toMatch(
    /edit the board.*not tried.*clean up/,
  );
  expect(await trial(room, '42')).toEqual([expect.stringMatching(/^FAIL.*no such channel/)]);
});

it.each([
  ['ViewChannel', 'see the channel', 'View Channel'],
  ['SendMessages', 'post a message', 'Send Messages'],
  ['AttachFiles', 'post a board', 'Attach Files'],
  ['CreatePublicThreads', 'open a thread', 'Create Public Threads'],
  ['SendMessagesInThreads', 'post in the thread', 'Send Messages in Threads'],
] as const)('names %s when that is at fault', async (permission, step, name) => {
  const room = await openRoom();
  room.discord.faults.denyBot(room.channel, [permission]);
  const failures = (await trial(room, room.channel.id)).filter((line) => line.startsWith('FAIL'));
  expect(failures).toEqual([
    expect.stringContaining(`${step}: N ms; the bot lacks the permission ${name} there`),
  ]);
  expect(room.channel.messages.size).toBe(0);
});

async function monitor({ bot }: Table) {
  const port = await freePort();
  const started = await startMonitor({ host: '127.0.0.1', port });
  onTestFinished(() => started.close());
  started.watch(bot);
  return (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
}

it('names a damaged game, in the metrics too once it is set aside', async () => {
  const table = await openTable();
  const get = await monitor(table);
  await table.startGame();
  const { id } = await table.game();
  await table.db.updateTable('games').set({ turns: 'A1L' }).execute();
  expect((await doctor(table)).stdout).toMatch(new RegExp(`warn {2}data: game ${id}.*cannot be read`));
  await table.skip(4 * DAY);
  expect(await (await get('/metrics')).text()).toContain(`mraha_damaged_game{game="${id}"} 1`);
  expect(table.errors.splice(0)).toEqual([expect.stringContaining(id)]);
});

it('is unhealthy while a round hangs, though nothing has failed', async () => {
  const table = await openTable();
  const get = await monitor(table);
  expect((await get('/healthz')).status).toBe(200);
  // SQLite has one connection, so every other query waits for this.
  await table.bot.services.deps.db.connection().execute(async () => {
    const later = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 11_000);
    const [health, metrics] = await Promise.all([get('/healthz'), get('/metrics')]).finally(() =>
      later.mockRestore(),
    );
    expect([health.status, await metrics.text()]).toEqual([
      503,
      expect.stringMatching(/^mraha_round_age_seconds 1\d/m),
    ]);
  });
  await table.tick();
  expect((await get('/healthz')).status).toBe(200);
});
