/** node dist/bench/soak.js [--kills 200] [--seed 1] [--database URL of an empty one] */
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { startStandIn } from '../src/stand-in/index.js';
import { openDatabase } from '../src/store/database.js';
import { playThroughKills } from '../harness/kills.js';
import { scratchFile } from './scratch.js';
import { verify } from '../harness/trial.js';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
    database: { type: 'string' },
  },
});
const url = values.database ?? scratchFile('soak.db');
const kills = Number(values.kills);

const discord = await startStandIn({ keepFiles: false });
const diaries = await playThroughKills(discord, { url, kills, tables: 12, seed: Number(values.seed) });
await discord.close();
assert.deepEqual(discord.violations, []);

const db = await openDatabase(url);
const { games, moves } = await verify(db, diaries);
await db.destroy();
const confirmed = diaries.reduce((sum, diary) => sum + diary.confirmed.size, 0);
console.log(`${kills} kills, ${games} games, ${moves} moves: none lost or doubled, and no game stuck.`);
console.log(
  `${moves - confirmed} moves were saved but never answered, and their boards were posted after a restart.`,
);
