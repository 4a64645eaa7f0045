import { expect, test } from 'vitest';
import { withFiles } from '../../src/discord/multipart.js';

test("the platform's own parser reads back a request with files, whatever they hold or are named", async () => {
  const json = { content: 'é\r\n--\r\n"' };
  const files = [
    { name: 'board.png', data: Buffer.from('\x89PNG\r\n--\r\n\0', 'latin1') },
    { name: 'coupe "d’été"\r\n.csv', data: Buffer.alloc(0) },
  ];
  const { body, headers } = withFiles(json, files);
  const form = await new Response(body, { headers }).formData();
  expect([...form.keys()]).toEqual(['files[0]', 'files[1]', 'payload_json']);
  expect(JSON.parse(form.get('payload_json'))).toEqual(json);
  expect(form.get('files[0]').type).toBe('image/png');
  for (const [index, { name, data }] of files.entries()) {
    expect(form.get(`files[${index}]`).name).toBe(name);
    expect(Buffer.from(await form.get(`files[${index}]`).arrayBuffer())).toEqual(data);
  }
});
