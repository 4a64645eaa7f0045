/** Who may have the computer's help. */
import type { Dependencies } from '../dependencies.js';
import { mayAdvise } from '../games/fair-play.js';
import { lastFinishedSession, liveSessionsOf } from '../games/find.js';
import { computerSide, type Session } from '../games/game.js';
import { checkTurn, type Action } from '../games/play.js';
import type { Attempt } from '../games/refusals.js';
import { accept, currentPosition, refuse } from '../rules/index.js';
import type { Place } from '../store/place.js';

/** A hint is for the player to move, against the computer, unless they have that position against a person too. */
export async function checkHint(
  deps: Dependencies,
  session: Session,
  action: Action,
): Promise<Attempt<unknown>> {
  if (!computerSide(session)) return refuse({ reason: 'hint-between-people' });
  const turn = checkTurn(session, action);
  return turn.ok ? mayAdvise(deps, { userId: action.person.userId }, currentPosition(session.game)) : turn;
}

/** Anyone who can see a game may review it, once it is over. */
export function checkReview(session: Session): Attempt<Session> {
  if (session.damage) return refuse({ reason: 'game-damaged', session });
  return session.ending ? accept(session) : refuse({ reason: 'review-unfinished' });
}

/** The last game that a player finished here. */
export async function sessionToReview(
  deps: Dependencies,
  place: Place,
  userId: string,
): Promise<Attempt<Session>> {
  const finished = await lastFinishedSession(deps, place, userId);
  const session = finished.ok ? finished.value : (await liveSessionsOf(deps, userId, place))[0];
  return session ? checkReview(session) : finished;
}
