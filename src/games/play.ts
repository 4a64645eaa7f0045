import type { Dependencies } from '../dependencies.js';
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
import { changeGame, tryChange } from './change.js';
import { timeLeft } from './clock.js';
import { withActivity } from './following.js';
import {
  haveBothMoved,
  isComputerToMove,
  sideOf,
  sideToMove,
  withEnding,
  withNewBoard,
  type CallOff,
  type GameResult,
  type SeatedGame,
} from './game.js';
import { PACES } from './paces.js';
import type { Attempt } from './refusals.js';
import { boardOf } from './screens.js';
import { couldSee, type Action } from './shown.js';
import { banksAt, withClock, withNewTurn } from './timing.js';

/** The person's side, if they are a player and the game is still in progress. */
export function playingSide(game: SeatedGame, userId: string): Attempt<Side> {
  const side = sideOf(game, userId);
  if (!side) return refuse({ reason: 'not-a-player' });
  return game.ending ? refuse({ reason: 'game-over' }) : accept(side);
}

/** The player's side, if they are acting on the current board. */
export function actingSide(game: SeatedGame, action: Action): Attempt<Side> {
  const side = playingSide(game, action.person.userId);
  if (!side.ok) return side;
  if (game.damage) return refuse({ reason: 'game-damaged', game });
  if (couldSee(game, action)) return side;
  return refuse(
    action.revision === undefined
      ? { reason: 'board-unseen', game, unseen: boardOf(game) }
      : { reason: 'old-board' },
  );
}

/** Whether this player may move now, on the board that they saw. */
export function checkTurn(game: SeatedGame, action: Action): Attempt<Side> {
  const side = actingSide(game, action);
  // A player who types out of turn is told that it is not their turn, whichever board they saw.
  if (!side.ok && side.refusal.reason !== 'board-unseen') return side;
  if (isComputerToMove(game)) return refuse({ reason: 'computer-thinking' });
  return sideOf(game, action.person.userId) === sideToMove(game) ? side : refuse({ reason: 'not-your-turn' });
}

/** The move that this player's text means, if they may play it now. */
function checkMove(game: SeatedGame, action: Action, text: string): Attempt<Move> {
  const turn = checkTurn(game, action);
  if (!turn.ok) return turn;
  const move = readMove(currentPosition(game.history), text, game.pending);
  return move.ok ? move : refuse({ reason: 'illegal-move', why: move.refusal, game });
}

function withMove(game: SeatedGame, move: Move, sentAt: number, now: number): SeatedGame {
  if (!findTurn(currentPosition(game.history), move))
    return withClock(withNewBoard(game, { pending: move }), { kind: 'question', sentAt }, now);
  const history = addTurn(game.history, move);
  const outcome = gameOutcome(history);
  if (outcome) return withEnding({ ...game, history }, outcome, now);
  const latest = game.offers.latest.map((offer) => ({
    ...offer,
    turnsToWait: Math.max(0, offer.turnsToWait - 1),
  }));
  const left = banksAt(game, sentAt)?.[sideToMove(game)];
  const increment = haveBothMoved(game) ? PACES[game.pace].increment! : 0;
  const banks = left === undefined ? [] : [...game.banks, left + increment];
  return withNewTurn(
    withNewBoard(game, { history, banks, pending: null, offers: { ...game.offers, latest } }),
    now,
  );
}

/** Of two racing moves only one is played, since the other's sender cannot have seen the board after it. */
export function playMove(
  deps: Dependencies,
  game: SeatedGame,
  action: Action,
  text: string,
): Promise<Attempt<SeatedGame>> {
  return changeGame(deps, game, (current) => {
    const move = checkMove(current, action, text);
    if (!move.ok) return move;
    const now = deps.now();
    // The two clocks may differ, and the earlier time favours the player.
    const sentAt = Math.min(action.sentAt, now);
    // The referee ends the game, since only it knows whether an outage has earned the player more time.
    if (timeLeft(current.clock, sentAt) < 0) return refuse({ reason: 'out-of-time' });
    return accept(
      withMove(withActivity(current, sideToMove(current), action.person, now), move.value, sentAt, now),
    );
  });
}

/** Does nothing if the game has changed since the computer began to think. */
export function playComputerTurn(
  deps: Dependencies,
  game: SeatedGame,
  turn: Turn,
): Promise<SeatedGame | undefined> {
  return tryChange(deps, game, (current) =>
    current.revision === game.revision ? withMove(current, turn, deps.now(), deps.now()) : undefined,
  );
}

/** A damaged game is closed instead, since nobody can be said to have lost it. */
export function resign(deps: Dependencies, game: SeatedGame, userId: string): Promise<Attempt<SeatedGame>> {
  return changeGame(deps, game, (current) => {
    const side = playingSide(current, userId);
    if (!side.ok) return side;
    const result: GameResult = current.damage
      ? { winner: null, reason: 'damaged' }
      : { winner: opponent(side.value), reason: 'resignation' };
    return accept(withEnding(current, result, deps.now()));
  });
}

export function callOff(deps: Dependencies, game: SeatedGame, reason: CallOff): Promise<Attempt<SeatedGame>> {
  return changeGame(deps, game, (current) =>
    current.ending
      ? refuse({ reason: 'game-over' })
      : accept(withEnding(current, { winner: null, reason }, deps.now())),
  );
}
