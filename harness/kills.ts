import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../src/random.js';
import type { StandIn } from '../src/stand-in/index.js';
import { SHORT_LIVED_MRAHA, spawnBot } from './bot-process.js';
import { keepBreakingNetwork } from './network-faults.js';
import { playThrough, type Diary } from './trial.js';

export interface Faults {
  readonly url: string;
  readonly kills: number;
  /** How many games are being played at any time. */
  readonly tables: number;
  /** How many more games are abandoned by their players after a few turns, to run out of time. */
  readonly walkouts?: number;
  readonly breaksNetwork?: boolean;
  readonly seed: number;
}

const LONGEST_LIFE = 2500;

/** Kills `mraha serve` with SIGKILL at seeded moments while games are played, then lets them finish. */
export async function playThroughKills(
  discord: StandIn,
  { url, kills, tables, walkouts = 0, breaksNetwork = false, seed }: Faults,
): Promise<{ diaries: Diary[]; networkFaults: number }> {
  const server = discord.addServer();
  const random = seededRandom(seed);
  const settings = { DATABASE_URL: url, BACKUP_DAYS: '0' };
  const spawn = (): ReturnType<typeof spawnBot> =>
    spawnBot(discord, settings, [...SHORT_LIVED_MRAHA, 'serve']);
  let starting = spawn();
  let killed = 0;
  let games = 0;
  const diaries: Diary[] = [];
  const pause = (): Promise<void> => starting.then(() => sleep(10));

  async function keepPlaying(): Promise<void> {
    do diaries.push(await playThrough(discord, server, seed + games++, { pause }));
    while (killed < kills);
  }

  async function walkOut(_: unknown, index: number): Promise<void> {
    diaries.push(await playThrough(discord, server, -3 * index - 1, { pause, leavesAt: 6 + index }));
  }

  async function keepKilling(): Promise<void> {
    for (; killed < kills; killed++) {
      const bot = await starting;
      await sleep(random() * LONGEST_LIFE);
      starting = bot.stop('SIGKILL').then(spawn);
    }
  }

  try {
    const [networkFaults] = await Promise.all([
      keepBreakingNetwork(discord, seededRandom(~seed), () => breaksNetwork && killed < kills),
      keepKilling(),
      ...Array.from({ length: tables }, keepPlaying),
      ...Array.from({ length: walkouts }, walkOut),
    ]);
    return { diaries, networkFaults };
  } finally {
    killed = kills;
    await (await starting).stop();
  }
}
