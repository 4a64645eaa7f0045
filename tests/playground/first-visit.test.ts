/** A newcomer's way through `npm start` with no token: the real executable, the real bot and a real browser. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startLabel } from '../../commands/course/learn.js';
import { SHORT_LIVED_MRAHA } from '../../harness/bot-process.js';
import type { Chat } from '../../harness/chat.js';
import { PHONE } from '../../harness/chromium.js';
import { decisionsOf } from '../../harness/games.js';
import { COURSE } from '../../src/course/lessons.js';
import { DOUBLE_TAP } from '../../src/discord/inbound/routes.js';
import { moveLabel } from '../../src/language/moves.js';
import { translator } from '../../src/language/translate.js';
import { readMove, type Move } from '../../src/rules/index.js';
import { gameWonInFikiri, SHORT_GAME, valueOf } from '../support/games.js';
import { LESSON_TRIES } from '../support/lessons.js';
import { describeInBrowser, openChat, openTab, seen } from './browser.js';

async function start(cwd: string, ...command: string[]) {
  const child = spawn(process.execPath, [...SHORT_LIVED_MRAHA, ...command], { cwd, env: {} });
  const exited = once(child, 'exit');
  const stop = async (signal?: NodeJS.Signals) => void (await Promise.all([exited, child.kill(signal)]));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  while (!output.includes('To go live')) await once(child.stdout, 'data');
  const url = new URL(/http:\/\/127\.0\.0\.1:\d+\//.exec(output)![0]);
  return { stop, output, url };
}

/** The executable runs on the real clock, and takes an answer that comes any sooner for a double tap. */
async function ponder({ choices }: Move) {
  if (choices.length > 0) await sleep(DOUBLE_TAP);
}

const ownBoard = ({ page }: Chat) => page.locator('article.private').last();

/** Where a player's board is, and whose side is at its bottom: the picture's description begins with that side. */
function lookAt(chat: Chat) {
  return ownBoard(chat).evaluate((board) => {
    const picture = board.querySelector<HTMLImageElement>('.picture')!;
    const screen = board.closest('#scroller')!.getBoundingClientRect();
    const parts = [picture, ...board.querySelectorAll('.button')].map((part) => part.getBoundingClientRect());
    return {
      top: Math.round(parts[0]!.top),
      bottom: /(Sud|Nord)\s: rangée/.exec(picture.alt)![1],
      isOnScreen: parts.every(({ top, bottom }) => top >= screen.top && bottom <= screen.bottom),
    };
  });
}

