/**
 * How many boards of random games fit the phone of the player to move.
 * Usage: node dist/bench/phone/boards.js [--games N] [--rules ID] [--seed N] [folder for screenshots]
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator } from 'playwright-core';
import type { Chat } from '../../harness/chat.js';
import { DOUBLE_TAP } from '../../src/discord/inbound/routes.js';
import { seededRandom } from '../../src/random.js';
import { readOptions } from '../options.js';
import { MOVES, startPhones, tapMove } from './phones.js';

const RESULT = /^[^.]*(gagne|nulle)/;
const QUESTION = /^Joueur \d\s:/;
const PATIENCE = 30_000;

const { games, rules, seed, paths } = readOptions({ games: 3 });
const random = seededRandom(seed);
const { open, measure, finish } = await startPhones(seed, paths[0]);
const [first, second] = [await open(1), await open(2)];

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
    await measure(kind, board);
    if (QUESTION.test(alt)) await sleep(DOUBLE_TAP);
    await tapMove(board, Math.floor(random() * (await board.locator(MOVES).count())));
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
