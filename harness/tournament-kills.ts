import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/random.js';
import type { StandIn } from '../src/stand-in/index.js';
import { isPostgresUrl } from '../src/store/database.js';
import type { Database } from '../src/store/schema.js';
import { SHORT_LIVED_MRAHA, spawnBot } from './bot-process.js';
import { verifyTournament } from './tournament-checks.js';
import { playTournament, type Entry } from './tournament-trial.js';

export interface TournamentTrial {
  readonly url: string;
  readonly entries: readonly Entry[];
  /** The most kills; there are fewer if the tournaments end first. */
  readonly kills: number;
  readonly seed: number;
}

const LONGEST_LIFE = 6000;

/** Plays tournaments side by side while `mraha serve` is killed with SIGKILL. On PostgreSQL two processes run. */
export async function playTournamentsThroughKills(
  discord: StandIn,
  db: Database,
  { url, entries, kills, seed }: TournamentTrial,
): Promise<{ killed: number; results: Awaited<ReturnType<typeof verifyTournament>>[] }> {
  const spawn = (): ReturnType<typeof spawnBot> =>
    spawnBot(discord, { DATABASE_URL: url }, [...SHORT_LIVED_MRAHA, 'serve']);
  const bots = isPostgresUrl(url) ? [spawn(), spawn()] : [spawn()];
  const random = seededRandom(seed);
  let killed = 0;
  let isOver = false;

  async function keepKilling(): Promise<void> {
    for (; killed < kills; killed++) {
      const index = killed % bots.length;
      const bot = await bots[index]!;
      await sleep(random() * LONGEST_LIFE);
      if (isOver) return;
      bots[index] = bot.stop('SIGKILL').then(spawn);
    }
  }

  await Promise.all(bots);
  const killing = keepKilling();
  try {
    const venue = { discord, db, pause: () => Promise.race(bots) };
    const channels = await Promise.all(
      entries.map((entry, index) => playTournament(venue, entry, seed + index)),
    );
    return { killed, results: await Promise.all(channels.map((channel) => verifyTournament(db, channel))) };
  } finally {
    isOver = true;
    await killing;
    await Promise.all(bots.map(async (bot) => (await bot).stop()));
  }
}
