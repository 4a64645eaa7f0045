import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`create table puzzle_channels (
    guild_id text primary key,
    channel_id text not null,
    shard_key bigint not null,
    posted_day integer not null
  )`.execute(db);
  await sql`create index puzzle_channels_by_day on puzzle_channels (posted_day)`.execute(db);
}
