/** node dist/bench/tournament/soak.js [--kills 40] [--seed 1] [--database URL of an empty one] */
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { playTournamentsThroughKills } from '../../harness/tournament-kills.js';
import { startStandIn } from '../../src/stand-in/index.js';
import { openDatabase } from '../../src/store/database.js';
import { scratchFile } from '../scratch.js';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '40' },
    seed: { type: 'string', default: '1' },
    database: { type: 'string' },
  },
});
const url = values.database ?? scratchFile('tournaments.db');
const entries = [
  { format: 'cup', players: 14, games: 3, pace: '30s' },
  { format: 'league', players: 8, games: 3, pace: '5+3' },
  { format: 'swiss', players: 64, games: 1, pace: '3+2' },
] as const;

const discord = await startStandIn({ keepFiles: false });
const db = await openDatabase(url);
const trial = { url, entries, kills: Number(values.kills), seed: Number(values.seed) };
const { killed, results } = await playTournamentsThroughKills(discord, db, trial);
await Promise.all([discord.close(), db.destroy()]);
assert.deepEqual(discord.violations, []);
console.table(
  entries.map((entry, index) => ({ format: entry.format, players: entry.players, ...results[index] })),
);
console.log(`${killed} kills: no match doubled or stuck.`);
