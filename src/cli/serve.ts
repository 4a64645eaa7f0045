import { startBot } from './bot.js';
import { openServedDatabase } from './database.js';
import { discordFailure } from './discord-failure.js';
import { runUntilSignalled } from './lifetime.js';
import { createLog } from './log.js';
import { drawFirstBoards } from './render.js';
import { settingsWarnings, type Settings } from './settings.js';

export async function serve(settings: Settings & { readonly token: string }): Promise<void> {
  const log = createLog(settings.logLevel, settings.token);
  for (const warning of settingsWarnings(settings)) log.warn(warning);
  // Everything else that can fail comes before the login: Discord allows 1,000 a day, and a crash loop would use them up.
  const database = await openServedDatabase(settings, log);
  await drawFirstBoards();
  const monitor = settings.monitor && (await (await import('./monitor.js')).startMonitor(settings.monitor));

  const deps = { db: database.db, now: Date.now, random: Math.random };
  const starting = startBot({ ...settings, deps, log, observe: monitor?.observe });
  const shutDown = runUntilSignalled(log, async () => {
    await (await starting).stop();
    await monitor?.close();
    await database.close();
  });
  const bot = await starting.catch(async (error: unknown) => {
    await database.close();
    throw discordFailure(error);
  });
  monitor?.watch(bot);
  void bot.lost.then((error) => {
    log.fatal(discordFailure(error).message);
    shutDown(1);
  });

  const ready = 'Mraha is running. Invite it to a server with this link';
  if (process.stdout.isTTY) console.log(`${ready}:\n${bot.inviteLink}`);
  else log.child({}, { level: 'info' }).info({ invite: bot.inviteLink }, ready);
}
