/**
 * How many study screens show their words, picture and buttons together on a phone, in French.
 * Usage: node dist/bench/phone/study.js [--games N] [--seed N] [folder for screenshots]
 */
import type { Locator } from 'playwright-core';
import { randomGame } from '../../harness/games.js';
import { IDEAS } from '../../src/computer/index.js';
import { LESSONS } from '../../src/course/lessons.js';
import { rulePages } from '../../src/course/rule-pages.js';
import { translator } from '../../src/language/translate.js';
import { RULESET_IDS, writePosition, writeRecord } from '../../src/rules/index.js';
import { readOptions } from '../options.js';
import { MOVES, startPhones, tapMove } from './phones.js';

const { games, seed, paths } = readOptions({ games: 10 });
const TAGS = { South: 'Amina Saïd', North: 'Bakari Ali', Date: '2027.03.02' };
const t = translator('fr');
const { open, measure, finish } = await startPhones(seed, paths[0]);
const chat = await open(1);
const { page } = chat;

/** Taps the move at `index`, and then the first of each screen, until the exercise has a verdict. */
async function tryMove(kind: string, message: Locator, index: number): Promise<void> {
  const moves = message.locator(MOVES);
  await measure(
    kind,
    chat.answerTo(() => tapMove(message, index)),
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
  const choose = (): Promise<Locator> => chat.pick(course, new RegExp(`[.+:]\\s${title}( ✓)?$`));
  const moves = (await measure('lessons', choose())).locator(MOVES);
  for (let index = 0; index < (await moves.count()); index++) {
    await tryMove('lessons', course, index);
    await choose();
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

await finish();
