import { once } from 'node:events';
import { Events, GatewayCloseCodes } from 'discord.js';
import type { Logger } from 'pino';
import { gateTo } from '../coach/gate.js';
import type { Computer } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { startReferee, type RefereeTiming } from '../games/referee/referee.js';
import type { Animator } from '../render/index.js';
import { createTasks } from '../tasks.js';
import { createClient, requestsPerSecond, type ClientSettings } from './client.js';
import type { Feature, Services } from './command.js';
import { startHttp, type HttpTiming } from './http.js';
import { createBacklog } from './inbound/backlog.js';
import { createRateLimit } from './inbound/rate-limit.js';
import { createRouter, type Observer } from './inbound/router.js';
import { createRoutes } from './inbound/routes.js';
import { inviteLink } from './invite.js';
import { createOutbox } from './outbound/outbox.js';
import { createSender } from './outbound/sender.js';
import { threadOpener } from './outbound/threads.js';
import { createTidier } from './outbound/shrink.js';
import { followPlaces } from './places.js';
import { followShards } from './reach.js';
import { registerCommands } from './register.js';

type Timing = RefereeTiming & HttpTiming;

export interface BotOptions extends ClientSettings {
  readonly deps: Omit<Dependencies, 'features'>;
  readonly features: readonly Feature[];
  readonly computer: Computer;
  readonly animator: Animator;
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

const TIMING: Timing = {
  roundInterval: 1000,
  longestRound: 5000,
  replyPause: 1000,
  keepWarmAfter: 25_000,
  slowUpload: 1500,
};

/** Resolves once the bot is connected and its commands are registered. */
export async function connectBot(options: BotOptions): Promise<Bot> {
  const { features, computer, animator, log, guildId, observe = () => {} } = options;
  const deps = { ...options.deps, features };
  const commands = features.flatMap((feature) => feature.commands);
  const timing = { ...TIMING, ...options.timing };
  const routes = createRoutes(commands);
  const http = startHttp(timing, options.apiUrl);
  const client = createClient(options, http.restOptions);
  const commandIds = new Map<string, string>();
  const tasks = createTasks(log);
  const backlog = createBacklog(deps.now);
  const reach = followShards(client, deps.now, backlog);
  const sender = createSender(client, { commandIds, animator });
  const tidier = createTidier(sender, requestsPerSecond(options), log);
  const outbox = createOutbox({
    deps,
    drawers: Object.fromEntries(features.flatMap(({ messages = {} }) => Object.entries(messages))),
    reach,
    sender,
    openThread: threadOpener(client.rest, log),
    tidier,
    tasks,
    log,
  });
  const referee = startReferee({
    deps,
    reach,
    computer,
    tasks,
    log,
    timing,
    onNews: () => outbox.deliverDue(),
  });
  const services = {
    deps,
    features,
    computer: gateTo(computer, deps),
    animator,
    outbox,
    referee,
    log,
    commandIds,
    rateLimit: createRateLimit(deps.now),
  };
  const route = createRouter(routes, services, { backlog, observe, areUploadsSlow: http.areUploadsSlow });

  client.on(Events.InteractionCreate, (interaction) =>
    tasks.run('route an interaction', () => route(interaction)),
  );
  client.on(Events.Error, (error) => log.error({ err: error }, 'discord.js reported an error'));
  client.on(Events.ShardError, (error, shard) =>
    log.warn({ err: error, shard }, 'a gateway connection failed'),
  );
  const stopCheckingPlaces = followPlaces(client, { deps, tasks });
  let stopRegistering = (): void => {};

  const lost = new Promise<Error>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) =>
      resolve(
        Object.assign(new Error(`Discord closed the connection: ${GatewayCloseCodes[code]}`), { code }),
      ),
    ),
  );

  async function stop(): Promise<void> {
    client.removeAllListeners(Events.InteractionCreate);
    stopRegistering();
    stopCheckingPlaces();
    await referee.stop();
    await tasks.drain();
    await tidier.close();
    await client.destroy();
    await http.close();
  }

  try {
    await Promise.all([once(client, Events.ClientReady), client.login(options.token)]);
    const applicationId = client.application!.id;
    const registry = { rest: client.rest, applicationId, guildId };
    stopRegistering = await registerCommands(registry, commands, { ids: commandIds, log });
    return {
      inviteLink: inviteLink(applicationId),
      services,
      lost,
      isHealthy: () =>
        referee.isHealthy() && client.isReady() && reach.connections().length === client.ws.shards.size,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
