import { join, resolve } from 'node:path';
import { openSavedChat, type SavedChat } from '../playground/saved-chat.js';
import { startPlayground, type Playground } from '../playground/server.js';
import { startBot } from './bot.js';
import { openOrFail } from './database.js';
import { failure, messageOf } from './failure.js';
import { runUntilSignalled } from './lifetime.js';
import { createLog } from './log.js';
import { drawFirstBoards } from './render.js';
import { TOKEN_STEPS } from './settings.js';

const USUAL_PORT = 6724;
const FOLDER = join('data', 'playground');

interface Storage {
  readonly chat?: SavedChat;
  readonly databaseUrl: string;
  /** Tells the user what is kept. */
  readonly notice: string;
}

/** A second playground, or one in a folder that cannot be written, still runs. */
function openStorage(): Storage {
  const folder = resolve(FOLDER);
  try {
    const chat = openSavedChat(join(folder, 'chat.db'));
    const notice = `Lessons, ratings and games are kept in ${folder}. Delete that folder to start afresh.`;
    return { chat, databaseUrl: join(folder, 'games.db'), notice };
  } catch (error) {
    const isTaken = error instanceof Error && 'code' in error && error.code === 'SQLITE_BUSY';
    const reason = isTaken ? 'another playground is using it' : messageOf(error);
    return {
      databaseUrl: ':memory:',
      notice: `Nothing will be kept, as ${folder} cannot be used: ${reason}.`,
    };
  }
}

async function startPage(port: number | undefined, chat: SavedChat | undefined): Promise<Playground> {
  try {
    return await startPlayground({ port: port ?? USUAL_PORT, chat });
  } catch (error) {
    if (port === undefined) return startPage(0, chat);
    throw failure(`cannot listen on port ${port}`, error);
  }
}

/** The playground reads no settings, so it can reach neither the real database nor the real Discord. */
export async function playground(port?: number): Promise<void> {
  const { chat, databaseUrl, notice } = openStorage();
  const db = await openOrFail(databaseUrl);
  await drawFirstBoards();
  const page = await startPage(port, chat);
  const { token, apiUrl, url } = page;
  const log = createLog('warn', token);
  const deps = { db, now: Date.now, random: Math.random };
  const bot = await startBot({ token, apiUrl, deps, log });
  runUntilSignalled(log, async () => {
    await bot.stop();
    await page.close();
    chat?.close();
    await db.destroy();
  });
  console.log(
    [
      `The Mraha playground is at ${url}`,
      'It is the real bot, on a stand-in for Discord. Stop it with Ctrl-C.',
      notice,
      '',
      `To go live on Discord: ${TOKEN_STEPS} Then start Mraha again, and open the invite link that it prints.`,
    ].join('\n'),
  );
}
