import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import type { ActionResult } from '../../src/playground/page/protocol.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** For `describe.skipIf`. Says why the tests are skipped, when they are. */
export function lacksBrowser(): boolean {
  // Vitest swallows console output from a file whose tests are all skipped.
  if (!executablePath) process.stderr.write('Skipping the browser tests: no Chromium was found on PATH.\n');
  return !executablePath;
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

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
  /** From 1 to 6. */
  playAs(player: number): Promise<void>;
  /** The channel is 0, and its threads follow, oldest first. */
  goTo(place: number): Promise<void>;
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
    goTo: async (index) => void (await page.locator('#channels').selectOption({ index })),
    speak: (language) => page.locator(`#languages [value=${language}]`).click(),
  };
}

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens the page in a browser profile that closes with the test. A script error or a blocked resource fails the test. */
export async function openChat(url: string, options: BrowserContextOptions = {}): Promise<Chat> {
  browser ??= chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  const profile = await (await browser).newContext({ locale: 'en-GB', ...options });
  const page = await profile.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()),
  );
  onTestFinished(async () => {
    await profile.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  return drive(page);
}

/** `await seen(locator).toContain('text')` retries until the locator's text passes. */
export function seen(locator: Locator) {
  return expect.poll(async () => (await locator.allInnerTexts()).join('\n'), { timeout: 30_000 });
}
