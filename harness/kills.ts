import { setTimeout as sleep } from 'node:timers/promises';
import type { StandIn } from '../src/stand-in/index.js';
import { seededRandom } from '../src/random.js';
import { spawnBot } from './bot-process.js';
import { playThrough, type Diary } from './trial.js';

export interface Ordeal {
  readonly url: string;
  readonly kills: number;
  /** How many games are being played at any time. */
  readonly tables: number;
  readonly seed: number;
}

const LONGEST_LIFE = 2500;

/** Kills `mraha serve` with SIGKILL at seeded moments while games are played, then lets them finish. */
export async function playThroughKills(
  discord: StandIn,
  { url, kills, tables, seed }: Ordeal,
): Promise<Diary[]> {
  const server = discord.addServer();
  const random = seededRandom(seed);
  let starting = spawnBot(discord, { DATABASE_URL: url });
  let killed = 0;
  let killedAt = 0;
  let games = 0;
  const diaries: Diary[] = [];

  async function keepPlaying(): Promise<void> {
    const pause = (): Promise<void> => starting.then(() => sleep(10));
    do diaries.push(await playThrough(discord, server, seed + games++, pause, () => killedAt));
    while (killed < kills);
  }

  async function keepKilling(): Promise<void> {
    for (; killed < kills; killed++) {
      const bot = await starting;
      await sleep(random() * LONGEST_LIFE);
      killedAt = Date.now();
      starting = bot.stop('SIGKILL').then(() => spawnBot(discord, { DATABASE_URL: url }));
    }
  }

  try {
    await Promise.all([keepKilling(), ...Array.from({ length: tables }, keepPlaying)]);
    return diaries;
  } finally {
    killed = kills;
    await (await starting).stop();
  }
}
