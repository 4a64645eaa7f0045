/** Through a real PgBouncer in transaction mode, which forgets a session's settings after each transaction. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { freePort } from '../cli/free-port.js';
import { scratchDatabase, scratchFolder } from '../support/scratch.js';
import { expectPng } from '../support/player.js';
import { openTable } from '../support/table.js';

/** Gives the URL that reaches the same database through the pooler. */
async function startPooler(url: string): Promise<string> {
  const { hostname, port, username, password } = new URL(url);
  const [folder, ownPort] = [scratchFolder(), await freePort()];
  const settings = `[databases]
* = host=${hostname} port=${port} user=${username} ${password && `password=${password}`}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${ownPort}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_reset_query_always = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  chmodSync(folder, 0o755);
  // PgBouncer refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('pgbouncer', [...user, join(folder, 'pgbouncer.ini')], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  await once(child, 'spawn');
  await expect.poll(() => log).toContain('process up');
  return Object.assign(new URL(url), { host: `127.0.0.1:${ownPort}` }).href;
}

it('keeps its timeouts, so that a write reported as failed never lands', async () => {
  const url = await scratchDatabase();
  const db = await openDatabase(await startPooler(url), { queryTimeout: 600 });
  const other = new pg.Client(url);
  await other.connect();
  onTestFinished(async () => void (await Promise.all([db.destroy(), other.end()])));

  const write = (to = db) => to.insertInto('events').values({ id: '1', created_at: 0 }).execute();
  await other.query('begin; lock table events');
  await expect(write()).rejects.toThrow('statement timeout');
  await expect(db.transaction().execute(write)).rejects.toThrow('statement timeout');
  await other.query('commit; begin; lock table events');
  expect((await other.query('select * from events')).rows).toEqual([]);
  await other.query('commit');

  await write();
  expect((await other.query('select id from events')).rows).toEqual([{ id: '1' }]);
  const idle = await sql`show idle_in_transaction_session_timeout`.execute(db);
  expect(Object.values(idle.rows[0]!)).toEqual(['600ms']);
});

it('plays a game', async () => {
  const table = await openTable({ url: await startPooler(await scratchDatabase()) });
  await table.startGame();
  expectPng(await table.play('A6L a5R'));
});
