import type { Dependencies } from '../dependencies.js';
import { tryChange } from '../games/change.js';
import { liveGamesOf } from '../games/find.js';
import { sideOf } from '../games/game.js';
import { DEFAULT_PACE, PACE_IDS, type Pace } from '../games/paces.js';
import { guildById, playerById, updateGuild, updatePlayer } from '../players/queries.js';
import { DEFAULT_RULES, type RulesetId } from '../rules/index.js';
import type { Place } from '../store/place.js';

/** When a game between people gets a thread. `auto`: when its channel already holds one. */
export const THREAD_SETTINGS = ['auto', 'always', 'never'] as const;

export interface Defaults {
  readonly rules: RulesetId;
  readonly pace: Pace;
  /** Null: each member's Discord locale. */
  readonly language: string | null;
  readonly threads: (typeof THREAD_SETTINGS)[number];
}

export async function defaultsOf({ db }: Dependencies, guildId: string | null): Promise<Defaults> {
  const row = guildId === null ? undefined : await guildById(db, guildId);
  return {
    rules: row?.rules ?? DEFAULT_RULES,
    pace: PACE_IDS.find((pace) => pace === row?.pace) ?? DEFAULT_PACE,
    language: row?.language ?? null,
    threads: THREAD_SETTINGS.find((setting) => setting === row?.threads) ?? 'auto',
  };
}

/** Leaves what is undefined as it was. */
export function setDefaults(
  { db }: Dependencies,
  guildId: string,
  changes: Partial<Defaults>,
): Promise<void> {
  return updateGuild(db, { guild_id: guildId, ...changes });
}

/** The user's own choice, else the server's, else null to follow the Discord locale. */
export async function chosenLanguage(
  deps: Dependencies,
  place: Place,
  userId: string,
): Promise<string | null> {
  return (await playerById(deps.db, userId))?.language ?? (await defaultsOf(deps, place.guildId)).language;
}

/** Stores the choice, or none, and applies it to the boards of the user's live games. */
export async function chooseLanguage(
  deps: Dependencies,
  userId: string,
  { language, locale }: { language: string | null; locale: string },
): Promise<void> {
  await updatePlayer(deps.db, userId, { language });
  for (const game of await liveGamesOf(deps, userId)) {
    const chosen = (await chosenLanguage(deps, game.place, userId)) ?? locale;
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
