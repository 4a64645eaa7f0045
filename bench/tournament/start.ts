/**
 * node dist/bench/tournament/start.js [--rate 20] [--trip 100]
 * Fills and starts a Swiss of 128 under Discord's rate limits, with `trip` ms to each request, while other games move.
 */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnBot } from '../../harness/bot-process.js';
import { movesOn } from '../../harness/screen.js';
import { startStandIn } from '../../src/stand-in/index.js';
import { openDatabase } from '../../src/store/database.js';
import { SWISS } from '../../src/tournaments/formats/swiss.js';
import { tenths } from '../load/measures.js';
import { seatPairs } from '../load/population.js';
import { measure, moverOf } from '../load/traffic.js';
import { readOptions } from '../options.js';
import { scratchFile } from '../scratch.js';

const OTHER_GAMES = 1000;
const SECONDS = 30;
/** The stand-in lets a server open this many in five minutes. The other matches wait for theirs. */
const THREADS_AT_ONCE = 50;

const { rate, trip } = readOptions({ rate: 20, trip: 100 });
const url = scratchFile('start.db');
const discord = await startStandIn({ keepFiles: false, rateLimits: true });
const db = await openDatabase(url);
const move = moverOf(await seatPairs(discord, db, OTHER_GAMES));
await db.destroy();

const channel = discord.addChannel(discord.addServer());
const players = Array.from({ length: SWISS.mostPlayers }, (_, index) =>
  discord.as(discord.addUser(`Player ${index + 1}`), channel),
);
const bot = await spawnBot(discord, { DATABASE_URL: url });
const { message: card } = await players[0]!.run('mraha tournament create', { format: 'swiss', pace: '30s' });
discord.faults.delay('any', trip / 2, trip / 2);
await measure(bot, move, 10 * rate, rate);
const before = await measure(bot, move, 10 * rate, rate);

const join = (crowd: typeof players): Promise<unknown> =>
  Promise.all(crowd.map((player) => player.click(card!, 'Join')));
const [joining] = await Promise.all([
  measure(bot, move, 10 * rate, rate),
  join(players.slice(0, 64))
    .then(() => sleep(4000))
    .then(() => join(players.slice(64))),
]);

assert.match(channel.messages.get(card!.id)!.content, /128 players/);

const boardTimes: number[] = [];
const startedAt = performance.now();
discord.events.on('message', (message) => {
  const isFirstBoard = discord.channel(message.channelId)?.parent === channel && movesOn(message).length > 0;
  if (isFirstBoard) boardTimes.push(performance.now() - startedAt);
});
const [during] = await Promise.all([
  measure(bot, move, SECONDS * rate, rate),
  players[0]!.run('mraha tournament start'),
]);
await bot.stop();
await discord.close();

console.table({
  'other games, before': before,
  'while 64 join at once, twice': joining,
  [`for ${SECONDS} s from the start`]: during,
});
const [first, last] = [boardTimes[0]!, boardTimes.at(-1)!].map((ms) => tenths(ms / 1000));
const limited = discord.refusals.filter(({ status }) => status === 429).length;
console.log(
  `${boardTimes.length} first boards, from ${first} s to ${last} s; ${limited} requests answered 429.`,
);
assert.deepEqual(discord.violations, []);
assert.deepEqual([joining.busy, during.busy], [0, 0]);
assert.equal(boardTimes.filter((ms) => ms <= SECONDS * 1000).length, THREADS_AT_ONCE);
