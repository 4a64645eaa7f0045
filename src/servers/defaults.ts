import type { Dependencies } from '../dependencies.js';
import { DEFAULT_PACE, PACE_IDS, type Pace } from '../games/paces.js';
import { DEFAULT_RULES, type RulesetId } from '../rules/index.js';
import type { GuildRow } from '../store/schema.js';
import { DEFAULT_TIME_ZONE } from './time-zones.js';

/** When a game between people gets a thread. `auto`: when its channel already holds one. */
export const THREAD_SETTINGS = ['auto', 'always', 'never'] as const;

export interface Defaults {
  readonly rules: RulesetId;
  readonly pace: Pace;
  /** Null: each member's Discord locale. */
  readonly language: string | null;
  readonly threads: (typeof THREAD_SETTINGS)[number];
  /** Typed times are read in it. */
  readonly timeZone: string;
  /** Whether members may look for opponents in other servers. */
  readonly lobby: boolean;
}

export async function defaultsOf({ db }: Dependencies, guildId: string | null): Promise<Defaults> {
  const row =
    guildId === null
      ? undefined
      : await db.selectFrom('guilds').selectAll().where('guild_id', '=', guildId).executeTakeFirst();
  return {
    rules: row?.rules ?? DEFAULT_RULES,
    pace: PACE_IDS.find((pace) => pace === row?.pace) ?? DEFAULT_PACE,
    language: row?.language ?? null,
    threads: THREAD_SETTINGS.find((setting) => setting === row?.threads) ?? 'auto',
    timeZone: row?.time_zone ?? DEFAULT_TIME_ZONE,
    lobby: row?.lobby !== 0,
  };
}

/** A default that is undefined in `changes` stays as it was. */
export async function setDefaults(
  { db }: Dependencies,
  guildId: string,
  { timeZone, lobby, ...changes }: Partial<Defaults>,
): Promise<void> {
  const row: Partial<GuildRow> & { guild_id: string } = {
    guild_id: guildId,
    time_zone: timeZone,
    lobby: lobby === undefined ? undefined : lobby ? 1 : 0,
    ...changes,
  };
  await db
    .insertInto('guilds')
    .values(row)
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(row))
    .execute();
}
