import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  `alter table games add column banks text not null default ''`,
  'alter table games add column south_reopened integer not null default 0',
  'alter table games add column north_reopened integer not null default 0',
  'alter table challenges add column opponent_name text',
  'alter table challenges add column confirms integer not null default 0',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
