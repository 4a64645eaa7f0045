/**
 * How many boards of random games fit the phone of the player to move.
 * Usage: node dist/bench/phone/boards.js [--games N] [--rules ID] [--seed N] [folder for screenshots]
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import type { Chat } from '../../harness/chat.js';
import { pick, seededRandom } from '../../src/random.js';
import { readOptions } from '../options.js';
import { MOVES, startPhones } from './phones.js';

const RESULT = /^[^.]*(gagne|nulle)/;
const PATIENCE = 30_000;

const { games, rules, seed, paths } = readOptions({ games: 3 });
const random = seededRandom(seed);
const { open, measure, finish } = await startPhones(seed, paths[0]);
const [first, second] = [await open(1), await open(2)];

async function tapAnyMove(board: Locator): Promise<void> {
  const control = pick(await board.locator(MOVES).all(), random);
  await control.click();
  const lines = await board.locator('.menu[open] button').all();
  if (lines.length > 0) await pick(lines, random).click();
}

/**
 * Waits for a board, other than the one `answered`, that calls a player to move or gives the result. A board's alt
 * text begins with those words.
 */
async function nextBoard(chats: readonly Chat[], answered: string): Promise<{ board: Locator; alt: string }> {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(20))
    for (const [index, { page }] of chats.entries()) {
      const board = page.locator('article:has(.picture)').last();
      const alt = (await board.locator('.picture').getAttribute('alt'))!;
      const isCalled = new RegExp(`^(À )?Joueur ${index + 1}\\s(de|:)`).test(alt);
      if (alt !== answered && (isCalled || (answered && RESULT.test(alt)))) return { board, alt };
    }
  throw new Error(`no board came after: ${answered}`);
}

async function playToTheEnd(kind: string, chats: readonly Chat[]): Promise<void> {
  let { board, alt } = await nextBoard(chats, '');
  while (!RESULT.test(alt)) {
    await tapAnyMove(await measure(kind, board));
    ({ board, alt } = await nextBoard(chats, alt));
  }
  await measure('results', board);
}

async function challenge(kind: string, pace: string): Promise<void> {
  await first.send(`/mraha challenge @Joueur 2 rules:${rules} pace:${pace}`);
  await second.click(second.messages.last(), 'Accepter');
  await playToTheEnd(kind, [first, second]);
}

for (let game = 0; game < games; game++) {
  await challenge('channel', '1d');
  await challenge('own-board', '10+5');
  await first.send(`/mraha play level:1 rules:${rules}`);
  await playToTheEnd('computer', [first]);
}
await finish();
