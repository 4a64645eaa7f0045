/** What a player has been shown. An action counts only for the position that its sender could see. */
import type { Dependencies } from '../dependencies.js';
import { tryChange } from './change.js';
import {
  sideOf,
  sideToMove,
  withActivity,
  withClock,
  withNewTurn,
  type Person,
  type SeatedGame,
} from './game.js';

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
  const isAskedElsewhere = game.pending && channelId !== game.place.channelId;
  const shownAt = isAskedElsewhere ? game.shownPrivatelyAt : game.shownAt;
  return shownAt !== null && shownAt <= sentAt;
}

export interface Showing {
  /** When the board was drawn, which fixed the deadline written on it. */
  readonly drawnAt: number;
  readonly shownAt: number;
  readonly isPrivate: boolean;
}

/** The game once the player to move has been shown the board of `drawn`, which starts their clock. */
export function withBoardShown(
  game: SeatedGame,
  drawn: SeatedGame,
  { drawnAt, shownAt, isPrivate }: Showing,
  now: number,
): SeatedGame {
  if (game.revision !== drawn.revision || game.ending || game.damage) return game;
  // A game that was set aside has been mended, and needs another board with a deadline on it.
  const timed =
    game.clock.state === 'off'
      ? withNewTurn(game, now)
      : withClock(game, { kind: 'shown', drawn: drawn.clock, drawnAt }, now);
  return {
    ...timed,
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
    return side && withActivity(current, side, person, deps.now());
  });
}
