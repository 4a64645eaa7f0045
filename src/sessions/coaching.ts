/** Who may have the computer's help. */
import type { Dependencies } from '../dependencies.js';
import { accept, refuse, type Side } from '../rules/index.js';
import type { Place } from '../store/place.js';
import { lastFinishedSession, liveSessionsOf } from './find.js';
import { checkTurn, type Action } from './play.js';
import type { Attempt } from './refusals.js';
import { computerSide, type Session } from './session.js';

/** A hint is for the player to move, against the computer. */
export function checkHint(session: Session, action: Action): Attempt<Side> {
  return computerSide(session) ? checkTurn(session, action) : refuse({ reason: 'hint-between-people' });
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
