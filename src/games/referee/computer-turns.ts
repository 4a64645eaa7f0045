import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Computer } from '../../computer/index.js';
import type { Dependencies } from '../../dependencies.js';
import type { Tasks } from '../../tasks.js';
import { MINUTE } from '../../time.js';
import { tryChange } from '../change.js';
import { isComputerToMove, sideToMove, type SeatedGame } from '../game.js';
import { playComputerTurn } from '../play.js';

/** Plays for the computer, in the background. Each does nothing unless it is the computer's turn. */
export interface ComputerTurns {
  /** Replies to a board that has just been shown, once it has been in view for `pause`. */
  reply(game: SeatedGame, pause: number): void;
  /** Takes up a reply that is overdue, unless another process does. */
  takeUp(game: SeatedGame): Promise<void>;
}

/** How long a process that takes up a reply has, before it is presumed dead. */
const LEASE = 8000;

export function createComputerTurns(
  deps: Dependencies,
  { computer, tasks, onPlayed }: { computer: Computer; tasks: Tasks; onPlayed: (game: SeatedGame) => void },
): ComputerTurns {
  /**
   * Other processes are held off by the deadline; this spares thinking twice in this one. A turn stays a while after
   * it is played, since a board drawn before then may be shown later.
   */
  const takenUp = new LRUCache<string, true>({ max: 1000, ttl: MINUTE });

  async function play(game: SeatedGame, pause: number): Promise<void> {
    const seat = game.seats[sideToMove(game)];
    if (seat.kind !== 'computer') return;
    const seed = Math.floor(deps.random() * 2 ** 32);
    const [turn] = await Promise.all([computer.chooseTurn(game.history, seat.level, seed), sleep(pause)]);
    const played = await playComputerTurn(deps, game, turn);
    if (played) onPlayed(played);
  }

  function reply(game: SeatedGame, pause: number): void {
    const key = `${game.id}:${game.revision}`;
    if (!isComputerToMove(game) || takenUp.has(key)) return;
    takenUp.set(key, true);
    tasks.run(`play for the computer in game ${game.id}`, () =>
      play(game, pause).catch((error: unknown) => {
        takenUp.delete(key);
        throw error;
      }),
    );
  }

  return {
    reply,
    async takeUp(game) {
      const claimed = await tryChange(deps, game, (current) =>
        current.clock && current.clock.deadline <= deps.now() && isComputerToMove(current)
          ? { ...current, clock: { ...current.clock, deadline: deps.now() + LEASE } }
          : undefined,
      );
      if (claimed) reply(claimed, 0);
    },
  };
}
