/**
 * node dist/bench/soak.js [--kills 100] [--seed 1] [--database URL of an empty one]
 *
 * On PostgreSQL two processes run, a shard each, and half of the games are between their two servers.
 */
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { playThroughKills } from '../harness/kills.js';
import { movesOn } from '../harness/screen.js';
import { verify } from '../harness/verify.js';
import { idsOfGamesSetAside } from '../src/games/queries.js';
import { startStandIn } from '../src/stand-in/index.js';
import { isPostgresUrl, openDatabase } from '../src/store/database.js';
import { seatPairs } from './load/population.js';
import { scratchFile } from './scratch.js';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    database: { type: 'string' },
  },
});
const url = values.database ?? scratchFile('soak.db');
const kills = Number(values.kills);
const ILLEGAL = 'A1L';

const shards = isPostgresUrl(url) ? 2 : 1;
const discord = await startStandIn({ keepFiles: false, shards });
const db = await openDatabase(url);
// One overdue, damaged game, which must hold up no other. With a readable clock, an outage would put it off.
await seatPairs(discord, db, 1);
await db.updateTable('games').set({ turns: ILLEGAL, clock: '', due_at: 0 }).execute();

const faults = {
  url,
  kills,
  tables: 12,
  walkouts: 3,
  breaksNetwork: true,
  shards,
  seed: Number(values.seed),
};
const { diaries, networkFaults } = await playThroughKills(discord, faults);
const withMoves = [...new Set(diaries.flatMap(({ seen }) => seen.map(({ channelId }) => channelId)))].flatMap(
  (id) =>
    [...discord.channel(id)!.messages.values()].filter(
      (message) => !message.privateTo && movesOn(message).length > 0,
    ),
);
await discord.close();
assert.deepEqual(discord.violations, []);

const { games, moves } = await verify(db, diaries);
const damaged = await db
  .selectFrom('games')
  .select('id')
  .where('turns', '=', ILLEGAL)
  .executeTakeFirstOrThrow();
assert.deepEqual(await idsOfGamesSetAside(db), [damaged.id]);
await db.destroy();

const confirmed = diaries.reduce((sum, diary) => sum + diary.confirmed.size, 0);
console.log(
  `${kills} kills, ${networkFaults} network faults, ${games} games, ${moves} moves: the four rules held, and no game stuck.`,
);
console.log(
  `${moves - confirmed} moves were saved but never answered, and their boards were posted by the outbox.`,
);
console.log(`${withMoves.length} earlier boards were never shrunk.`);
