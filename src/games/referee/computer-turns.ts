import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Computer } from '../../computer/index.js';
import type { Dependencies } from '../../dependencies.js';
import type { Tasks } from '../../tasks.js';
import { MINUTE } from '../../time.js';
import { isComputerToMove, sideToMove, type SeatedGame } from '../game.js';
import { playComputerTurn } from '../play.js';

/** Gives a way to play the computer's turn in the background, no sooner than `pause`. It does nothing at a person's turn. */
export function computerPlayer(
  deps: Dependencies,
  { computer, tasks, onPlayed }: { computer: Computer; tasks: Tasks; onPlayed: (game: SeatedGame) => void },
): (game: SeatedGame, pause: number) => void {
  // The clock holds other processes off, and this cache spares thinking twice in this one. An entry outlasts its turn,
  // since a board drawn before the turn was played may be shown after it.
  const takenUp = new LRUCache<string, true>({ max: 1000, ttl: MINUTE });

  async function play(game: SeatedGame, pause: number): Promise<void> {
    const seat = game.seats[sideToMove(game)];
    if (seat.kind !== 'computer') return;
    const seed = Math.floor(deps.random() * 2 ** 32);
    const [turn] = await Promise.all([computer.chooseTurn(game.history, seat, seed), sleep(pause)]);
    const played = await playComputerTurn(deps, game, turn);
    if (played) onPlayed(played);
  }

  return (game, pause) => {
    const key = `${game.id}:${game.revision}`;
    if (!isComputerToMove(game) || takenUp.has(key)) return;
    takenUp.set(key, true);
    tasks.run(`play for the computer in game ${game.id}`, () =>
      play(game, pause).catch((error: unknown) => {
        takenUp.delete(key);
        throw error;
      }),
    );
  };
}
