/**
 * How many study screens show their words, picture and buttons together on a phone, in French.
 * Usage: node dist/bench/study-screens.js [--games N] [--seed N] [folder for screenshots]
 */
import { join } from 'node:path';
import { chromium, type Locator } from 'playwright-core';
import { drive } from '../harness/chat.js';
import { CHROMIUM, PHONE } from '../harness/chromium.js';
import { randomGame } from '../harness/games.js';
import { startBot } from '../src/cli/bot.js';
import { createLog } from '../src/cli/log.js';
import { IDEAS } from '../src/computer/index.js';
import { LESSONS } from '../src/course/lessons.js';
import { rulePages } from '../src/course/rule-pages.js';
import { translator } from '../src/language/translate.js';
import { startPlayground } from '../src/playground/server.js';
import { seededRandom } from '../src/random.js';
import { RULESET_IDS, writePosition, writeRecord } from '../src/rules/index.js';
import { openDatabase } from '../src/store/database.js';
import { readOptions } from './options.js';

const { games, seed, paths } = readOptions({ games: 10 });
const TAGS = { South: 'Amina Saïd', North: 'Bakari Ali', Date: '2027.03.02' };
const t = translator('fr');
const playground = await startPlayground({ port: 0 });
const { token, apiUrl, url } = playground;
let ahead = 0;
const deps = {
  db: await openDatabase(':memory:'),
  now: () => Date.now() + ahead,
  random: seededRandom(seed),
};
const bot = await startBot({ token, apiUrl, deps, log: createLog('warn', token) });
const browser = await chromium.launch(CHROMIUM);
const page = await browser.newPage({ ...PHONE, locale: 'fr' });
await page.goto(url);
const chat = await drive(page);
const results = new Map<string, boolean[]>();

/** Notes whether a message fits, and gives it back. */
async function measure(kind: string, answer: Locator | Promise<Locator>): Promise<Locator> {
  const message = await answer;
  const parts = message.locator('.text, .picture, .button');
  const boxes = await Promise.all(
    [page.locator('#scroller'), parts.first(), parts.last()].map((part) => part.boundingBox()),
  );
  const [screen, first, last] = boxes.map((box) => ({ top: box!.y, bottom: box!.y + box!.height }));
  const fits = first!.top >= screen!.top - 1 && last!.bottom <= screen!.bottom + 1;
  results.set(kind, [...(results.get(kind) ?? []), fits]);
  if (!fits)
    console.log(`${Math.round(last!.bottom - screen!.bottom)} px over: ${await parts.first().textContent()}`);
  if (paths[0]) await page.screenshot({ path: join(paths[0], `${kind}-${results.get(kind)!.length}.png`) });
  // The bot's clock runs ahead, so that no tap is refused for coming too fast.
  ahead += 5000;
  return message;
}

/** Taps the move at `index`, and then the first of each screen, until the exercise has a verdict. */
async function tryMove(kind: string, message: Locator, index: number): Promise<void> {
  const moves = message.locator('.button.primary');
  await measure(
    kind,
    chat.answerTo(() => moves.nth(index).click()),
  );
  const isIllegal = (await message.textContent())!.includes('🚫');
  if (!isIllegal && (await moves.count()) > 0) await tryMove(kind, message, 0);
}

for (const rules of RULESET_IDS) {
  const message = await measure('rules', chat.send(`/mraha rules rules:${rules}`));
  for (let count = 1; count < rulePages(rules).length; count++)
    await measure('rules', chat.click(message, t('button-next')));
}

await measure('rules', chat.pick(await chat.send('/mraha rules'), t('page-which-title')));

const course = await chat.send('/mraha learn');
for (const title of [
  ...LESSONS.map(({ id }) => t(`lesson-${id}-title`)),
  ...IDEAS.map((idea) => t(`theme-${idea}`)),
]) {
  const open = (): Promise<Locator> => chat.pick(course, new RegExp(`[.+:]\\s${title}( ✓)?$`));
  const moves = (await measure('lessons', open())).locator('.button.primary');
  for (let index = 0; index < (await moves.count()); index++) {
    await tryMove('lessons', course, index);
    await open();
  }
}

for (let number = 0; number < games; number++) {
  const game = randomGame('comoros', seed + number);
  const kind = number === 0 ? '' : `goal:${number % 2 ? 'win' : 'defend'}`;
  await tryMove('puzzles', await measure('puzzles', chat.send(`/mraha puzzle ${kind}`)), 0);

  const position = writePosition(game.positions[Math.floor(game.turns.length / 2)]!);
  const board = await measure('analysis', chat.send(`/mraha analyse position:${position}`));
  await chat.click(board, t('tool-lines'));
  await board.getByRole('button', { name: '↩' }).waitFor();
  await measure('analysis', chat.click(await measure('best-lines', board), /^1\./));

  await chat.line.fill('/mraha import');
  await page.locator('#send').click();
  await page.locator('#modal textarea').fill(writeRecord({ game, result: '*', tags: TAGS }));
  const review = await chat.pick(
    await chat.answerTo(() => page.locator('#modal .primary').click()),
    t('button-review'),
  );
  await review.getByText(t('review-footer')).waitFor();
  await measure('reviews', review);
  for (const label of await review.locator('.menu button', { hasText: '⚠️' }).allTextContents()) {
    await measure('reviews', chat.pick(review, label));
    await measure('reviews', chat.pick(review, t('button-better')));
  }
}

for (const [kind, fits] of results)
  console.log(`${kind}: ${fits.filter(Boolean).length} of ${fits.length} screens fit`);
await Promise.all([browser.close(), bot.stop()]);
await Promise.all([playground.close(), deps.db.destroy()]);
