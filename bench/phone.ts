/**
 * How often the lead sentence, the picture and every move are on a phone's screen together, in French.
 * Usage: node dist/bench/phone.js [--person GAMES] [--computer GAMES] [--rules ID] [--seed N] [folder for screenshots]
 */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';
import { CHROMIUM, PHONE } from '../harness/chromium.js';
import { startBot } from '../src/cli/bot.js';
import { createLog } from '../src/cli/log.js';
import { DOUBLE_TAP } from '../src/discord/inbound/routes.js';
import { startPlayground } from '../src/playground/server.js';
import { pick, seededRandom } from '../src/random.js';
import { openDatabase } from '../src/store/database.js';
import { readOptions } from './options.js';

const { rules, seed, paths, ...games } = readOptions({ person: 2, computer: 8 });
const random = seededRandom(seed);
const MOVES = '.button.primary, .menu';

async function openPhone(browser: Browser, url: string, player: number): Promise<Page> {
  const page = await browser.newPage({ ...PHONE, locale: 'fr', deviceScaleFactor: paths[0] ? 2 : 1 });
  await page.goto(url);
  await page.locator('#players').selectOption({ index: player });
  return page;
}

async function send(page: Page, command: string): Promise<void> {
  await page.locator('#line').fill(command);
  await page.locator('#send').click();
}

/** Whether these lie wholly within the part of the page that scrolls. */
async function areOnScreen(page: Page, parts: readonly Locator[]): Promise<boolean> {
  const screen = (await page.locator('#scroller').boundingBox())!;
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  return boxes.every(
    (box) => box && box.y >= screen.y - 1 && box.y + box.height <= screen.y + screen.height + 1,
  );
}

/** The board that calls for the next decision or gives the result, once it says something other than `last`. */
async function nextBoard(page: Page, last: string): Promise<{ board: Locator; text: string }> {
  const board = page.locator('article:has(.picture)').last();
  for (;;) {
    const text = (await board.locator('.text').textContent()) ?? '';
    if (text !== last && !text.includes('réfléchit')) return { board, text };
    await sleep(50);
  }
}

/** Plays at random, and says of each board whether it fitted on the phone of the player to move. */
async function play(phones: readonly Page[], name: string): Promise<boolean[]> {
  const fits: boolean[] = [];
  for (let last = ''; ;) {
    const { text } = await nextBoard(phones[0]!, last);
    if (/🏆|🤝/.test(text)) return fits;
    const page = phones[Number([...text.matchAll(/Joueur (\d)/g)].at(-1)![1]) - 1]!;
    const { board } = await nextBoard(page, last);
    // Time for the page to scroll, and for a tap not to count as a double one.
    await sleep(DOUBLE_TAP);
    const moves = await board.locator(MOVES).all();
    fits.push(await areOnScreen(page, [board.locator('.text'), board.locator('.picture'), ...moves]));
    if (paths[0]) await page.screenshot({ path: join(paths[0], `${name}-${fits.length}.png`) });
    await pick(moves, random).click();
    if (await board.locator('.menu[open]').isVisible()) await board.locator('.menu button').first().click();
    last = text;
  }
}

async function measure(
  browser: Browser,
  opponent: 'person' | 'computer',
  number: number,
): Promise<boolean[]> {
  const playground = await startPlayground({ port: 0 });
  const { token, apiUrl, url } = playground;
  const deps = { db: await openDatabase(':memory:'), now: Date.now, random: seededRandom(seed + number) };
  const bot = await startBot({
    token,
    apiUrl,
    deps,
    log: createLog('warn', token),
    timing: { replyPause: 0 },
  });
  const phones = [await openPhone(browser, url, 0), await openPhone(browser, url, 1)] as const;
  if (opponent === 'computer') await send(phones[0], `/mraha play level:1 rules:${rules}`);
  else {
    await send(phones[0], `/mraha challenge @Joueur 2 rules:${rules}`);
    await phones[1].getByRole('button', { name: 'Accepter' }).click();
  }
  const fits = await play(phones, `${opponent}-${number}`);
  await Promise.all([...phones.map((phone) => phone.close()), bot.stop()]);
  await Promise.all([playground.close(), deps.db.destroy()]);
  return fits;
}

const browser = await chromium.launch(CHROMIUM);
for (const opponent of ['person', 'computer'] as const) {
  const fits = [];
  for (let number = 1; number <= games[opponent]; number++)
    fits.push(...(await measure(browser, opponent, number)));
  console.log(`${rules}, against a ${opponent}: ${fits.filter(Boolean).length} of ${fits.length} boards fit`);
}
await browser.close();
