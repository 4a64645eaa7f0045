import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  'alter table games add column tournament_match text',
  `create table tournaments (
    id text primary key,
    version integer not null,
    guild_id text,
    channel_id text not null,
    parent_id text,
    can_post integer not null,
    scope text not null,
    shard_key bigint not null,
    organiser_id text,
    language text not null,
    name text not null,
    format text not null,
    best_of integer not null,
    pace text not null,
    rules text not null,
    rated integer not null,
    threads integer not null,
    phase text not null,
    cancellation text,
    incidents text not null,
    due_at bigint,
    starts_at bigint,
    zone_assumed integer not null,
    started_at bigint,
    created_at bigint not null
  )`,
  `create unique index tournaments_open on tournaments (channel_id) where phase in ('entries', 'playing')`,
  'create index tournaments_by_place on tournaments (scope, channel_id, created_at)',
  'create index tournaments_by_organiser on tournaments (organiser_id)',
  'create index tournaments_by_due on tournaments (due_at) where due_at is not null',
  `create table tournament_entrants (
    tournament_id text not null references tournaments (id),
    seed integer not null,
    user_id text,
    name text,
    username text,
    language text,
    lot double precision not null,
    medal integer,
    primary key (tournament_id, seed)
  )`,
  'create index tournament_entrants_by_user on tournament_entrants (user_id)',
  `create table tournament_games (
    tournament_id text not null references tournaments (id),
    number integer not null,
    game_id text not null unique,
    match_id text not null,
    south_seed integer not null,
    north_seed integer not null,
    outcome text,
    primary key (tournament_id, number)
  )`,
  'create unique index tournament_games_live on tournament_games (tournament_id, match_id) where outcome is null',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
