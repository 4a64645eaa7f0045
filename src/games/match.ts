/** What a game knows of the tournament match that it is part of. */
import { opponent, type BySide, type Side } from '../rules/index.js';
import { requeue, type Subject } from '../store/outbox.js';
import type { Database } from '../store/schema.js';
import type { GameOutcome } from '../store/tournament-schema.js';
import { setGameOutcome, tournamentIdOfGame } from '../tournaments/game-queries.js';
import { markTournamentDue } from '../tournaments/queries.js';
import { withStoppedClock } from './clocks.js';
import { haveBothMoved, isCalledOff, sideToMove, type Ending, type Session } from './game.js';
import { isFast } from './paces.js';

export function tournamentCardOf(id: string): Subject {
  return { kind: 'tournament', id };
}

/** A busy tournament changes faster than Discord lets one message be edited. */
const CARD_INTERVAL = 3000;

export function refreshTournamentCard(db: Database, id: string, now: number): Promise<void> {
  return requeue(db, tournamentCardOf(id), Math.ceil(now / CARD_INTERVAL) * CARD_INTERVAL);
}

/** At the two fastest paces a first overrun costs a yellow card, and earns one more period. */
export function withYellowCard(session: Session, now: number): Session | undefined {
  const { match, clock, pace, revision } = session;
  const side = sideToMove(session);
  if (!match || side in match.yellowCards || !isFast(pace) || !clock?.running || !haveBothMoved(session))
    return undefined;
  const yellowCards = { ...match.yellowCards, [side]: revision };
  return withStoppedClock({ ...session, match: { ...match, yellowCards } }, now);
}

export function hasFreshYellowCard(session: Session): boolean {
  return session.match?.yellowCards[sideToMove(session)] === session.revision;
}

function gameOutcomeOf(session: Session, ending: Ending): GameOutcome {
  if (ending.reason === 'no-show') return `${sideToMove(session)}-absent`;
  if (ending.reason === 'match-closed') return 'stopped';
  return isCalledOff(ending) ? 'called-off' : (ending.winner ?? 'draw');
}

/** The score of the match, with this game counted once it has a result. */
export function scoreWith(before: BySide<number>, ending: Ending | null): BySide<number> {
  if (!ending || isCalledOff(ending)) return before;
  const winner: Side = ending.winner ?? 'south';
  const share = ending.winner ? 1 : 0.5;
  return {
    ...before,
    [winner]: before[winner] + share,
    [opponent(winner)]: before[opponent(winner)] + 1 - share,
  };
}

/** Runs in the transaction that ends the game. The referee then starts whatever comes next. */
export async function recordInTournament(
  transaction: Database,
  session: Session,
  ending: Ending,
): Promise<void> {
  // A damaged game cannot say whether it is part of a match, and its tournament must not wait for ever.
  const tournamentId = session.damage
    ? await tournamentIdOfGame(transaction, session.id)
    : session.match?.tournamentId;
  if (!tournamentId) return;
  await markTournamentDue(transaction, tournamentId, 0);
  await setGameOutcome(transaction, session.id, gameOutcomeOf(session, ending));
  await refreshTournamentCard(transaction, tournamentId, ending.at);
}
