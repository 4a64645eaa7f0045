import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openOrFail } from '../../src/cli/database.js';
import { scratchDatabase, scratchFolder } from '../support/scratch.js';

/** Puts TLS with a self-signed certificate in front of the test server, which need not have any. */
async function behindTls(target: URL) {
  const file = join(scratchFolder(), 'server.pem');
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost';
  const pem = execFileSync('openssl', [...request.split(' '), '-keyout', '-'], { stdio: 'pipe' });
  writeFileSync(file, pem);
  const server = createServer((client) =>
    client.once('data', () => {
      client.write('S');
      const secure = new TLSSocket(client, { isServer: true, key: pem, cert: pem });
      const database = connect(Number(target.port || 5432), target.hostname);
      pipeline(secure, database, secure, () => {});
    }),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const host = `localhost:${(server.address() as AddressInfo).port}`;
  return { url: Object.assign(new URL(target), { host }).href, file };
}

it('names the settings that accept a self-signed certificate, and each of them does', async () => {
  const { url, file } = await behindTls(new URL(await scratchDatabase()));
  const warnings = vi.spyOn(process, 'emitWarning');
  await expect(openOrFail(`${url}?sslmode=require`)).rejects.toThrow(
    /^.*self-signed.*sslrootcert=.*sslmode=no-verify.*$/,
  );
  for (const query of ['sslmode=no-verify', `sslmode=require&sslrootcert=${file}`]) {
    const db = await openOrFail(`${url}?${query}`);
    expect(await db.selectFrom('games').selectAll().execute()).toEqual([]);
    await db.destroy();
  }
  expect(warnings).not.toHaveBeenCalled();
});
