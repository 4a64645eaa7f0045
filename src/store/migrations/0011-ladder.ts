import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table games add column rung integer`.execute(db);
  // Hints and takebacks were not recorded before, so no earlier game is known to be unaided.
  await sql`alter table games add column unaided integer not null default 0`.execute(db);
}
