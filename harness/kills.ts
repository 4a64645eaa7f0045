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
  /** With two, which needs PostgreSQL, each has a process and a server, and half of the games are across the servers. */
  readonly shards?: number;
  readonly seed: number;
}

const LONGEST_LIFE = 2500;

/** Kills `mraha serve` with SIGKILL at seeded moments while games are played, then lets them finish. */
export async function playThroughKills(
  discord: StandIn,
  { url, kills, tables, walkouts = 0, breaksNetwork = false, shards = 1, seed }: Faults,
): Promise<{ diaries: Diary[]; networkFaults: number }> {
  const servers = Array.from({ length: shards }, () => discord.addServer());
  const random = seededRandom(seed);
  const spawn = (shard: number): ReturnType<typeof spawnBot> =>
    spawnBot(
      discord,
      { DATABASE_URL: url, BACKUP_DAYS: '0', SHARD_COUNT: `${shards}`, SHARD_IDS: `${shard}` },
      [...SHORT_LIVED_MRAHA, 'serve'],
    );
  const bots = servers.map((_, shard) => spawn(shard));
  let killed = 0;
  let games = 0;
  const diaries: Diary[] = [];
  const pause = (): Promise<void> => Promise.race(bots).then(() => sleep(10));
  const play = (gameSeed: number, index: number, leavesAt?: number): Promise<Diary> => {
    const abroad = shards > 1 && index % 2 === 0 ? servers[1] : undefined;
    return playThrough(discord, servers[abroad ? 0 : index % shards]!, gameSeed, { pause, abroad, leavesAt });
  };

  async function keepPlaying(_: unknown, index: number): Promise<void> {
    do diaries.push(await play(seed + games++, index));
    while (killed < kills);
  }

  async function walkOut(_: unknown, index: number): Promise<void> {
    diaries.push(await play(-3 * index - 1, index, 6 + index));
  }

  async function keepKilling(): Promise<void> {
    for (; killed < kills; killed++) {
      const shard = killed % shards;
      const bot = await bots[shard]!;
      await sleep(random() * LONGEST_LIFE);
      bots[shard] = bot.stop('SIGKILL').then(() => spawn(shard));
    }
  }

  try {
    await Promise.all(bots);
    const [networkFaults] = await Promise.all([
      keepBreakingNetwork(discord, seededRandom(~seed), () => breaksNetwork && killed < kills),
      keepKilling(),
      ...Array.from({ length: tables }, keepPlaying),
      ...Array.from({ length: walkouts }, walkOut),
    ]);
    return { diaries, networkFaults };
  } finally {
    killed = kills;
    await Promise.all(bots.map(async (bot) => (await bot).stop()));
  }
}
