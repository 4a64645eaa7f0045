/** node dist/scripts/check-package.js PATH: checks an installed `mraha` from another folder, assets and workers included. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { scratchFile } from '../bench/scratch.js';
import { spawnBot } from '../harness/bot-process.js';
import { startStandIn } from '../src/stand-in/index.js';

async function checkServe(mraha: string): Promise<void> {
  const discord = await startStandIn();
  const player = discord.as(
    discord.addUser('Player', { locale: 'fr' }),
    discord.addChannel(discord.addServer()),
  );
  const bot = await spawnBot(discord, { DATABASE_URL: scratchFile('mraha.db') }, [mraha, 'serve']);
  try {
    await player.run('mraha play', { level: 3, first: 'opponent' });
    await discord.waitFor(({ content }) => content.includes('-# `A'));
    for (const name of ['replay', 'hint', 'learn', 'rules', 'puzzle']) {
      const { attachments, content } = await discord.shown(player.run(`mraha ${name}`));
      assert.equal(attachments.length, 1, `/mraha ${name} said: ${content}`);
    }
  } finally {
    await bot.stop();
    await discord.close();
  }
}

async function checkPlayground(mraha: string): Promise<void> {
  const child = spawn(mraha, ['playground'], { cwd: tmpdir(), stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const firstLine = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
    const [url] = /http:\S+/.exec(String(firstLine.value)) ?? assert.fail('the playground printed no URL');
    const page = await (await fetch(url)).text();
    const parts = [...page.matchAll(/(?:src|href)="([^"#]+)"/g)].map(([, path]) => path!);
    assert(
      parts.some((path) => path.endsWith('.js')),
      'the page names no script',
    );
    for (const path of [...parts, 'setup']) assert.equal((await fetch(new URL(path, url))).status, 200, path);
  } finally {
    child.kill();
  }
}

const mraha = process.argv[2] ?? assert.fail('give the path of the installed executable');
await checkServe(mraha);
await checkPlayground(mraha);
console.log('The installed package serves a game and the playground.');
