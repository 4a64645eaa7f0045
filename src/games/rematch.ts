import type { Level } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { accept, opponent, refuse } from '../rules/index.js';
import type { Challenge } from './challenge-row.js';
import { CHALLENGE_LIFE, openChallengesIn } from './challenges.js';
import { sideOf, type SeatedGame } from './game.js';
import { rematchOf } from './queries.js';
import type { Attempt } from './refusals.js';
import type { Terms } from './start.js';

/** What pressing Rematch comes to. */
export type Rematch =
  | { readonly kind: 'play'; readonly terms: Terms; readonly level: Level }
  | { readonly kind: 'challenge'; readonly terms: Terms; readonly opponentId: string }
  /** The opponent has already asked for it. */
  | { readonly kind: 'accept'; readonly challenge: Challenge };

/** The same game again with sides swapped: once, and within the life of a challenge. */
export async function planRematch(
  deps: Dependencies,
  game: SeatedGame,
  userId: string,
): Promise<Attempt<Rematch>> {
  const side = sideOf(game, userId);
  if (!side) return refuse({ reason: 'not-a-player' });
  if (game.match) return refuse({ reason: 'tournament-no-rematch' });
  const { id, ending, history, pace, rated, place } = game;
  const rival = game.seats[opponent(side)];
  const lapsed = !ending || ending.at <= deps.now() - CHALLENGE_LIFE || (await rematchOf(deps.db, id));
  if (lapsed || game.damage || rival.kind === 'anonymous') return refuse({ reason: 'rematch-gone' });

  const start = history.positions[0]!;
  const terms: Terms = {
    start,
    first: side === start.toMove ? 'opponent' : 'me',
    pace,
    rated,
    thread: null,
    rematchOf: id,
  };
  if (rival.kind === 'computer') return accept({ kind: 'play', terms, level: rival.level });
  const challenges = await openChallengesIn(deps, place);
  const challenge = challenges.find((open) => open.terms.rematchOf === id && open.opponentId === userId);
  return accept(
    challenge ? { kind: 'accept', challenge } : { kind: 'challenge', terms, opponentId: rival.userId },
  );
}
