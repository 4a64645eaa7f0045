import { once } from 'node:events';
import { Events, GatewayCloseCodes } from 'discord.js';
import type { Logger } from 'pino';
import { startComputer } from '../computer/index.js';
import { startAnimator } from '../render/index.js';
import type { Dependencies } from '../dependencies.js';
import { createClient, type Connection } from './client.js';
import type { Command, Services } from './command.js';
import { createCourier } from './courier.js';
import { createMailbox } from './mailbox.js';
import { followPlaces } from './places.js';
import { createRateLimit } from './rate-limit.js';
import { inviteLink, registerCommands } from './register.js';
import { createRouter, type Observer } from './router.js';
import { createTasks } from './tasks.js';
import { createTidier } from './tidy.js';
import { startWatch, type WatchTiming } from './watch.js';

export interface Timing extends WatchTiming {
  readonly replyPause: number;
}

export interface BotOptions extends Connection {
  readonly deps: Dependencies;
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
  /** Resolves if Discord closes a connection for good, as when the token is reset. Only a new start can help. */
  readonly lost: Promise<Error>;
  isHealthy(): boolean;
  /** Takes no new interactions, finishes those in flight, then disconnects. The database stays open. */
  stop(): Promise<void>;
}

const TIMING: Timing = { roundInterval: 1000, longestRound: 5000, replyPause: 1000 };

/** Resolves once the bot is connected and its commands are registered. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { deps, commands, log, guildId, observe = () => {} } = options;
  const timing = { ...TIMING, ...options.timing };
  const client = createClient(options);
  const commandIds = new Map<string, string>();
  const tasks = createTasks(log);
  const computer = startComputer();
  const animator = startAnimator();
  const mailbox = createMailbox(client, commandIds);
  const tidier = createTidier(mailbox, log);
  const courier = createCourier({
    deps,
    computer,
    mailbox,
    tidier,
    tasks,
    log,
    replyPause: timing.replyPause,
  });
  const services = {
    deps,
    computer,
    animator,
    courier,
    log,
    commandIds,
    rateLimit: createRateLimit(deps.now),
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
  followPlaces(client, deps, tasks);

  const lost = new Promise<Error>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(
        Object.assign(new Error(`Discord closed the connection: ${GatewayCloseCodes[code]}`), { code }),
      ),
    ),
  );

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
    return {
      inviteLink: inviteLink(applicationId),
      services,
      lost,
      isHealthy: () => watch.isHealthy(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
