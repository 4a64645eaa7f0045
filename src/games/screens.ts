/** What a player has been shown. An action counts only for the position that its sender could see. */
import type { Dependencies } from '../dependencies.js';
import { tryChange } from './change.js';
import { withClockStarted } from './clock.js';
import { sideOf, withActivity, type SeatedGame } from './game.js';
import type { Person } from './person.js';

/** What an action answers. A button carries its board's revision; a typed command has its date and its channel. */
export type Sight = { readonly revision: number } | { readonly sentAt: number; readonly channelId: string };

export function couldSee(game: SeatedGame, sight: Sight): boolean {
  if ('revision' in sight) return sight.revision === game.revision;
  // A question calls nobody over to its thread, so from elsewhere only a private copy of it can have been seen.
  const isAskedElsewhere = game.pending && sight.channelId !== game.place.channelId;
  const shownAt = isAskedElsewhere ? game.shownPrivatelyAt : game.shownAt;
  return shownAt !== null && shownAt <= sight.sentAt;
}

export interface Showing {
  /** When the board was drawn, which fixed the deadline written on it. */
  readonly drawnAt: number;
  /** When it appeared, by the clock that dates commands. */
  readonly shownAt: number;
  readonly isPrivate?: boolean;
}

/** Records that the player to move has been shown `drawn`, which starts their clock. */
export async function markShown(
  deps: Dependencies,
  drawn: SeatedGame,
  { drawnAt, shownAt, isPrivate }: Showing,
): Promise<void> {
  await tryChange(deps, drawn, (current) => {
    if (current.revision !== drawn.revision || current.ending || current.damage) return undefined;
    // The referee has stopped the clock meanwhile, and has asked for another board.
    if (drawn.clock?.running && !current.clock?.running) return undefined;
    return {
      ...withClockStarted(current, drawnAt, deps.now()),
      shownAt: current.shownAt ?? shownAt,
      shownPrivatelyAt: current.shownPrivatelyAt ?? (isPrivate ? shownAt : null),
    };
  });
}

/** Records that one player was told a result in private. The other has still to be. */
export async function markTold(deps: Dependencies, game: SeatedGame, person: Person): Promise<void> {
  await tryChange(deps, game, (current) => {
    const side = sideOf(current, person.userId);
    return side && withActivity(current, side, person, deps.now());
  });
}
