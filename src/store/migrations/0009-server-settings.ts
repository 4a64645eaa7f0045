import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table guilds add column time_zone text`.execute(db);
  await sql`alter table guilds add column lobby integer`.execute(db);
}
