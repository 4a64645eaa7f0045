import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { spawnBot } from '../../harness/bot-process.js';
import { translator } from '../../src/language/translate.js';
import { boardPng } from '../../src/render/index.js';
import { startStandIn, type Actor, type StandIn } from '../../src/stand-in/index.js';
import { openDatabase } from '../../src/store/database.js';
import { scratchFile } from '../scratch.js';
import { usageOf } from './measures.js';
import { SCRIPTS, seatPairs } from './population.js';
import { measure, moverOf } from './traffic.js';

export interface Load {
  readonly url: string;
  readonly games: number;
  readonly moves: number;
  readonly rate: number;
}

const BLOCKS = 5;
const IDLE_MOVES = 100;
const BURST_RATE = 300;

/** Starts both kinds of worker thread. */
async function thinkAndAnimate(discord: StandIn, player: Actor): Promise<void> {
  await player.run('mraha play', { level: 5, first: 'opponent' });
  await discord.waitFor(
    ({ channelId, content }) => channelId === player.channel.id && content.includes('-# `A'),
  );
  await discord.shown(player.run('mraha replay'));
}

/** The real bot, then the bare one, each in a process of its own, on one stand-in. */
export async function benchMoves({ url, games, moves, rate }: Load): Promise<void> {
  const discord = await startStandIn({ keepFiles: false, history: 20 });
  const db = await openDatabase(url);
  const pairs = await seatPairs(discord, db, games);
  const loner = discord.as(discord.addUser('Loner'), discord.addChannel(discord.addServer()));
  await db.destroy();
  let tidied = 0;
  discord.events.on('edit', () => tidied++);
  const rows: Record<string, object> = {};
  const warmUp = Math.min(1000, moves / 10);

  const bot = await spawnBot(discord, { DATABASE_URL: url, NODE_OPTIONS: process.env.NODE_OPTIONS ?? '' });
  const move = moverOf(pairs);
  rows['warming up'] = await measure(bot, move, warmUp, rate / 2);
  rows.idle = await measure(bot, move, IDLE_MOVES);
  for (let block = 1; block <= BLOCKS; block++) {
    tidied = 0;
    rows[`${rate}/s, to move ${(block * moves) / BLOCKS}`] = {
      ...(await measure(bot, move, moves / BLOCKS, rate)),
      tidied,
    };
  }
  const peakUnderLoad = usageOf(bot).peakMegabytes;
  await thinkAndAnimate(discord, loner);
  const withWorkers = usageOf(bot).megabytes;
  rows[`${BURST_RATE}/s`] = await measure(bot, move, 3 * warmUp, BURST_RATE);
  await bot.stop();

  const BOARD = scratchFile('board.png');
  writeFileSync(
    BOARD,
    await boardPng({ position: SCRIPTS[0]!.positions[20]!, bottom: 'south' }, translator('fr')),
  );
  const bare = await spawnBot(discord, { BOARD }, [fileURLToPath(new URL('bare-bot.js', import.meta.url))]);
  await measure(bare, move, warmUp, rate);
  rows['bare, idle'] = await measure(bare, move, IDLE_MOVES);
  rows[`bare, ${rate}/s`] = await measure(bare, move, moves / BLOCKS, rate);
  await bare.stop('SIGKILL');
  await discord.close();

  console.log(`Moves over ${games} live games`);
  console.table(rows);
  console.log(
    `Memory: at most ${peakUnderLoad} MB at ${rate}/s; ${withWorkers} MB with a search and a GIF worker started.`,
  );
}
