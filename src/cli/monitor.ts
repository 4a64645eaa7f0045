import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from '../discord/inbound/router.js';
import { idsOfGamesSetAside } from '../games/queries.js';
import type { Bot } from './bot.js';
import { failure } from './failure.js';

/** Serves /healthz and /metrics. It listens from before the login, and is unhealthy until given the bot. */
export interface Monitor {
  readonly observe: Observer;
  watch(bot: Bot): void;
  close(): Promise<void>;
}

export async function startMonitor({ host, port }: { host: string; port: number }): Promise<Monitor> {
  let bot: Bot | undefined;
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const interactions = new Counter({
    name: 'mraha_interactions_total',
    help: 'Commands and clicks, by how they ended',
    labelNames: ['name', 'outcome'],
    registers,
  });
  const durations = new Histogram({
    name: 'mraha_interaction_seconds',
    help: 'From receiving a command or click to finishing with it',
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10],
    registers,
  });
  const gauge = (name: string, help: string, read: (bot: Bot) => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(bot ? read(bot) : 0);
      },
    });
  gauge('mraha_healthy', '1 while the gateway and the database both answer', (bot) =>
    Number(bot.isHealthy()),
  );
  gauge(
    'mraha_round_age_seconds',
    'Since the clocks were last looked at',
    (bot) => bot.services.referee.roundAge() / 1000,
  );
  gauge('mraha_searches_waiting', 'Searches that no worker has started', (bot) =>
    bot.services.computer.waiting(),
  );
  gauge('mraha_replays_waiting', 'GIFs asked for and not ready', (bot) => bot.services.animator.waiting());
  new Gauge({
    name: 'mraha_damaged_game',
    help: '1 for each game that cannot be read, and is set aside',
    labelNames: ['game'],
    registers,
    async collect() {
      // The other metrics are needed most when the database is down, and must not wait for it.
      if (!bot?.services.referee.isHealthy()) return;
      const games = await idsOfGamesSetAside(bot.services.deps.db).catch(() => undefined);
      if (games) this.reset();
      for (const game of games ?? []) this.set({ game }, 1);
    },
  });

  async function page(path: string | undefined): Promise<[status: number, body: string]> {
    if (path === '/metrics') return [200, await registry.metrics()];
    if (path === '/healthz')
      return bot?.isHealthy() ? [200, 'ok\n'] : [503, 'not connected to Discord or the database\n'];
    return [404, 'try /healthz or /metrics\n'];
  }

  const server = createServer((request, response) => {
    page(request.url?.split('?')[0]).then(
      ([status, body]) => response.writeHead(status, { 'content-type': registry.contentType }).end(body),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw failure(`cannot listen on METRICS_PORT ${port}`, error);
  });

  return {
    observe(name, outcome, seconds) {
      interactions.inc({ name, outcome });
      durations.observe(seconds);
    },
    watch: (started) => void (bot = started),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
