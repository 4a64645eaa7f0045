import type { Socket } from 'node:net';
import { PostgresDialect, type Dialect, type PostgresPoolClient } from 'kysely';
import type { Pool, PoolClient } from 'pg';

const CONNECT_TIMEOUT = 5000;

/** pg treats these three modes as `verify-full`, but prints a long warning unless the URL says so. */
function withExplicitTls(url: string): string {
  if (/[?&]uselibpqcompat=true/.test(url)) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

/** Closes a connection that goes silent during a query. pg's own `query_timeout` would hand it to the next query. */
function dropSilentConnections(pool: Pool, timeout: number): void {
  const socketOf = (client: PoolClient): Socket => client.connection.stream as Socket;
  pool.on('connect', (client) => {
    const socket = socketOf(client);
    socket.on('timeout', () => socket.destroy(new Error(`PostgreSQL was silent for ${timeout / 1000} s`)));
  });
  pool.on('acquire', (client) => socketOf(client).setTimeout(timeout));
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0));
}

/**
 * The server must give up too, and first: a write that waited for a lock would otherwise land after its
 * sender was told that it failed, and an abandoned transaction would keep its locks. These are statements
 * because connection poolers refuse them as start-up parameters.
 */
function serverTimeouts(scope: 'session' | 'local', timeout: number): string {
  return `set ${scope} statement_timeout = ${Math.round(timeout * 0.8)};
    set ${scope} idle_in_transaction_session_timeout = ${timeout}`;
}

/**
 * A pooler such as PgBouncer may run each transaction on another of the server's connections, so a session's
 * settings are lost. This sets the timeouts in every transaction, and makes a transaction of a lone statement.
 */
function timedInEachTransaction(client: PoolClient, timeout: number): PostgresPoolClient {
  const timeouts = serverTimeouts('local', timeout);
  let isInTransaction = false;

  async function query(text: string, values?: unknown[]): Promise<unknown> {
    if (isInTransaction) {
      isInTransaction = text !== 'commit' && text !== 'rollback';
      return client.query(text, values);
    }
    const isBeginning = /^(begin|start transaction)/.test(text);
    const begun = await client.query(`${isBeginning ? text : 'begin'}; ${timeouts}`);
    isInTransaction = isBeginning;
    if (isBeginning) return begun;
    // PostgreSQL takes the commit of a failed transaction for a rollback.
    return client.query(text, values).finally(() => client.query('commit'));
  }
  return { query, release: () => client.release() } as PostgresPoolClient;
}

/** A pooler makes up the process id that a client is given on connecting. */
async function isBehindPooler(client: PoolClient): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]?.pid !== (client as PoolClient & { processID: number }).processID;
}

/** A query fails after `timeout` milliseconds, or never if that is 0. */
export async function postgresDialect(url: string, timeout: number): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pooled = new WeakSet<PoolClient>();
  async function setTimeouts(client: PoolClient): Promise<void> {
    if (await isBehindPooler(client)) pooled.add(client);
    else await client.query(serverTimeouts('session', timeout));
  }
  const pool = new pg.Pool({
    connectionString: withExplicitTls(url),
    types,
    connectionTimeoutMillis: timeout || CONNECT_TIMEOUT,
    keepAlive: true,
    verify: (client, done) => void setTimeouts(client).then(() => done(), done),
  });
  // A restart of the server breaks every connection. The failed queries report that, but an error
  // event with no listener would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  dropSilentConnections(pool, timeout);
  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect();
    return pooled.has(client) ? timedInEachTransaction(client, timeout) : client;
  }
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
