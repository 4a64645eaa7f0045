/** Who may have the computer's help. */
import type { Dependencies } from '../dependencies.js';
import { mayAdvise } from '../games/fair-play.js';
import { lastFinishedGame, liveGamesOf } from '../games/find.js';
import { computerSide, type SeatedGame } from '../games/game.js';
import { checkTurn, type Action } from '../games/play.js';
import type { Attempt } from '../games/refusals.js';
import { accept, currentPosition, refuse } from '../rules/index.js';
import type { Place } from '../store/place.js';

/** A hint is for the player to move, against the computer, unless they have that position against a person too. */
export async function checkHint(
  deps: Dependencies,
  game: SeatedGame,
  action: Action,
): Promise<Attempt<unknown>> {
  if (!computerSide(game)) return refuse({ reason: 'hint-between-people' });
  const turn = checkTurn(game, action);
  return turn.ok ? mayAdvise(deps, { userId: action.person.userId }, currentPosition(game.history)) : turn;
}

/** Anyone who can see a game may review it, once it is over. */
export function checkReview(game: SeatedGame): Attempt<SeatedGame> {
  if (game.damage) return refuse({ reason: 'game-damaged', game });
  return game.ending ? accept(game) : refuse({ reason: 'review-unfinished' });
}

/** The last game that a player finished here. */
export async function gameToReview(
  deps: Dependencies,
  place: Place,
  userId: string,
): Promise<Attempt<SeatedGame>> {
  const finished = await lastFinishedGame(deps, place, userId);
  const game = finished.ok ? finished.value : (await liveGamesOf(deps, userId, place))[0];
  return game ? checkReview(game) : finished;
}
