import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events, GatewayCloseCodes } from 'discord.js';
import type { Logger } from 'pino';
import type { Dependencies, Hooks } from '../dependencies.js';
import type { Reach } from '../games/referee/outages.js';
import type { Animator } from '../render/index.js';
import { expiring } from '../store/expiry.js';
import { deleteSpentRows } from '../store/outbox.js';
import { createTasks, type Tasks } from '../tasks.js';
import { HOUR } from '../time.js';
import { followArrivals } from './arrivals.js';
import { createClient, requestsPerSecond, type ClientSettings } from './client.js';
import type { Feature, Services } from './command.js';
import { startHttp, type HttpTiming } from './http.js';
import { createBacklog } from './inbound/backlog.js';
import { createRouter, type Observer } from './inbound/router.js';
import { createRoutes } from './inbound/routes.js';
import { drawWith } from './outbound/news.js';
import { createOutbox, type Outbox } from './outbound/outbox.js';
import { createSender } from './outbound/sender.js';
import { startShrinking } from './outbound/shrink.js';
import { threadOpener, threadTidier } from './outbound/threads.js';
import { followPlaces } from './places.js';
import { followShards } from './reach.js';
import { registerCommands } from './register.js';

export interface TransportOptions extends ClientSettings {
  readonly deps: Dependencies;
  readonly features: readonly Feature[];
  readonly animator: Animator;
  readonly log: Logger;
  /** Register the commands in this server alone. */
  readonly guildId?: string;
  readonly observe?: Observer;
  readonly timing: HttpTiming;
}

/** The connection to Discord, with all that goes in and out by it. */
export interface Transport {
  readonly outbox: Outbox;
  readonly reach: Reach;
  readonly tasks: Tasks;
  /** The ids of the registered commands, by name. */
  readonly commandIds: ReadonlyMap<string, string>;
  /** Resolves if Discord closes a connection for good, as when the token is reset. Only a new start can help. */
  readonly lost: Promise<Error>;
  /** Logs in, routes interactions to `services`, and registers the commands. Gives the application's id. */
  connect(services: Services): Promise<string>;
  isConnected(): boolean;
  /** Takes no new interactions, awaits `meanwhile` and the work in flight, then disconnects. */
  close(meanwhile: () => Promise<void>): Promise<void>;
}

/** How long a shutdown waits for an old message to be shrunk. The next start will see to it otherwise. */
const TIME_TO_SHRINK = 2000;

export function createTransport(options: TransportOptions): Transport {
  const { deps, features, animator, log, guildId, observe = () => {} } = options;
  const commands = features.flatMap((feature) => feature.commands);
  const routes = createRoutes(commands);
  const http = startHttp(options.timing, options);
  const client = createClient(options, http.restOptions);
  const commandIds = new Map<string, string>();
  const tasks = createTasks(log);
  const backlog = createBacklog(deps.now);
  const reach = followShards(client, deps.now, backlog);
  const sender = createSender(client, { commandIds, animator });
  const draw = drawWith(
    deps,
    Object.fromEntries(features.flatMap(({ messages = {} }) => Object.entries(messages))),
  );
  const parts = { deps, draw, reach, sender, tasks, log };
  const shrinking = startShrinking({ ...parts, requestsPerSecond: requestsPerSecond(options) });
  const outbox = createOutbox({
    ...parts,
    openThread: threadOpener(client.rest, log),
    tidyThread: threadTidier(deps, client.rest),
    onDelivered: () => shrinking.wake(),
  });

  client.on(Events.Error, (error) => log.error({ err: error }, 'discord.js reported an error'));
  client.on(Events.ShardError, (error, shard) =>
    log.warn({ err: error, shard }, 'a gateway connection failed'),
  );
  const stopCheckingPlaces = followPlaces(client, { deps, tasks });
  followArrivals(client, deps, tasks);
  let stopRegistering = (): void => {};

  const lost = new Promise<Error>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(
        Object.assign(new Error(`Discord closed the connection: ${GatewayCloseCodes[code]}`), { code }),
      ),
    ),
  );

  return {
    outbox,
    reach,
    tasks,
    commandIds,
    lost,
    async connect(services) {
      const route = createRouter(routes, services, { backlog, observe, areUploadsSlow: http.areUploadsSlow });
      client.on(Events.InteractionCreate, (interaction) =>
        tasks.run('route an interaction', () => route(interaction)),
      );
      await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
      const applicationId = client.application!.id;
      const registry = { rest: client.rest, applicationId, guildId };
      stopRegistering = await registerCommands(registry, commands, { ids: commandIds, log });
      return applicationId;
    },
    isConnected: () => client.isReady() && reach.connections().length === client.ws.shards.size,
    async close(meanwhile) {
      client.removeAllListeners(Events.InteractionCreate);
      stopRegistering();
      stopCheckingPlaces();
      await meanwhile();
      await tasks.drain();
      await Promise.race([shrinking.stop(), sleep(TIME_TO_SHRINK, undefined, { ref: false })]);
      await client.destroy();
      await http.close();
    },
  };
}

/** The clearing up that the transport's own tables need. */
export const TRANSPORT_HOOKS: Hooks = {
  chores: [
    expiring('events', 'created_at', HOUR),
    {
      what: 'delete the spent rows of the outbox',
      every: 60,
      run: ({ db, now }) => deleteSpentRows(db, now()),
    },
  ],
};
