import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table guilds add column time_zone text`.execute(db);
  await sql`alter table guilds add column lobby integer`.execute(db);
  // A leaderboard names its players in text, so a rating keeps the name from its latest game.
  await sql`alter table ratings add column name text`.execute(db);
  await sql`update ratings set name = (
    select case when south_id = ratings.user_id then south_name else north_name end from games
    where scope = ratings.guild_id
      and (south_id = ratings.user_id and south_name is not null or north_id = ratings.user_id and north_name is not null)
    order by created_at desc limit 1
  )`.execute(db);
}
