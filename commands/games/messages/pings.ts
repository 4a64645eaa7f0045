import { isInterrupted, isRunningOut } from '../../../src/games/clock.js';
import { sideToMove, type SeatedGame } from '../../../src/games/game.js';
import { hasFreshYellowCard } from '../../../src/games/match.js';
import { isFast } from '../../../src/games/paces.js';
import { SIDES, type Side } from '../../../src/rules/index.js';
import { MINUTE } from '../../../src/time.js';

/** Nobody asked for it, so it calls both players. */
function opensMatchGame({ match, revision }: SeatedGame): boolean {
  return match !== undefined && revision === 0;
}

function sidesToPing(game: SeatedGame, isCalledBack: boolean): readonly Side[] {
  const { ending, pending } = game;
  if (opensMatchGame(game) && !ending) return SIDES;
  if (!ending) return pending && !isCalledBack ? [] : [sideToMove(game)];
  if (ending.reason === 'resignation') return [ending.winner!];
  return ending.winner && ending.reason !== 'timeout' ? [sideToMove(game)] : SIDES;
}

/** Whom a board notifies. At the two fastest paces, a player who has just acted is watching, and gets no push. */
export function pingsFor(game: SeatedGame, now: number): { ping: string[]; silent: boolean } {
  const isCalledBack =
    opensMatchGame(game) ||
    hasFreshYellowCard(game) ||
    isInterrupted(game.clock, now) ||
    isRunningOut(game.clock, game.pace, now);
  const people = sidesToPing(game, isCalledBack)
    .map((side) => game.seats[side])
    .filter((seat) => seat.kind === 'person');
  return {
    ping: people.map((person) => person.userId),
    silent: isFast(game.pace) && !isCalledBack && people.every((person) => now - person.actedAt < MINUTE),
  };
}
