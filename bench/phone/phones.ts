/** A bot in the playground, seen on phones in French, and a tally of the screens that fit them. */
import { join } from 'node:path';
import { chromium, type Locator } from 'playwright-core';
import { drive, type Chat } from '../../harness/chat.js';
import { CHROMIUM, PHONE } from '../../harness/chromium.js';
import { startBot } from '../../src/cli/bot.js';
import { createLog } from '../../src/cli/log.js';
import { startPlayground } from '../../src/playground/server.js';
import { seededRandom } from '../../src/random.js';
import { openDatabase } from '../../src/store/database.js';

export const MOVES = '.button.primary:enabled, .menu:has-text("Choisissez votre coup")';

/** The bot's clock is put forward by this much at each screen, so that no tap is refused for coming too fast. */
const READING_TIME = 2000;

export interface Phones {
  /** The phone of a player, from 1. */
  open: (player: number) => Promise<Chat>;
  /** Notes whether a message's words, picture, buttons and moves are all on screen, and gives the message back. */
  measure: (kind: string, answer: Locator | Promise<Locator>) => Promise<Locator>;
  /** Prints the tally, and stops everything. */
  finish: () => Promise<void>;
}

/** Taps one of a message's `MOVES`. If that opens a menu, it taps the menu's first line. */
export async function tapMove(message: Locator, index: number): Promise<void> {
  await message.locator(MOVES).nth(index).click();
  const line = message.locator('.menu[open] button').first();
  if (await line.isVisible()) await line.click();
}

/** By how many pixels the parts reach out of the part of the page that scrolls. */
async function overflow(parts: Locator): Promise<number> {
  const boxes = await Promise.all(
    [parts.page().locator('#scroller'), parts.first(), parts.last()].map((part) => part.boundingBox()),
  );
  const [screen, first, last] = boxes.map((box) => ({ top: box!.y, bottom: box!.y + box!.height }));
  return Math.round(Math.max(screen!.top - first!.top, last!.bottom - screen!.bottom));
}

export async function startPhones(seed: number, screenshots?: string): Promise<Phones> {
  const playground = await startPlayground({ port: 0 });
  const { token, apiUrl, url } = playground;
  let ahead = 0;
  const deps = {
    db: await openDatabase(':memory:'),
    now: () => Date.now() + ahead,
    random: seededRandom(seed),
  };
  const bot = await startBot({
    token,
    apiUrl,
    deps,
    log: createLog('warn', token),
    timing: { replyPause: 0 },
  });
  const browser = await chromium.launch(CHROMIUM);
  const tally = new Map<string, boolean[]>();
  return {
    async open(player) {
      const page = await browser.newPage({ ...PHONE, locale: 'fr', deviceScaleFactor: screenshots ? 2 : 1 });
      await page.goto(url);
      const chat = await drive(page);
      await chat.playAs(player);
      return chat;
    },
    async measure(kind, answer) {
      const message = await answer;
      const parts = message.locator(`.text, .picture, .button, ${MOVES}`);
      const over = await overflow(parts);
      const seen = [...(tally.get(kind) ?? []), over <= 1];
      tally.set(kind, seen);
      const name = `${kind}-${seen.length}`;
      if (over > 1) console.log(`${name} is ${over} px over: ${await parts.first().textContent()}`);
      if (screenshots) await message.page().screenshot({ path: join(screenshots, `${name}.png`) });
      ahead += READING_TIME;
      return message;
    },
    async finish() {
      for (const [kind, seen] of tally)
        console.log(`${kind}: ${seen.filter(Boolean).length} of ${seen.length} fit`);
      await Promise.all([browser.close(), bot.stop()]);
      await Promise.all([playground.close(), deps.db.destroy()]);
    },
  };
}
