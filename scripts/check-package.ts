/** node dist/scripts/check-package.js PATH: checks an installed `mraha`, or a folder of sources, assets and workers included. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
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
  const bot = await spawnBot(discord, { DATABASE_URL: scratchFile('mraha.db') }, [
    mraha,
    ...(isFolder ? [] : ['serve']),
  ]);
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
  const child = spawn(isFolder ? process.execPath : mraha, isFolder ? [mraha] : ['playground'], {
    cwd: dirname(scratchFile('data')),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    let url: string | undefined;
    for await (const line of createInterface(child.stdout)) if ((url = /http:\S+/.exec(line)?.[0])) break;
    assert(url, 'the playground printed no URL');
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
/** A folder is started as a hosting panel starts it, with `node` and no command. */
const isFolder = statSync(mraha).isDirectory();
await checkServe(mraha);
await checkPlayground(mraha);
console.log('The installed package serves a game and the playground.');
