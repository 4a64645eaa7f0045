import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import type { Action, ActionResult } from '../src/playground/page/protocol.js';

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
        !['suggest', 'speak'].includes((response.request().postDataJSON() as { action: Action }).action.kind),
    );
    const [response] = await Promise.all([answered, action()]);
    const result = (await response.json()) as ActionResult;
    if (!result.shown) throw new Error(`no message came: ${JSON.stringify(result)}`);
    const message = page.locator(`#message-${result.shown.id}`);
    // An updated message may still be showing its old self.
    while (Number(await message.getAttribute('data-revision')) < result.shown.revision) await sleep(10);
    await message.locator('.thinking').waitFor({ state: 'detached' });
    return message;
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
      const menu = message.locator('.menu', { has: page.getByText(name) }).first();
      await menu.locator('summary').click();
      return answerTo(() => menu.getByRole('button', { name }).first().click());
    },
    playAs: async (player) => void (await page.locator('#players').selectOption({ index: player - 1 })),
    async goTo(place) {
      const named = (hasText: string): Locator => page.locator('#channels option', { hasText });
      const option = typeof place === 'string' ? named(place) : named('↳').nth(place - 1);
      await page.locator('#channels').selectOption(await option.getAttribute('value'));
    },
    speak: (language) => page.locator(`#languages [value=${language}]`).click(),
  };
}
