import { spawnBot } from '../../harness/bot-process.js';
import { startStandIn, type Actor, type Answer, type StandIn } from '../../src/stand-in/index.js';
import { openDatabase } from '../../src/store/database.js';
import { scratchFile } from '../scratch.js';
import { percentile, tenths } from './measures.js';
import { archiveGames, seatPairs, type Pair } from './population.js';
import { moverOf } from './traffic.js';

const PAIRS = 500;
const WARM_UP = 40;
const SAMPLES = 100;
const SIZES = [10_000, 100_000] as const;

type Probe = (pair: Pair) => Promise<Answer>;

const by =
  (path: string, options?: Parameters<Actor['run']>[1]): Probe =>
  ({ players }) =>
    players.south.run(path, options);

/** Every command that reads or writes games. `resign` ends the pair's game, and the next two begin another. */
const PROBES: Record<string, Probe> = {
  move: (pair) => moverOf([pair])(),
  ...Object.fromEntries(
    ['board', 'export', 'draw', 'leaderboard', 'profile', 'me games', 'me data', 'help'].map((name) => [
      name,
      by(`mraha ${name}`),
    ]),
  ),
  async resign({ players: { south } }) {
    return south.click((await south.run('mraha resign')).message!, /Abandonner/);
  },
  challenge: ({ players }) =>
    players.south.run('mraha challenge', { user: players.north.user, thread: false }),
  accept: ({ players }) => players.north.run('mraha accept'),
};

async function medianOf(discord: StandIn, probe: Probe, pairs: readonly Pair[]): Promise<number> {
  const times = [];
  for (const pair of pairs) {
    const started = performance.now();
    await discord.shown(probe(pair));
    times.push(performance.now() - started);
  }
  return percentile(times.slice(WARM_UP), 0.5);
}

async function mediansWith(finished: number): Promise<Map<string, number>> {
  const discord = await startStandIn({ keepFiles: false, history: 20 });
  const url = scratchFile('archive.db');
  const db = await openDatabase(url);
  const pairs = await seatPairs(discord, db, PAIRS);
  await archiveGames(db, pairs, finished);
  await db.destroy();

  const bot = await spawnBot(discord, { DATABASE_URL: url });
  const medians = new Map<string, number>();
  for (const [name, probe] of Object.entries(PROBES))
    medians.set(name, await medianOf(discord, probe, pairs.slice(0, WARM_UP + SAMPLES)));
  await bot.stop();
  await discord.close();
  return medians;
}

/** The same 1,000 players own the archive at both sizes, so each one's history grows tenfold too. */
export async function benchArchive(): Promise<void> {
  const [small, large] = [await mediansWith(SIZES[0]), await mediansWith(SIZES[1])];
  const rows = [...small].map(([name, ms]) => {
    const later = large.get(name)!;
    return [
      name,
      { [`${SIZES[0]} games`]: tenths(ms), [`${SIZES[1]} games`]: tenths(later), ratio: tenths(later / ms) },
    ] as const;
  });
  console.log('Median milliseconds to the whole answer, by finished games stored');
  console.table(Object.fromEntries(rows));
}
