/**
 * What it costs to pair a search, by how many are waiting on the same terms.
 *
 *     node dist/bench/lobby.js [--database URL of an empty one]
 */
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { insertSearch } from '../src/lobby/queries.js';
import { newSearch, seek, type Seeker } from '../src/lobby/searches.js';
import { seededRandom } from '../src/random.js';
import { inTransaction, openDatabase } from '../src/store/database.js';
import { scratchFile } from './scratch.js';

const { values } = parseArgs({ options: { database: { type: 'string' } } });
const PAIRINGS = 300;
const TERMS = { rules: 'comoros', pace: '3d' } as const;

const deps = {
  db: await openDatabase(values.database ?? scratchFile('lobby.db')),
  now: Date.now,
  random: seededRandom(1),
  features: [],
};
let users = 0;

function newSeeker(): Seeker {
  const id = String(++users);
  const place = { guildId: id, channelId: id, parentId: null, canPost: true, shardKey: 0 };
  return { userId: id, name: id, language: 'fr', place, threads: 'auto' };
}

/** Stored directly, since searches on equal terms would otherwise pair with one another. */
function addWaiting(count: number): Promise<void> {
  return inTransaction(deps.db, async (db) => {
    for (let added = 0; added < count; added++) {
      const search = await newSearch({ ...deps, db }, 'open', newSeeker(), TERMS);
      await insertSearch(db, {
        ...search,
        rating: Math.round(1000 + 1000 * deps.random()),
        due_at: search.expires_at,
      });
    }
  });
}

/** The median time from a request to its stored game. The search that was taken is replaced each time. */
async function timePairing(): Promise<number> {
  const times = [];
  for (let pairing = 0; pairing < PAIRINGS; pairing++) {
    const started = performance.now();
    const sought = await seek(deps, 'open', newSeeker(), TERMS);
    times.push(performance.now() - started);
    assert(sought.ok && sought.value.state === 'begun');
    await addWaiting(1);
  }
  return times.sort((one, other) => one - other)[PAIRINGS / 2]!;
}

await addWaiting(100);
// The first round warms the code up.
await timePairing();
console.log(`100 waiting: ${(await timePairing()).toFixed(2)} ms a pairing`);
await addWaiting(9900);
console.log(`10,000 waiting: ${(await timePairing()).toFixed(2)} ms a pairing`);
await deps.db.destroy();
