/** What a player has been shown. An action counts only for the position that its sender could see. */
import type { Dependencies } from '../dependencies.js';
import { tryChange } from './change.js';
import { clockOnceShown, wholeTurn, withStoppedClock } from './clocks.js';
import type { Person } from './person.js';
import { sideOf, withActivity, type Session } from './session.js';

/** What an action answers. A button carries its board's revision; a typed command has only its date. */
export type Sight = { readonly revision: number } | { readonly sentAt: number };

export function couldSee({ revision, shownAt }: Session, sight: Sight): boolean {
  return 'revision' in sight ? sight.revision === revision : shownAt !== null && shownAt <= sight.sentAt;
}

export interface Showing {
  /** When the board was drawn, which fixed the deadline written on it. */
  readonly drawnAt: number;
  /** When it appeared, by the clock that dates commands. */
  readonly shownAt: number;
}

/** Records that the player to move has been shown `drawn`, which starts their clock. */
export async function markShown(
  deps: Dependencies,
  drawn: Session,
  { drawnAt, shownAt }: Showing,
): Promise<void> {
  await tryChange(deps, drawn, (current) => {
    if (current.revision !== drawn.revision || !current.clock || current.damage) return undefined;
    // The referee has stopped the clock meanwhile, and has asked for another board.
    if (drawn.clock?.running && !current.clock.running) return undefined;
    const shown = { ...current, shownAt: current.shownAt ?? shownAt };
    const clock = clockOnceShown(current, drawnAt);
    if (!clock || clock === current.clock) return current.shownAt === null ? shown : undefined;
    if (current.clock.running) return { ...shown, clock };

    // The time that the board spent on its way is not the player's. If that was most of the turn, the
    // deadline written on it is no use to them.
    const onItsWay = Math.max(0, deps.now() - drawnAt);
    if (onItsWay > wholeTurn(current) / 2) return withStoppedClock(shown, deps.now(), wholeTurn(current));
    return { ...shown, clock: { ...clock, deadline: clock.deadline + onItsWay } };
  });
}

/** Records that one player was told a result in private. The other has still to be. */
export async function markTold(deps: Dependencies, session: Session, person: Person): Promise<void> {
  await tryChange(deps, session, (current) => {
    const side = sideOf(current, person.userId);
    return side && withActivity(current, side, person, deps.now());
  });
}
