import { isInterrupted, isRunningOut } from '../../../src/games/clock.js';
import { sideToMove, type SeatedGame } from '../../../src/games/game.js';
import { hasFreshYellowCard } from '../../../src/games/match.js';
import { isFast } from '../../../src/games/paces.js';
import { isAcrossServers } from '../../../src/games/venues.js';
import { SIDES, type Side } from '../../../src/rules/index.js';
import { MINUTE } from '../../../src/time.js';

/** Nobody has just asked for this board, so it pings both players. */
function opensUnasked(game: SeatedGame): boolean {
  return (game.match !== undefined || isAcrossServers(game)) && game.revision === 0;
}

function isCalledBack(game: SeatedGame, now: number): boolean {
  const { clock, pace } = game;
  return (
    opensUnasked(game) ||
    hasFreshYellowCard(game) ||
    isInterrupted(clock, now) ||
    isRunningOut(clock, pace, now)
  );
}

export function sidesToPing(game: SeatedGame, now: number): readonly Side[] {
  const { ending, pending } = game;
  if (opensUnasked(game) && !ending) return SIDES;
  if (!ending) return pending && !isCalledBack(game, now) ? [] : [sideToMove(game)];
  if (ending.reason === 'resignation') return [ending.winner!];
  return ending.winner && ending.reason !== 'timeout' ? [sideToMove(game)] : SIDES;
}

/** Whom a board notifies, of the sides that read it. At a fast pace, a player who has just acted is watching, and gets no push. */
export function pingsFor(
  game: SeatedGame,
  readers: readonly Side[],
  now: number,
): { ping: string[]; silent: boolean } {
  const people = sidesToPing(game, now)
    .filter((side) => readers.includes(side))
    .map((side) => game.seats[side])
    .filter((seat) => seat.kind === 'person');
  return {
    ping: people.map((person) => person.userId),
    silent:
      isFast(game.pace) &&
      !isCalledBack(game, now) &&
      people.every((person) => now - person.actedAt < MINUTE),
  };
}
