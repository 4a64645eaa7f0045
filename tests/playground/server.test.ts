import { once } from 'node:events';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { join } from 'node:path';
import { REST, Routes, type APIMessage } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { openSavedChat } from '../../src/playground/saved-chat.js';
import { startPlayground } from '../../src/playground/server.js';
import { scratchFolder } from '../support/scratch.js';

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

  it('keeps its threads and messages as they last stood, for one playground at a time', async () => {
    const file = join(scratchFolder(), 'chat.db');
    async function run(work: (rest: REST, channelId: string) => Promise<unknown>) {
      const chat = openSavedChat(file);
      expect(() => openSavedChat(file)).toThrow('locked');
      const { url, apiUrl, token, close } = await startPlayground({ port: 0, chat });
      const { channelId } = await (await fetch(`${url}setup`)).json();
      await work(new REST({ api: apiUrl }).setToken(token), channelId);
      const [history] = await once(new WebSocket(`${url.replace('http', 'ws')}feed`), 'message');
      await close();
      chat.close();
      return JSON.parse(String(history));
    }

    const before = await run(async (rest, channelId) => {
      const post = async (id: string, content: string) =>
        (await rest.post(Routes.channelMessages(id), { body: { content } })) as APIMessage;
      const card = await post(channelId, 'challenge');
      await rest.post(Routes.threads(channelId, card.id), { body: { name: 'A game' } });
      await post(card.id, 'board');
      await rest.delete(Routes.channelMessage(card.id, (await post(card.id, 'deleted')).id));
      await rest.patch(Routes.channelMessage(channelId, card.id), { body: { content: 'card' } });
    });
    expect(before).toMatchObject({
      channels: [{}, { name: 'A game' }, {}],
      messages: [{ content: 'card' }, { content: 'board' }],
    });
    // Only the creator of a thread may archive it.
    const archive = (rest: REST) =>
      rest.patch(Routes.channel(before.channels[1].id), { body: { archived: true } });
    expect(await run(archive)).toEqual(before);
  });

  it('reports a port that is in use', async () => {
    const port = Number(new URL((await start()).url).port);
    await expect(startPlayground({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });
});
