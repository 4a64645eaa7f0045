import { setFlagsFromString } from 'node:v8';
import { startBot } from './bot.js';
import { discordFailure, NO_TOKEN } from './discord-failure.js';
import { runUntilSignalled } from './lifetime.js';
import { createLog } from './log.js';
import { openOrFail } from './open-database.js';
import { drawFirstBoards } from './render.js';
import type { Settings } from './settings.js';

export async function serve(settings: Settings): Promise<void> {
  const { token } = settings;
  if (!token) throw new Error(NO_TOKEN);
  // With memory to spare V8 lets its heap quadruple between collections, and every picture sent stays with it.
  setFlagsFromString('--heap-growing-percent=30');
  const log = createLog(settings.logLevel, token);
  // All that can fail by itself comes before the login, of which Discord allows 1,000 a day.
  const db = await openOrFail(settings.databaseUrl);
  await drawFirstBoards();
  const monitor = settings.monitor && (await (await import('./monitor.js')).startMonitor(settings.monitor));

  const deps = { db, now: Date.now, random: Math.random };
  const starting = startBot({ ...settings, token, deps, log, observe: monitor?.observe });
  const shutDown = runUntilSignalled(log, async () => {
    await (await starting).stop();
    await monitor?.close();
    await db.destroy();
  });
  const bot = await starting.catch((error: unknown) => Promise.reject(discordFailure(error)));
  monitor?.watch(bot);
  void bot.lost.then((error) => {
    log.fatal(discordFailure(error).message);
    shutDown(1);
  });

  const ready = 'Mraha is running. Invite it to a server with this link';
  if (process.stdout.isTTY) console.log(`${ready}:\n${bot.inviteLink}`);
  else log.child({}, { level: 'info' }).info({ invite: bot.inviteLink }, ready);
}
