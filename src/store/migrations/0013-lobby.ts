import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  'alter table games add column south_venue text',
  'alter table games add column north_venue text',
  `create index outbox_seats on outbox (scope) where kind = 'board' and screen in ('seat south', 'seat north')`,
  `create table searches (
    id text primary key, kind text not null, state text not null,
    user_id text not null, name text not null, language text not null,
    guild_id text, channel_id text not null, parent_id text, can_post integer not null,
    scope text not null, shard_key bigint not null, threads text not null,
    rules text not null, pace text not null, rating integer not null,
    code text unique, rematch_of text, partner_id text, confirmed integer not null, game_id text,
    acted_at bigint not null, expires_at bigint not null, due_at bigint, created_at bigint not null
  )`,
  `create index searches_waiting on searches (rules, pace, rating, created_at) where state = 'waiting' and kind = 'open'`,
  `create unique index searches_one_each on searches (user_id, kind, coalesce(rematch_of, '')) where due_at is not null`,
  'create index searches_by_user on searches (user_id)',
  'create index searches_due on searches (due_at) where due_at is not null',
  `create table lobby_notes (
    user_id text not null, kind text not null, about text not null, created_at bigint not null,
    primary key (user_id, kind, about)
  )`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
