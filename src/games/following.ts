/** Who is watching a board of their own, and who has to be called in the channel. */
import { opponent, type Side } from '../rules/index.js';
import { MINUTE } from '../time.js';
import { sideToMove, withSeat, type Person, type SeatedGame } from './game.js';
import { isLive } from './paces.js';
import { isAcrossServers } from './venues.js';

/** A player who has not acted for this long may have left their board. */
export const ATTENTION = 2 * MINUTE;

/** Whether a side is watching a private board, and so needs no ping. The computer counts as watching. */
export function isFollowing({ seats }: SeatedGame, side: Side): boolean {
  const seat = seats[side];
  return seat.kind === 'person' ? seat.isFollowing === true : seat.kind === 'computer';
}

/** Notes that a player was here. A stranger goes on seeing the name that the player agreed to show, and no other. */
export function withPresence(game: SeatedGame, side: Side, person: Person, now: number): SeatedGame {
  return withSeat(game, side, {
    ...(isAcrossServers(game) ? { language: person.language } : person),
    actedAt: now,
  });
}

/** Notes that a player has just acted, under which name and in which language. At a live pace, that opens their board. */
export function withActivity(game: SeatedGame, side: Side, person: Person, now: number): SeatedGame {
  const present = withPresence(game, side, person, now);
  return isLive(game.pace) ? withSeat(present, side, { isFollowing: true }) : present;
}

/** Makes the next board ping the player to move. */
export function withCall(game: SeatedGame): SeatedGame {
  return withSeat(game, sideToMove(game), { isFollowing: false });
}

/** Like `withCall`, but only if the player has not acted lately. */
export function withCallIfAway(game: SeatedGame, now: number): SeatedGame {
  const seat = game.seats[sideToMove(game)];
  return seat.kind === 'person' && seat.isFollowing && now - seat.actedAt >= ATTENTION
    ? withCall(game)
    : game;
}

/** Whether the player to move needs a new message in the channel. Until they get one, their own board starts no clock. */
export function isCalled(game: SeatedGame): boolean {
  const { clock } = game;
  return (
    !isFollowing(game, sideToMove(game)) ||
    (clock.state === 'stopped' && clock.why !== 'turn' && clock.why !== 'question')
  );
}

/** Whether both players are at their own boards, so that the channel's is only for spectators. */
export function isForSpectators(game: SeatedGame): boolean {
  return !isCalled(game) && isFollowing(game, opponent(sideToMove(game)));
}

/** Whether the player to move has just stopped watching their private board, and has not been pinged for this turn. */
export function needsCall(before: SeatedGame, after: SeatedGame): boolean {
  const { clock, shownAt } = before;
  const isUncalled =
    shownAt === null ||
    clock.state === 'stopped' ||
    (clock.state === 'running' && clock.callAt !== undefined);
  return isUncalled && !after.ending && !isCalled(before) && !isFollowing(after, sideToMove(after));
}
