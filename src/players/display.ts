/** How a player likes to be shown the board. */
import type { Dependencies } from '../dependencies.js';
import { computerSide, isComputerToMove, sideToMove, type Session } from '../games/game.js';
import { opponent } from '../rules/index.js';
import { playerById, updatePlayer } from './queries.js';

export const DISPLAYS = ['picture', 'animated', 'text', 'spoken'] as const;
export type Display = (typeof DISPLAYS)[number];

export async function displayOf({ db }: Dependencies, userId: string): Promise<Display> {
  const chosen = (await playerById(db, userId))?.display;
  return DISPLAYS.find((display) => display === chosen) ?? 'picture';
}

export function chooseDisplay({ db }: Dependencies, userId: string, display: Display): Promise<void> {
  return updatePlayer(db, userId, { display });
}

/** That of the player to move, or of whoever plays the computer. The last board between people is for everyone. */
export async function boardDisplay(deps: Dependencies, session: Session): Promise<Display> {
  const computer = computerSide(session);
  const seat = session.seats[computer ? opponent(computer) : sideToMove(session)];
  if (seat.kind !== 'person' || (session.ending && !computer)) return 'picture';
  const display = await displayOf(deps, seat.userId);
  // The computer's reply would cut the animation short.
  return display === 'animated' && isComputerToMove(session) ? 'picture' : display;
}
