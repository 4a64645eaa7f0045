import { once } from 'node:events';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/server.js';

async function start() {
  const playground = await startPlayground({ port: 0 });
  onTestFinished(() => playground.close());
  return playground;
}

/** Not fetch, which will not send another Host or an untidy path. */
async function statusOf(
  url: string,
  options: RequestOptions = {},
  body?: string,
): Promise<number | undefined> {
  const [response] = (await once(request(url, options).end(body), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

describe('the playground', () => {
  it('answers its own page and nobody else', async () => {
    const { url, apiUrl, token } = await start();
    for (const target of [url, `${apiUrl}/v10/gateway/bot`]) {
      const { origin, port, hostname } = new URL(target);
      const status = (headers: object) =>
        statusOf(target, { headers: { authorization: `Bot ${token}`, ...headers } });
      expect(hostname).toBe('127.0.0.1');
      expect(await status({ origin })).toBe(200);
      expect(await status({ host: `localhost:${port}` })).toBe(200);
      expect(await status({ host: `other.example:${port}` })).toBe(403);
      expect(await status({ origin: 'https://other.example' })).toBe(403);
      expect(await status({ origin: 'null' })).toBe(403);
    }
  });

  it('keeps web pages off its gateway and its feed', async () => {
    const { url, apiUrl } = await start();
    const gateway = apiUrl.replace('http', 'ws');
    for (const target of [gateway, `${url.replace('http', 'ws')}feed`]) {
      await expect(once(new WebSocket(target, { origin: 'https://other.example' }), 'open')).rejects.toThrow(
        '401',
      );
    }
    const [hello] = await once(new WebSocket(gateway), 'message');
    expect(JSON.parse(String(hello))).toMatchObject({ op: 10 });
  });

  it('serves only its own files, under a strict policy', async () => {
    const { url } = await start();
    expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'none'");
    expect(await statusOf(url, { path: '/page/main.js' })).toBe(200);
    for (const path of [
      '/page/../server.js',
      '/page/%2e%2e/server.js',
      '/page/none.js',
      '/files/1/2/3',
      '/../package.json',
    ]) {
      expect(await statusOf(url, { path })).toBe(404);
    }
  });

  it('refuses a body that is malformed, too large or not declared as JSON', async () => {
    const { url } = await start();
    const post = (body: string, type = 'application/json') =>
      statusOf(`${url}actions`, { method: 'POST', headers: { 'content-type': type } }, body);
    expect(await post('{')).toBe(400);
    expect(await post('{"action":{"kind":"run"}}')).toBe(400);
    expect(await post('{}', 'text/plain')).toBe(415);
    expect(await post(' '.repeat(16 * 2 ** 20))).toBe(413);
  });

  it('reports a port that is in use', async () => {
    const port = Number(new URL((await start()).url).port);
    await expect(startPlayground({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });
});
