/** What a game knows of the tournament match that it is part of. */
import { opponent, type BySide, type Side } from '../rules/index.js';
import { requeue, type Subject } from '../store/outbox.js';
import type { Database } from '../store/schema.js';
import type { GameOutcome } from '../store/tournament-schema.js';
import { setGameOutcome, tournamentIdOfGame } from '../tournaments/game-queries.js';
import { markTournamentDue } from '../tournaments/queries.js';
import { withStoppedClock } from './clocks.js';
import { haveBothMoved, isCalledOff, sideToMove, type Ending, type SeatedGame } from './game.js';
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
export function withYellowCard(game: SeatedGame, now: number): SeatedGame | undefined {
  const { match, clock, pace, revision } = game;
  const side = sideToMove(game);
  if (!match || side in match.yellowCards || !isFast(pace) || !clock?.running || !haveBothMoved(game))
    return undefined;
  const yellowCards = { ...match.yellowCards, [side]: revision };
  return withStoppedClock({ ...game, match: { ...match, yellowCards } }, now);
}

export function hasFreshYellowCard(game: SeatedGame): boolean {
  return game.match?.yellowCards[sideToMove(game)] === game.revision;
}

function gameOutcomeOf(game: SeatedGame, ending: Ending): GameOutcome {
  if (ending.reason === 'no-show') return `${sideToMove(game)}-absent`;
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
  game: SeatedGame,
  ending: Ending,
): Promise<void> {
  // A damaged game cannot say whether it is part of a match, and its tournament must not wait for ever.
  const tournamentId = game.damage
    ? await tournamentIdOfGame(transaction, game.id)
    : game.match?.tournamentId;
  if (!tournamentId) return;
  await markTournamentDue(transaction, tournamentId, 0);
  await setGameOutcome(transaction, game.id, gameOutcomeOf(game, ending));
  await refreshTournamentCard(transaction, tournamentId, ending.at);
}
