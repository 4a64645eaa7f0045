/** What a player waits for: from a tap on a move's button to the board, over a slow link. */
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawnBot } from '../../harness/bot-process.js';
import { movesOn, press } from '../../harness/screen.js';
import { packageFile } from '../../src/package-files.js';
import { pick, seededRandom } from '../../src/random.js';
import { startStandIn, type Message } from '../../src/stand-in/index.js';
import { scratchFile } from '../scratch.js';
import { percentile, tenths } from './measures.js';
import { ROUND_TRIP, startSlowLink, UPLINK_MBITS } from './slow-link.js';

const WARM_UP = 10;
/** Longer than the bot's guard against double taps, and than the tidying after a move. */
const PAUSE = 800;

interface Tap {
  readonly ms: number;
  readonly bytes: number;
}

/** Two players of the build in `folder`. Every build is sent the same seeded moves. */
async function openGame(folder: string): Promise<{ tap(): Promise<Tap>; close(): Promise<void> }> {
  const discord = await startStandIn({ keepFiles: false });
  const channel = discord.addChannel(discord.addServer());
  const [south, north] = [
    discord.as(discord.addUser('South'), channel),
    discord.as(discord.addUser('North'), channel),
  ];
  const link = await startSlowLink(discord.apiUrl);
  const settings = { DISCORD_API_URL: link.apiUrl, DATABASE_URL: scratchFile('taps.db') };
  const bot = await spawnBot(discord, settings, [join(folder, 'dist', 'src', 'cli', 'main.js'), 'serve']);
  const random = seededRandom(1);
  let board: Message | undefined;

  async function startGame(): Promise<Message> {
    await south.run('mraha challenge', { user: north.user, first: 'me', thread: false });
    const first = await discord.shown(north.run('mraha accept'));
    await sleep(PAUSE);
    return first;
  }

  return {
    async tap() {
      if (!board || movesOn(board).length === 0) board = await startGame();
      const move = pick(movesOn(board).sort(), random);
      const earlier = new Set(south.messages().flatMap(({ attachments }) => attachments.map(({ id }) => id)));
      const started = performance.now();
      // The tap's way down the gateway.
      await sleep(ROUND_TRIP / 2);
      const answer = press(/^[AB]/.test(move) ? south : north, board, move);
      board = await discord.waitFor(({ attachments }) => attachments.some(({ id }) => !earlier.has(id)));
      const ms = performance.now() - started;
      await answer;
      return { ms, bytes: board.attachments[0]!.size };
    },
    async close() {
      await bot.stop();
      await link.close();
      await discord.close();
    },
  };
}

/** With the folder of another build, the two take turns, so that both meet the same noise. */
export async function benchTaps(count: number, other?: string): Promise<void> {
  const folders = [packageFile(), ...(other ? [resolve(other)] : [])];
  const games = await Promise.all(folders.map(openGame));
  const taps = games.map((): Tap[] => []);
  for (let round = -WARM_UP; round < count; round++) {
    for (const [index, game] of games.entries()) {
      const tap = await game.tap();
      if (round >= 0) taps[index]!.push(tap);
      await sleep(PAUSE / games.length);
    }
  }
  await Promise.all(games.map((game) => game.close()));

  const rows = taps.map((each) => {
    const [times, sizes] = [each.map(({ ms }) => ms), each.map(({ bytes }) => bytes / 1000)];
    return {
      'median ms': tenths(percentile(times, 0.5)),
      'p90 ms': tenths(percentile(times, 0.9)),
      'median KB': tenths(percentile(sizes, 0.5)),
      'most KB': tenths(percentile(sizes, 1)),
    };
  });
  const [ours, theirs] = rows;
  console.log(
    `From tap to board, ${count} taps, on a ${UPLINK_MBITS} Mbit/s uplink with a ${ROUND_TRIP} ms round trip`,
  );
  console.table({ 'this build': ours, ...(other && { [other]: theirs }) });
  if (theirs) console.log(`Ratio of the medians: ${(ours!['median ms'] / theirs['median ms']).toFixed(2)}`);
}
