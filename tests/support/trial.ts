import { setTimeout as sleep } from 'node:timers/promises';
import { playThrough } from '../../harness/trial.js';
import type { Server, StandIn } from '../../src/stand-in/index.js';

/** Plays a game for each seed at once, calling `meddle` before every action. */
export function playGames(
  {
    discord,
    server,
    jump,
    now,
  }: { discord: StandIn; server: Server; jump?: (milliseconds: number) => void; now?: () => number },
  seeds: number[],
  meddle = (): unknown => {},
) {
  return Promise.all(
    seeds.map((seed) =>
      playThrough(discord, server, seed, { pause: () => sleep(10).then(meddle), read: jump, now }),
    ),
  );
}
