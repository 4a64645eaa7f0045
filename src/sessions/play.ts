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
import { liveGamesIn } from '../store/games.js';
import { changeSession, tryChange } from './change.js';
import type { Dependencies } from '../dependencies.js';
import type { Person } from './place.js';
import type { Attempt } from './refusals.js';
import { sessionOf } from './session-row.js';
import {
  isComputerToMove,
  sideOf,
  sideToMove,
  stoppedClock,
  withActivity,
  withEnding,
  withNewBoard,
  type CallOff,
  type Session,
} from './session.js';

/** The side of someone who is playing this game, as long as it lasts. */
export function playingSide(session: Session, userId: string): Attempt<Side> {
  const side = sideOf(session, userId);
  if (!side) return refuse({ reason: 'not-a-player' });
  return session.ending ? refuse({ reason: 'game-over' }) : accept(side);
}

/** Whether this user may move now, on the board of this revision. */
export function checkTurn(session: Session, userId: string, revision: number): Attempt<Side> {
  const side = playingSide(session, userId);
  if (!side.ok) return side;
  if (revision !== session.revision) return refuse({ reason: 'old-board' });
  if (isComputerToMove(session)) return refuse({ reason: 'computer-thinking' });
  return side.value === sideToMove(session) ? side : refuse({ reason: 'not-your-turn' });
}

/** The move that this user's text means, if they may play it now. Changes nothing. */
export function checkMove(session: Session, userId: string, revision: number, text: string): Attempt<Move> {
  const turn = checkTurn(session, userId, revision);
  if (!turn.ok) return turn;
  const move = readMove(currentPosition(session.game), text, session.pending);
  return move.ok ? move : refuse({ reason: 'illegal-move', why: move.refusal, session });
}

function withMove(session: Session, move: Move, now: number): Session {
  // A question is part of the turn, so its clock runs on.
  if (!findTurn(currentPosition(session.game), move)) return withNewBoard(session, { pending: move }, now);
  const game = addTurn(session.game, move);
  const outcome = gameOutcome(game);
  if (outcome) return withEnding({ ...session, game }, outcome, now);
  return withNewBoard(session, { game, pending: null, clock: stoppedClock(now) }, now);
}

/** `revision` is the board the player was answering, so of two racing moves only one is played. */
export function playMove(
  deps: Dependencies,
  session: Session,
  { person, revision, text }: { person: Person; revision: number; text: string },
): Promise<Attempt<Session>> {
  return changeSession(deps, session, (current) => {
    const move = checkMove(current, person.userId, revision, text);
    if (!move.ok) return move;
    const now = deps.now();
    return accept(withMove(withActivity(current, sideToMove(current), person, now), move.value, now));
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

export function resign(deps: Dependencies, session: Session, userId: string): Promise<Attempt<Session>> {
  return changeSession(deps, session, (current) => {
    const side = playingSide(current, userId);
    if (!side.ok) return side;
    return accept(withEnding(current, { winner: opponent(side.value), reason: 'resignation' }, deps.now()));
  });
}

export function callOff(deps: Dependencies, session: Session, reason: CallOff): Promise<Attempt<Session>> {
  return changeSession(deps, session, (current) =>
    current.ending
      ? refuse({ reason: 'game-over' })
      : accept(withEnding(current, { winner: null, reason }, deps.now())),
  );
}

/** Calls off every game of a server, or of one channel, that the bot can no longer reach. */
export async function closeGamesIn(deps: Dependencies, scope: string, channelId?: string): Promise<void> {
  for (const row of await liveGamesIn(deps.db, scope, channelId)) {
    await tryChange(deps, sessionOf(row), (current) => {
      if (current.ending) return undefined;
      // There is nowhere to post, so the news waits for each player's next command.
      return { ...withEnding(current, { winner: null, reason: 'channel-gone' }, deps.now()), dueAt: null };
    });
  }
}
