import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from 'playwright-core';
import { afterAll, describe, expect, onTestFinished } from 'vitest';
import { drive, type Chat } from '../../harness/chat.js';
import { CHROMIUM } from '../../harness/chromium.js';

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

/** A second tab of the same window, for another player. */
export async function openTab({ page }: Chat, player: number): Promise<Chat> {
  const tab = await page.context().newPage();
  onTestFinished(() => tab.close());
  await tab.goto(new URL(`?player=${player}`, page.url()).href);
  return drive(tab);
}
