import { once } from 'node:events';
import { Events, type Client } from 'discord.js';
import type { Logger } from 'pino';
import { startComputer } from '../computer/index.js';
import { startAnimator } from '../render/index.js';
import type { Club } from '../sessions/club.js';
import { closeGamesIn } from '../sessions/play.js';
import { createClient, type Connection } from './client.js';
import type { Command, Services } from './command.js';
import { createCourier } from './courier.js';
import { createMailbox } from './mailbox.js';
import { createRateLimit } from './rate-limit.js';
import { inviteLink, registerCommands } from './register.js';
import { createRouter, type Observer } from './router.js';
import { createTasks, type Tasks } from './tasks.js';
import { createTidier } from './tidy.js';
import { startWatch, type WatchTiming } from './watch.js';

export interface Timing extends WatchTiming {
  readonly replyPause: number;
}

export interface BotOptions extends Connection {
  readonly club: Club;
  readonly commands: readonly Command[];
  readonly log: Logger;
  /** Register the commands in this server alone. */
  readonly guildId?: string;
  readonly observe?: Observer;
  readonly timing?: Partial<Timing>;
}

export interface Bot {
  readonly inviteLink: string;
  readonly services: Services;
  isHealthy(): boolean;
  /** Takes no new interactions, finishes those in flight, then disconnects. The database stays open. */
  stop(): Promise<void>;
}

const TIMING: Timing = { roundInterval: 1000, longestRound: 5000, replyPause: 1000 };

function closeGamesWithTheirPlace(client: Client, club: Club, tasks: Tasks): void {
  const close = (scope: string, channelId?: string): void =>
    tasks.run('close the games of a deleted place', () => closeGamesIn(club, scope, channelId));
  // An outage is a different event, GuildUnavailable.
  client.on(Events.GuildDelete, (guild) => close(guild.id));
  client.on(Events.ThreadDelete, (thread) => close(thread.guildId, thread.id));
  client.on(Events.ChannelDelete, (channel) => {
    // Its threads go with it, and no event is promised for them.
    const threads = 'threads' in channel ? channel.threads.cache.keys() : [];
    for (const id of [channel.id, ...threads]) close(channel.isDMBased() ? id : channel.guildId, id);
  });
}

/** Resolves once the bot is connected and its commands are registered. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { club, commands, log, guildId, observe = () => {} } = options;
  const timing = { ...TIMING, ...options.timing };
  const client = createClient(options);
  const commandIds = new Map<string, string>();
  const tasks = createTasks(log);
  const computer = startComputer();
  const animator = startAnimator();
  const mailbox = createMailbox(client, commandIds);
  const tidier = createTidier(mailbox, log);
  const courier = createCourier({
    club,
    computer,
    mailbox,
    tidier,
    tasks,
    log,
    replyPause: timing.replyPause,
  });
  const services = {
    club,
    computer,
    animator,
    courier,
    log,
    commandIds,
    rateLimit: createRateLimit(club.now),
  };
  const route = createRouter(commands, services, observe);
  const watch = startWatch(client, services, timing);

  client.on(Events.InteractionCreate, (interaction) =>
    tasks.run('route an interaction', () => route(interaction)),
  );
  client.on(Events.Error, (error) => log.error({ err: error }, 'discord.js reported an error'));
  client.on(Events.ShardError, (error, shard) =>
    log.warn({ err: error, shard }, 'a gateway connection failed'),
  );
  closeGamesWithTheirPlace(client, club, tasks);

  async function stop(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate);
    await watch.stop();
    await tasks.drain();
    await Promise.all([tidier.close(), computer.close(), animator.close()]);
    await client.destroy();
  }

  try {
    await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
    const applicationId = client.application!.id;
    const registered = await registerCommands({ rest: client.rest, applicationId, guildId }, commands, log);
    for (const [name, id] of registered) commandIds.set(name, id);
    return { inviteLink: inviteLink(applicationId), services, isHealthy: () => watch.isHealthy(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
