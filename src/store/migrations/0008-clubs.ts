import { sql, type Kysely } from 'kysely';

/** A tournament in progress starts with no pairings. Those of its begun matches are stored at its next step. */
const STATEMENTS = [
  `alter table tournaments add column boards text not null default 'discord'`,
  'alter table tournaments add column rounds integer',
  'alter table tournaments add column round integer not null default 0',
  `alter table tournaments add column pairings text not null default '[]'`,
  'alter table tournaments add column notice text',
  'alter table tournaments add column weekly text',
  'alter table tournaments add column season text',
  'drop index tournaments_open',
  `create unique index tournaments_open on tournaments (channel_id)
    where phase in ('entries', 'playing') and season is null`,
  `create unique index tournaments_weekly on tournaments (channel_id) where weekly is not null and phase = 'entries'`,
  'alter table tournament_entrants add column guest text',
  'alter table tournament_entrants add column erased_as text',
  'alter table tournament_entrants add column wood_won integer not null default 0',
  'alter table tournament_entrants add column wood_drawn integer not null default 0',
  'alter table tournament_entrants add column wood_lost integer not null default 0',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
