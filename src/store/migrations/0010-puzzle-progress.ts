import { sql, type Kysely } from 'kysely';

// Plain SQL that SQLite and PostgreSQL both accept.
const STATEMENTS = [
  'alter table players add column puzzle_rating integer',
  `create table puzzle_tries (
    user_id text not null,
    puzzle_id integer not null,
    result text not null,
    primary key (user_id, puzzle_id)
  )`,
  'create table puzzle_days (user_id text not null, day integer not null, primary key (user_id, day))',
  `create table puzzle_solvers (
    guild_id text not null,
    day integer not null,
    user_id text not null,
    name text,
    created_at bigint not null,
    primary key (guild_id, day, user_id)
  )`,
  // A streak was stored as its last day and its length. Each of its days becomes a row.
  `with recursive run (user_id, day, remaining) as (
    select user_id, puzzle_day, puzzle_streak from players where puzzle_day is not null and puzzle_streak > 0
    union all
    select user_id, day - 1, remaining - 1 from run where remaining > 1
  )
  insert into puzzle_days select user_id, day from run`,
  'alter table players drop column puzzle_day',
  'alter table players drop column puzzle_streak',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
