import { isRunningOut, wasInterrupted } from '../../../src/games/clocks.js';
import { sideToMove, type Session } from '../../../src/games/game.js';
import { isFast } from '../../../src/games/paces.js';
import { SIDES, type Side } from '../../../src/rules/index.js';
import { MINUTE } from '../../../src/time.js';

/** Nobody asked for it, so it calls both players. */
function opensMatchGame({ match, revision }: Session): boolean {
  return match !== undefined && revision === 0;
}

function sidesToPing(session: Session, isCalledBack: boolean): readonly Side[] {
  const { ending, pending } = session;
  if (opensMatchGame(session) && !ending) return SIDES;
  if (!ending) return pending && !isCalledBack ? [] : [sideToMove(session)];
  if (ending.reason === 'resignation') return [ending.winner!];
  return ending.winner && ending.reason !== 'timeout' ? [sideToMove(session)] : SIDES;
}

/** Whom a board notifies. At the two fastest paces, a player who has just acted is watching, and gets no push. */
export function pingsFor(session: Session, now: number): { ping: string[]; silent: boolean } {
  const isCalledBack = opensMatchGame(session) || wasInterrupted(session, now) || isRunningOut(session, now);
  const people = sidesToPing(session, isCalledBack)
    .map((side) => session.seats[side])
    .filter((seat) => seat.kind === 'person');
  return {
    ping: people.map((person) => person.userId),
    silent: isFast(session.pace) && !isCalledBack && people.every((person) => now - person.actedAt < MINUTE),
  };
}
