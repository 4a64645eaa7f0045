import { APPLICATION_ROUTES } from './application.js';
import { CALLBACK_ROUTES } from './callback.js';
import { CHANNEL_ROUTES } from './channels.js';
import { COMMAND_ROUTES } from './commands.js';
import type { Call, Route } from './route.js';
import { THREAD_ROUTES } from './threads.js';
import { WEBHOOK_ROUTES } from './webhooks.js';

const ROUTES = {
  ...CALLBACK_ROUTES,
  ...WEBHOOK_ROUTES,
  ...CHANNEL_ROUTES,
  ...THREAD_ROUTES,
  ...COMMAND_ROUTES,
  ...APPLICATION_ROUTES,
};

export type RouteName = keyof typeof ROUTES;

const ENTRIES = Object.entries(ROUTES) as [RouteName, Route][];

export function findRoute(
  line: string,
): { name: RouteName; route: Route; params: Call['params'] } | undefined {
  for (const [name, route] of ENTRIES) {
    const match = route.pattern.exec(line);
    if (match) return { name, route, params: match.slice(1) };
  }
  return undefined;
}
