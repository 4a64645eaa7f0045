import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Database, Tables } from './schema.js';

type Table = keyof Tables;
type Row = Record<string, unknown>;

/** Every table, in an order that satisfies the references, with its primary key. */
const KEYS: Record<Table, readonly string[]> = {
  games: ['id'],
  live_seats: ['user_id', 'channel_id'],
  challenges: ['id'],
  searches: ['id'],
  lobby_notes: ['user_id', 'kind', 'about'],
  tournaments: ['id'],
  tournament_entrants: ['tournament_id', 'seed'],
  tournament_games: ['tournament_id', 'number'],
  outbox: ['kind', 'subject_id', 'screen'],
  ratings: ['user_id', 'guild_id', 'rules'],
  players: ['user_id'],
  guilds: ['guild_id'],
  puzzle_channels: ['guild_id'],
  puzzle_tries: ['user_id', 'puzzle_id'],
  puzzle_days: ['user_id', 'day'],
  puzzle_solvers: ['guild_id', 'day', 'user_id'],
  imports: ['id'],
  reviews: ['id'],
  uploads: ['user_id'],
  analysis_boards: ['id'],
  practice: ['user_id', 'channel_id'],
  openings: ['guild_id', 'position', 'turn'],
  events: ['id'],
  uptime: ['shard'],
};
export const TABLES = Object.keys(KEYS) as Table[];

/** Times the widest table's columns, this stays under either database's limit on parameters. */
const BATCH = 500;

async function* batchesOf(db: Database, table: Table): AsyncGenerator<Row[]> {
  const key = sql.join(KEYS[table].map((column) => sql.ref(column)));
  let last: Row | undefined;
  do {
    const after = last
      ? sql`where (${key}) > (${sql.join(KEYS[table].map((column) => last![column]))})`
      : sql``;
    const { rows } =
      await sql<Row>`select * from ${sql.table(table)} ${after} order by ${key} limit ${BATCH}`.execute(db);
    if (rows.length > 0) yield rows;
    last = rows[BATCH - 1];
  } while (last);
}

/** A sum of the rows' hashes, so that it does not depend on how each database sorts text. */
async function fingerprint(db: Database, table: Table): Promise<{ rows: number; sum: bigint }> {
  let [rows, sum] = [0, 0n];
  for await (const batch of batchesOf(db, table)) {
    rows += batch.length;
    for (const row of batch)
      sum += BigInt(`0x${createHash('sha256').update(JSON.stringify(row)).digest('hex')}`);
  }
  return { rows, sum };
}

async function copyTable(source: Database, target: Database, table: Table): Promise<number> {
  if (await target.selectFrom(table).selectAll().limit(1).executeTakeFirst()) {
    throw new Error(`the target already holds data (in ${table}); give an empty database`);
  }
  for await (const batch of batchesOf(source, table)) await target.insertInto(table).values(batch).execute();
  const [original, copy] = [await fingerprint(source, table), await fingerprint(target, table)];
  if (original.sum !== copy.sum) throw new Error(`the copy of ${table} differs from the original`);
  return copy.rows;
}

/**
 * Copies one snapshot of every table into an empty database, and reads it back to compare. It is all
 * one transaction, so a failure leaves the target as it was. Returns the rows in each table.
 */
export function copyDatabase(source: Database, target: Database): Promise<Map<Table, number>> {
  return source
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((snapshot) =>
      target.transaction().execute(async (transaction) => {
        const counts = new Map<Table, number>();
        for (const table of TABLES) counts.set(table, await copyTable(snapshot, transaction, table));
        return counts;
      }),
    );
}
