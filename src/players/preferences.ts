/** A player's language, and how they like to be shown the board. */
import type { Dependencies } from '../dependencies.js';
import { tryChange } from '../games/change.js';
import { liveGamesOf } from '../games/find.js';
import { computerSide, isComputerToMove, sideOf, sideToMove, type SeatedGame } from '../games/game.js';
import { finishedRowsOf } from '../games/queries.js';
import { placeFor } from '../games/venues.js';
import { opponent, type Side } from '../rules/index.js';
import { defaultsOf } from '../servers/defaults.js';
import type { Place } from '../store/place.js';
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

export async function displayAt(deps: Dependencies, { seats }: SeatedGame, side: Side): Promise<Display> {
  const seat = seats[side];
  return seat.kind === 'person' ? displayOf(deps, seat.userId) : 'picture';
}

/** The display of the player to move, or of the computer's opponent. Two people's final board is always a picture. */
export async function boardDisplay(deps: Dependencies, game: SeatedGame): Promise<Display> {
  const computer = computerSide(game);
  const seat = game.seats[computer ? opponent(computer) : sideToMove(game)];
  if (seat.kind !== 'person' || (game.ending && !computer)) return 'picture';
  const display = await displayOf(deps, seat.userId);
  // The computer's reply would cut the animation short.
  return display === 'animated' && isComputerToMove(game) ? 'picture' : display;
}

/** Whether the result of a game offers the animated display: it was a first game for someone who has chosen none. */
export async function isAnimationOffered(
  { db }: Dependencies,
  { id, seats, ending, history }: SeatedGame,
  sides: readonly Side[],
): Promise<boolean> {
  if (!ending || history.turns.length === 0) return false;
  for (const seat of sides.map((side) => seats[side])) {
    if (seat.kind !== 'person' || (await playerById(db, seat.userId))?.display) continue;
    const played = await finishedRowsOf(db, seat.userId, { limit: 2 });
    if (played.every((row) => row.id === id || row.turns === '')) return true;
  }
  return false;
}

/** The user's own choice, else the server's, else null to follow the Discord locale. */
export async function chosenLanguage(
  deps: Dependencies,
  place: Place,
  userId: string,
): Promise<string | null> {
  return (await playerById(deps.db, userId))?.language ?? (await defaultsOf(deps, place.guildId)).language;
}

/** Stores the language, or null to follow Discord's, and applies it to the boards of the user's live games. */
export async function chooseLanguage(
  deps: Dependencies,
  userId: string,
  { language, locale }: { language: string | null; locale: string },
): Promise<void> {
  await updatePlayer(deps.db, userId, { language });
  for (const game of await liveGamesOf(deps, userId)) {
    const chosen = (await chosenLanguage(deps, placeFor(game, userId), userId)) ?? locale;
    await tryChange(deps, game, (current) => {
      const side = sideOf(current, userId);
      return (
        side && {
          ...current,
          seats: { ...current.seats, [side]: { ...current.seats[side], language: chosen } },
        }
      );
    });
  }
}
