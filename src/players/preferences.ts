/** How a player likes to be shown the board. */
import type { Dependencies } from '../dependencies.js';
import { computerSide, isComputerToMove, sideToMove, type SeatedGame } from '../games/game.js';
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
export async function boardDisplay(deps: Dependencies, game: SeatedGame): Promise<Display> {
  const computer = computerSide(game);
  const seat = game.seats[computer ? opponent(computer) : sideToMove(game)];
  if (seat.kind !== 'person' || (game.ending && !computer)) return 'picture';
  const display = await displayOf(deps, seat.userId);
  // The computer's reply would cut the animation short.
  return display === 'animated' && isComputerToMove(game) ? 'picture' : display;
}
