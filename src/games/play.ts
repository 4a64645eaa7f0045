import type { Dependencies } from '../dependencies.js';
import { stopDailyPuzzles } from '../puzzles/daily-posts.js';
import {
  accept,
  addTurn,
  currentPosition,
  findTurn,
  gameOutcome,
  opponent,
  readMove,
  refuse,
  type Move,
  type Side,
  type Turn,
} from '../rules/index.js';
import { cancelTournamentsIn } from '../tournaments/queries.js';
import { changeSession, tryChange } from './change.js';
import { timeLeftAtQuestion, withStoppedClock } from './clocks.js';
import { sessionOf } from './game-row.js';
import {
  isComputerToMove,
  sideOf,
  sideToMove,
  withActivity,
  withEnding,
  withNewBoard,
  type CallOff,
  type Session,
  type Verdict,
} from './game.js';
import type { Person } from './person.js';
import { liveGamesIn } from './queries.js';
import type { Attempt } from './refusals.js';
import { couldSee, type Sight } from './shown.js';

/** Who acts, and on which board. */
export interface Action {
  readonly person: Person;
  readonly sight: Sight;
}

/** The side of someone who is playing this game, as long as it lasts. */
export function playingSide(session: Session, userId: string): Attempt<Side> {
  const side = sideOf(session, userId);
  if (!side) return refuse({ reason: 'not-a-player' });
  return session.ending ? refuse({ reason: 'game-over' }) : accept(side);
}

/** The same, if they are acting on the board as it stands. */
export function actingSide(session: Session, { person, sight }: Action): Attempt<Side> {
  const side = playingSide(session, person.userId);
  if (!side.ok) return side;
  if (session.damage) return refuse({ reason: 'game-damaged', session });
  if (couldSee(session, sight)) return side;
  return refuse('revision' in sight ? { reason: 'old-board' } : { reason: 'board-unseen', session });
}

/** Whether this player may move now, on the board that they saw. */
export function checkTurn(session: Session, action: Action): Attempt<Side> {
  const side = actingSide(session, action);
  // Whoever types out of turn needs to hear that, whichever board they saw.
  if (!side.ok && side.refusal.reason !== 'board-unseen') return side;
  if (isComputerToMove(session)) return refuse({ reason: 'computer-thinking' });
  return sideOf(session, action.person.userId) === sideToMove(session)
    ? side
    : refuse({ reason: 'not-your-turn' });
}

/** The move that this player's text means, if they may play it now. */
function checkMove(session: Session, action: Action, text: string): Attempt<Move> {
  const turn = checkTurn(session, action);
  if (!turn.ok) return turn;
  const move = readMove(currentPosition(session.game), text, session.pending);
  return move.ok ? move : refuse({ reason: 'illegal-move', why: move.refusal, session });
}

function withMove(session: Session, move: Move, now: number): Session {
  if (!findTurn(currentPosition(session.game), move))
    return withStoppedClock(withNewBoard(session, { pending: move }), now, timeLeftAtQuestion(session, now));
  const game = addTurn(session.game, move);
  const outcome = gameOutcome(game);
  if (outcome) return withEnding({ ...session, game }, outcome, now);
  const latest = session.offers.latest.map((offer) => ({
    ...offer,
    turnsToWait: Math.max(0, offer.turnsToWait - 1),
  }));
  return withStoppedClock(
    withNewBoard(session, { game, pending: null, offers: { ...session.offers, latest } }),
    now,
  );
}

/** Of two racing moves only one is played, since the other's sender cannot have seen the board after it. */
export function playMove(
  deps: Dependencies,
  session: Session,
  action: Action,
  text: string,
): Promise<Attempt<Session>> {
  return changeSession(deps, session, (current) => {
    const move = checkMove(current, action, text);
    if (!move.ok) return move;
    const now = deps.now();
    return accept(withMove(withActivity(current, sideToMove(current), action.person, now), move.value, now));
  });
}

/** Does nothing if the game has changed since the computer began to think. */
export function playComputerTurn(
  deps: Dependencies,
  session: Session,
  turn: Turn,
): Promise<Session | undefined> {
  return tryChange(deps, session, (current) =>
    current.revision === session.revision ? withMove(current, turn, deps.now()) : undefined,
  );
}

/** A damaged game is closed instead, since nobody can be said to have lost it. */
export function resign(deps: Dependencies, session: Session, userId: string): Promise<Attempt<Session>> {
  return changeSession(deps, session, (current) => {
    const side = playingSide(current, userId);
    if (!side.ok) return side;
    const verdict: Verdict = current.damage
      ? { winner: null, reason: 'damaged' }
      : { winner: opponent(side.value), reason: 'resignation' };
    return accept(withEnding(current, verdict, deps.now()));
  });
}

export function callOff(deps: Dependencies, session: Session, reason: CallOff): Promise<Attempt<Session>> {
  return changeSession(deps, session, (current) =>
    current.ending
      ? refuse({ reason: 'game-over' })
      : accept(withEnding(current, { winner: null, reason }, deps.now())),
  );
}

/** Calls off every game of a server, or of one channel and its threads, that the bot can no longer reach. */
export async function closeGamesIn(deps: Dependencies, scope: string, channelId?: string): Promise<void> {
  // First, or a tournament would start those games again.
  await cancelTournamentsIn(deps.db, scope, channelId);
  await stopDailyPuzzles(deps, scope, channelId);
  for (const row of await liveGamesIn(deps.db, scope, channelId)) {
    await tryChange(deps, sessionOf(row), (current) =>
      current.ending ? undefined : withEnding(current, { winner: null, reason: 'channel-gone' }, deps.now()),
    );
  }
}
