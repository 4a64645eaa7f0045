import { sql } from 'kysely';
import { countOpenings, type Database } from './0004-count-openings.js';

// Plain SQL that SQLite and PostgreSQL both accept.
const STATEMENTS = [
  `create table analysis_boards (
    id text primary key,
    user_id text not null,
    revision integer not null,
    public_in text,
    edited integer not null,
    board text not null,
    used_at bigint not null
  )`,
  'create index analysis_boards_by_user on analysis_boards (user_id)',
  'create index analysis_boards_by_use on analysis_boards (used_at)',
  `create table openings (
    guild_id text not null,
    position text not null,
    turn text not null,
    wins integer not null,
    draws integer not null,
    losses integer not null,
    primary key (guild_id, position, turn)
  )`,
  'create table uploads (user_id text primary key, id text not null, content text not null, created_at bigint not null)',
  'create index uploads_by_age on uploads (created_at)',
  `create table practice (
    user_id text not null,
    channel_id text not null,
    kind text not null,
    ref text not null,
    used_at bigint not null,
    primary key (user_id, channel_id)
  )`,
];

const GAMES_AT_ONCE = 2000;

export async function up(db: Database): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
  for (let after: string | undefined = ''; after !== undefined;) {
    const games = await db
      .selectFrom('games')
      .select(['id', 'guild_id', 'rules', 'start', 'turns', 'computer_side', 'winner', 'termination'])
      .where('id', '>', `${after}`)
      .orderBy('id')
      .limit(GAMES_AT_ONCE)
      .execute();
    await countOpenings(db, games);
    after = games.at(-1)?.id;
  }
}
