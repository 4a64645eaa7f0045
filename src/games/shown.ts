/** What a player has been shown. An action counts only for the position that its sender could see. */
import type { Dependencies } from '../dependencies.js';
import { accept, refuse, type Side } from '../rules/index.js';
import { MINUTE } from '../time.js';
import { changeGame, tryChange } from './change.js';
import { ATTENTION, isCalled, isFollowing, withCall, withPresence } from './following.js';
import { sideOf, sideToMove, withSeat, type Person, type SeatedGame } from './game.js';
import { withClock, withNewTurn } from './timing.js';
import { venueOf } from './venues.js';

/** Who acts, when and where. A button also carries the revision of its board. */
export interface Action {
  readonly person: Person;
  /** By the clock that dates the boards. */
  readonly sentAt: number;
  readonly channelId: string;
  readonly revision?: number;
}

export function couldSee(game: SeatedGame, { revision, sentAt, channelId }: Omit<Action, 'person'>): boolean {
  if (revision !== undefined) return revision === game.revision;
  // A question in mid-turn is posted in the game's thread without a ping. A player who types in the parent channel
  // has seen the question only on a private board.
  const isAskedElsewhere = game.pending && channelId !== venueOf(game, sideToMove(game)).place.channelId;
  const shownAt = isAskedElsewhere ? game.shownPrivatelyAt : game.shownAt;
  return shownAt !== null && shownAt <= sentAt;
}

export interface Showing {
  /** When the board was drawn, which fixed the deadline written on it. */
  readonly drawnAt: number;
  readonly shownAt: number;
  readonly isPrivate: boolean;
  /** Whether it came as an edit of the player's own board, which they may have dismissed without the bot knowing. */
  readonly isSilent: boolean;
}

/** The game once the player to move has been shown the board of `drawn`, which starts their clock. */
export function withBoardShown(
  game: SeatedGame,
  drawn: SeatedGame,
  { drawnAt, shownAt, isPrivate, isSilent }: Showing,
  now: number,
): SeatedGame {
  if (game.revision !== drawn.revision || game.ending || game.damage) return game;
  if (isSilent && isCalled(drawn)) return game;
  const callAt = isSilent ? now + ATTENTION : undefined;
  // A game that was set aside has been mended, and needs another board with a deadline on it.
  const timed =
    game.clock.state === 'off'
      ? withNewTurn(game, now)
      : withClock(game, { kind: 'shown', drawn: drawn.clock, drawnAt, callAt }, now);
  return {
    // A player who had to be called is not known to be at their own board until they act there.
    ...(!isPrivate && isCalled(game) ? withCall(timed) : timed),
    shownAt: game.shownAt ?? shownAt,
    shownPrivatelyAt: game.shownPrivatelyAt ?? (isPrivate ? shownAt : null),
  };
}

/** A typed move can mean a game in which it is the player's turn, or one that may have been when they typed. */
export function couldMeanMove(game: SeatedGame, { person, sentAt }: Action): boolean {
  return sideOf(game, person.userId) === sideToMove(game) || (game.shownAt ?? Infinity) > sentAt;
}

/** Notes that a player has looked at the game. After its end, that means they have been told the result. */
export async function noteVisit(deps: Dependencies, game: SeatedGame, person: Person): Promise<void> {
  await tryChange(deps, game, (current) => {
    const side = sideOf(current, person.userId);
    return side && withPresence(current, side, person, deps.now());
  });
}

/** The most that a player gets back for a board that they dismissed. The bot cannot check, so it is given once a game. */
const TIME_TO_REOPEN = MINUTE / 2;

/** Notes that a player is opening their own board. If only an edit had shown them this turn, they may never have seen it. */
export async function openOwnBoard(deps: Dependencies, game: SeatedGame, person: Person): Promise<void> {
  await changeGame(deps, game, (current) => {
    const side = sideOf(current, person.userId);
    const seat = side && current.seats[side];
    if (seat?.kind !== 'person') return refuse(undefined);
    const now = deps.now();
    const { clock, ending } = current;
    const opened = withSeat(withPresence(current, side!, person, now), side!, { isFollowing: !ending });
    const hadMissed = side === sideToMove(current) && clock.state === 'running' && clock.callAt !== undefined;
    if (!hadMissed || seat.hasReopened) return accept(opened);
    const refunded = withClock(opened, { kind: 'board-lost', why: 'turn', lost: TIME_TO_REOPEN }, now);
    return accept(withSeat(refunded, side, { hasReopened: true }));
  });
}

/** A player's own board can no longer be edited, so the player is called in the channel. That costs them no time. */
export async function loseOwnBoard(deps: Dependencies, game: SeatedGame, side: Side): Promise<void> {
  await tryChange(deps, game, (current) => {
    if (!isFollowing(current, side) || current.ending) return undefined;
    const lost = withSeat(current, side, { isFollowing: false });
    const isAwaited = side === sideToMove(current) && current.clock.state === 'stopped' && !isCalled(current);
    return isAwaited
      ? withClock(lost, { kind: 'board-lost', why: 'interruption', lost: 0 }, deps.now())
      : lost;
  });
}