describeInBrowser('a first visit', () => {
  // One executable serves every test, since it is slow to start. Each leaves no game in the channel.
  let cwd: string;
  let playground: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    cwd = mkdtempSync(join(tmpdir(), 'mraha-'));
    playground = await start(cwd, 'start');
  });
  afterAll(async () => {
    await playground.stop();
    rmSync(cwd, { recursive: true });
  });

  it.each([
    ['fr', PHONE, 1],
    ['en', {}, 3],
  ])(
    'leads through the course, a challenge and a whole game in %s',
    { timeout: 300_000 },
    async (language, screen, player) => {
      const t = translator(language);
      expect(playground.output).toContain('DISCORD_TOKEN is not set');
      const chat = await openChat(playground.url.href, screen);
      await chat.playAs(player);
      await chat.speak(language);

      let message = await chat.send('/mraha learn');
      for (const [index, { id, position }] of COURSE.entries()) {
        await seen(message).toContain(t(`lesson-${id}-goal`));
        for (const text of LESSON_TRIES[id as keyof typeof LESSON_TRIES].right) {
          const move = valueOf(readMove(position, text));
          await ponder(move);
          message = await chat.click(
            message,
            (move.choices.length > 0 ? moveLabel : startLabel)(position, move, t),
          );
        }
        await seen(message).toContain('✅');
        if (index + 1 < COURSE.length) message = await chat.click(message, t('button-next-lesson'));
      }
      await seen(message).toContain('🎉');

      message = await chat.send(
        `/mraha challenge @${t('playground-player', { number: player + 1 })} first:me`,
      );
      await chat.playAs(player + 1);
      message = await chat.click(message, t('button-accept'));
      for (const [index, turn] of SHORT_GAME.turns.entries()) {
        const position = SHORT_GAME.positions[index]!;
        await chat.playAs(player + (index % 2));
        for (const text of decisionsOf(turn)) {
          const move = valueOf(readMove(position, text));
          await ponder(move);
          message = await chat.click(message, moveLabel(position, move, t));
        }
      }
      await seen(message).toContain('🏆');

      const width = (image: HTMLImageElement) => image.naturalWidth;
      await expect.poll(() => message.locator('img[src^="/files"]').evaluate(width)).toBe(640);
      const replay = await chat.pick(message, t('button-replay'));
      await expect.poll(() => replay.locator('img[src^="/files"]').evaluate(width)).toBeGreaterThan(0);
      const download = chat.page.waitForEvent('download');
      await (await chat.pick(message, t('button-export'))).getByRole('link', { name: /\.txt/ }).click();
      expect((await download).suggestedFilename()).toMatch(/^mraha-.*\.txt$/);
      // Its games are apart from any real database.
      expect(readdirSync(join(cwd, 'data'))).toEqual(['playground']);
    },
  );

  it(
    'lets two phones play a whole 3+2 game by taps, without turning or scrolling',
    { timeout: 300_000 },
    async () => {
      const t = translator('fr');
      const game = gameWonInFikiri('comoros', 1);
      const host = await openChat(playground.url.href, PHONE);
      await host.speak('fr');
      const guest = await openTab(host, 2);
      for (const chat of [host, guest]) await chat.goTo('#autre-serveur');
      const card = await host.click(host.messages.first(), '/mraha help');
      await host.pick(await host.pick(card, 'Joueur 2'), t('pace-3-2'));
      await guest.click(guest.messages.last(), t('button-accept'));
      await host.click(host.messages.last(), t('button-own-board'));

      const chats = (await lookAt(host)).bottom === 'Sud' ? [host, guest] : [guest, host];
      const tops = chats.map((): number[] => []);
      for (const [index, turn] of game.turns.entries()) {
        const [position, side] = [game.positions[index]!, index % 2];
        for (const text of decisionsOf(turn)) {
          const move = valueOf(readMove(position, text));
          const button = ownBoard(chats[side]!).getByRole('button', {
            name: moveLabel(position, move, t),
            exact: true,
          });
          await Promise.all([button.waitFor(), ponder(move)]);
          const { top, ...look } = await lookAt(chats[side]!);
          expect(look).toEqual({ bottom: ['Sud', 'Nord'][side], isOnScreen: true });
          if (top !== tops[side]!.at(-1)) tops[side]!.push(top);
          await chats[side]!.answerTo(() => button.tap());
        }
      }

      for (const chat of chats) await seen(ownBoard(chat)).toContain('🏆');
      // The picture moves only to make room, for good, for a third or a fourth row of moves.
      for (const each of tops) expect(each).toEqual(each.toSorted((one, other) => other - one).slice(0, 3));

      expect(await host.page.locator('article[id]:not(.private)').count()).toBeLessThanOrEqual(6);
    },
  );

  it('leads through a cup, from match to match in threads', async () => {
    const t = translator('fr');
    const chat = await openChat(playground.url.href, PHONE);
    await chat.speak('fr');
    const card = await chat.click(chat.messages.first(), '/mraha tournament create');
    for (const player of [4, 5, 6]) {
      await chat.playAs(player);
      await chat.click(card, t('button-tournament-join'));
    }
    await chat.send('/tournoi lancer');
    // A pool of three, then the final.
    for (const thread of [1, 2, 3, 4]) {
      await chat.playAs(1);
      await chat.goTo(thread);
      await chat.messages.locator('.picture').waitFor();
      await chat.hint.getByRole('button').tap();
      await chat.click(await chat.send('/abandonner'), t('button-resign'));
      await seen(chat.messages).toContain('🏆');
    }
    await chat.goTo('#essai');
    await seen(chat.messages.last()).toContain('🥇');
  });

  it('carries on by itself after a kill, and follows the language switch whatever was chosen', async () => {
    const chat = await openChat(playground.url.href);
    await chat.speak('en');
    await chat.send('/mraha me language en');
    const standings = async () => (await chat.send('/leaderboard')).locator('.text').innerText();
    const before = await standings();
    const challenge = await chat.send('/challenge @Player 2 first:me thread:yes');
    await chat.playAs(2);
    await chat.click(challenge, translator('en')('button-accept'));
    await chat.hint.getByRole('button', { name: 'Player 1' }).click();
    const second = await start(cwd, 'playground');
    await second.stop();
    expect(second.output).toContain('another playground is using it');

    await playground.stop('SIGKILL');
    await seen(chat.problem).toContain('has stopped');
    playground = await start(cwd, 'playground', '--port', playground.url.port);
    await seen(chat.problem).toBe('');
    expect(await standings()).toBe(before);
    await chat.speak('fr');
    const board = chat.messages.first();
    await board.locator('.picture').evaluate((image: HTMLImageElement) => image.decode());
    await seen((await chat.click(board, /A6/)).locator('.text')).toMatch(/À vous/);
    await seen(chat.page.locator('#channels :checked')).toMatch(/Player 1.*Player 2/);
  });
});
