/** What a game knows of the tournament match that it is part of. */
import { opponent, type BySide, type Side } from '../rules/index.js';
import { haveBothMoved, isCalledOff, sideToMove, type Ending, type SeatedGame } from './game.js';
import { hasBank, isFast } from './paces.js';
import { withNewTurn } from './timing.js';

/** At 30 seconds or 2 minutes a turn, the first time that a player runs out costs a yellow card and earns one more period. */
export function withYellowCard(game: SeatedGame, now: number): SeatedGame | undefined {
  const { match, pace, revision } = game;
  const side = sideToMove(game);
  if (!match || side in match.yellowCards || !isFast(pace) || hasBank(pace) || !haveBothMoved(game))
    return undefined;
  const yellowCards = { ...match.yellowCards, [side]: revision };
  return withNewTurn({ ...game, match: { ...match, yellowCards } }, now);
}

export function hasFreshYellowCard(game: SeatedGame): boolean {
  return game.match?.yellowCards[sideToMove(game)] === game.revision;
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
