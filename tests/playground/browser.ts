import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { afterAll, describe, expect, onTestFinished } from 'vitest';
import { CHROMIUM } from '../../harness/chromium.js';
import type { ActionResult } from '../../src/playground/page/protocol.js';

/** The playground's page, driven as a person would. */
export interface Chat {
  readonly page: Page;
  /** The line where commands are typed. */
  readonly line: Locator;
  readonly suggestions: Locator;
  /** Why the last action came to nothing. */
  readonly problem: Locator;
  /** The notice that another player was pinged. */
  readonly hint: Locator;
  /** The messages on screen, the page's own first one included. */
  readonly messages: Locator;
  /** Does something that reaches the bot, and gives its answer's message once that is no longer "thinking". */
  answerTo(action: () => Promise<unknown>): Promise<Locator>;
  send(command: string): Promise<Locator>;
  click(message: Locator, label: string | RegExp): Promise<Locator>;
  pick(message: Locator, label: string | RegExp): Promise<Locator>;
  /** From 1 to 16. */
  playAs(player: number): Promise<void>;
  /** Opens a channel by its name, or waits for a thread by its rank, from 1 for the oldest. */
  goTo(place: string | number): Promise<void>;
  speak(language: string): Promise<void>;
}

/** Waits for the page to show the chat. */
export async function drive(page: Page): Promise<Chat> {
  await page.getByRole('article').first().waitFor();
  const line = page.locator('#line');

  async function answerTo(action: () => Promise<unknown>): Promise<Locator> {
    const answered = page.waitForResponse(
      (response) =>
        response.url().endsWith('/actions') &&
        !['suggest', 'speak'].includes(response.request().postDataJSON().action.kind),
    );
    const [response] = await Promise.all([answered, action()]);
    const result = (await response.json()) as ActionResult;
    if (!result.shown) throw new Error(`no message came: ${JSON.stringify(result)}`);
    // An updated message may still be showing its old self.
    await page.waitForFunction(({ id, revision }) => {
      const article = document.getElementById(`message-${id}`);
      return Number(article?.dataset.revision) >= revision && !article?.querySelector('.thinking');
    }, result.shown);
    return page.locator(`#message-${result.shown.id}`);
  }

  return {
    page,
    line,
    suggestions: page.locator('#suggestions li'),
    problem: page.getByRole('alert'),
    hint: page.getByRole('status'),
    messages: page.getByRole('article'),
    answerTo,
    async send(command) {
      await line.fill(command);
      return answerTo(() => page.locator('#send').click());
    },
    click: (message, name) => answerTo(() => message.getByRole('button', { name }).first().click()),
    async pick(message, name) {
      const menu = message.locator('.menu', { hasText: name }).first();
      await menu.locator('summary').click();
      return answerTo(() => menu.getByRole('button', { name }).first().click());
    },
    playAs: async (player) => void (await page.locator('#players').selectOption({ index: player - 1 })),
    async goTo(place) {
      const threads = page.locator('#channels option', { hasText: '↳' });
      if (typeof place === 'number') await threads.nth(place - 1).waitFor({ state: 'attached' });
      await page
        .locator('#channels')
        .selectOption(typeof place === 'number' ? { index: place } : { label: place });
    },
    speak: (language) => page.locator(`#languages [value=${language}]`).click(),
  };
}

let browser: Promise<Browser> | undefined;

/** By their options. Opening a window costs more than most tests do, so the next test takes it over. */
const windows = new Map<string, Page>();

/** Tests that share one browser. Without Chromium they are skipped, with a notice. */
export function describeInBrowser(name: string, tests: () => void): void {
  // Vitest swallows console output from a file whose tests are all skipped.
  if (!CHROMIUM.executablePath)
    process.stderr.write('Skipping the browser tests: no Chromium was found on PATH.\n');
  describe.skipIf(!CHROMIUM.executablePath)(name, () => {
    afterAll(async () => {
      await (await browser)?.close();
      browser = undefined;
      windows.clear();
    });
    tests();
  });
}

async function windowWith(options: BrowserContextOptions): Promise<Page> {
  browser ??= chromium.launch(CHROMIUM);
  const key = JSON.stringify(options);
  const page = windows.get(key) ?? (await (await (await browser).newContext(options)).newPage());
  windows.set(key, page);
  return page;
}

/** Opens the page as on a first visit. A script error or a blocked resource fails the test. */
export async function openChat(url: string, options: BrowserContextOptions = {}): Promise<Chat> {
  const page = await windowWith({ locale: 'en-GB', viewport: { width: 900, height: 600 }, ...options });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
  );
  onTestFinished(async () => {
    page.removeAllListeners('pageerror').removeAllListeners('console');
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return drive(page);
}

/** `await seen(locator).toContain('text')` retries until the locator's text passes. */
export function seen(locator: Locator) {
  return expect.poll(async () => (await locator.allInnerTexts()).join('\n'), { timeout: 30_000 });
}
