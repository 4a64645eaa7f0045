import type { Answer, Message } from './model.js';
import type { Events, World } from './world.js';

const PATIENCE_MS = 30_000;

/** Calls `look` at once, and again after each of the named events, until it returns a value. */
export function until<Found>(
  { events }: World,
  names: readonly (keyof Events)[],
  look: () => Found | undefined,
  what: string,
  timeoutMs = PATIENCE_MS,
): Promise<Found> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop();
      reject(new Error(`waited ${timeoutMs} ms for ${what}`));
    }, timeoutMs).unref();
    function stop(): void {
      clearTimeout(timer);
      for (const name of names) events.off(name, check);
    }
    function check(): void {
      const found = look();
      if (found === undefined) return;
      stop();
      resolve(found);
    }
    for (const name of names) events.on(name, check);
    check();
  });
}

export function waitFor(
  world: World,
  isWanted: (message: Message) => boolean,
  timeoutMs?: number,
): Promise<Message> {
  const look = (): Message | undefined =>
    [...world.channels.values()].flatMap(({ messages }) => [...messages.values()]).findLast(isWanted);
  return until(world, ['message', 'edit'], look, `a message where ${String(isWanted)}`, timeoutMs);
}

export async function shown(world: World, { kind, message }: Answer): Promise<Message> {
  if (!message) throw new Error(`the bot's answer was "${kind}", which shows no message`);
  if (kind === 'reply' || kind === 'update') return message;
  const look = (): Message | undefined => {
    const current = world.channels.get(message.channelId)?.messages.get(message.id);
    return current === message ? undefined : current;
  };
  return until(world, ['edit'], look, 'the edit that follows a deferral');
}
