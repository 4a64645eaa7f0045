import { readFile } from 'node:fs/promises';
import { REST, Routes } from 'discord.js';
import type { Locator } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { drive } from '../../harness/chat.js';
import { PHONE } from '../../harness/chromium.js';
import { describeInBrowser, openChat, openTab, seen } from './browser.js';
import { startToyPlayground } from './toy-bot.js';

describeInBrowser('the page', () => {
  it('leads a newcomer on a phone, in French, from a suggestion to the other player', async () => {
    const { url, discord } = await startToyPlayground();
    const chat = await openChat(url, { ...PHONE, locale: 'fr-FR' });
    await seen(chat.messages).toContain('Bienvenue');
    const challenge = await chat.click(chat.messages.first(), '/mraha challenge @Joueur 2');
    await seen(challenge).toContain('challenge user=@Joueur 2');

    await chat.hint.getByRole('button', { name: 'Passer à Joueur 2' }).tap();
    await seen(chat.hint).toBe('');
    await seen(await chat.click(challenge, 'Accept')).toContain('id:Accept by Joueur 2');

    const lesson = await chat.send('/mraha learn');
    await seen(lesson).toContain('Lesson in fr');
    const picture = lesson.getByRole('img', { name: 'A board' });
    expect(
      await picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth)),
    ).toBe(960);
    expect(await chat.page.locator('#scroller').evaluate(({ scrollWidth }) => scrollWidth)).toBe(360);
    expect(discord.violations).toEqual([]);
  });

  it('shows a private reply to its player alone, across a change of language and a reload', async () => {
    const chat = await openChat((await startToyPlayground()).url);
    const lesson = await chat.send('/mraha learn');
    await seen(await chat.pick(lesson, 'enter right')).toMatch(/picked 6R[^]*Only you can see this/);
    await chat.playAs(2);
    expect(await chat.messages.count()).toBe(1);
    await chat.playAs(1);
    await chat.speak('fr');
    await chat.page.reload();
    await seen(lesson).toMatch(/Joueur 1 a utilisé \/mraha learn[^]*picked 6R/);
  });

  it('can be played by keyboard alone', async () => {
    const chat = await openChat((await startToyPlayground()).url);
    const { keyboard } = chat.page;
    await keyboard.type('/mov');
    await seen(chat.suggestions).toMatch(/^\/mraha move\sPlay a move$/);
    await keyboard.press('Tab');
    await seen(chat.suggestions).toContain('enter right');
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
    expect(await chat.line.inputValue()).toBe('/mraha move move:6R ');
    const message = await chat.answerTo(() => keyboard.press('Enter'));
    await seen(message).toContain('move move=6R');

    await keyboard.press('Shift+Tab');
    await seen(await chat.answerTo(() => keyboard.press('Enter'))).toContain('id:Accept by Player 1');
    await keyboard.press('Tab');
    await seen(chat.page.locator(':focus')).toBe('Accept');
  });

  it('points to the first player of a ping for several, until one of them has seen it', async () => {
    const chat = await openChat((await startToyPlayground()).url);
    const ids = await chat.page
      .locator('#players option')
      .evaluateAll((all: HTMLOptionElement[]) => all.map(({ value }) => value));
    await chat.send(`/say <@${ids[1]}> <@${ids[2]}>`);
    await seen(chat.hint).toContain('Player 2 was mentioned');
    await chat.playAs(2);
    await seen(chat.hint).toBe('');
  });

  it('stops pointing to a player once the viewer does something else', async () => {
    const chat = await openChat((await startToyPlayground()).url);
    await chat.send('/challenge @Player 2');
    await seen(chat.hint).toContain('Player 2 was mentioned');
    await chat.send('/learn');
    await seen(chat.hint).toBe('');
    await seen(chat.page.locator('#players')).toContain('• Player 2');
  });

  it('shows a thread under its message, and leads to whoever is wanted there', async () => {
    const chat = await openChat((await startToyPlayground()).url, PHONE);
    const card = await chat.send('/thread @Player 6');
    await seen(card).toMatch(/A card[^]*↳ A game/);
    await seen(chat.hint).toMatch(/Player 6 was mentioned[^]*A game/);
    await chat.hint.getByRole('button').tap();
    await seen(chat.messages).toMatch(/^Mraha[^]*To @Player 6\s+Go$/);
    await seen(await chat.click(chat.messages, 'Go')).toContain('id:Go by Player 6');
    await chat.page.reload();
    await seen(chat.messages).toContain('id:Go by Player 6');
    await chat.goTo('#playground');
    await card.getByRole('button', { name: 'A game' }).tap();
    await seen(chat.messages).not.toContain('A card');
  });

  it('names the channel of a bare link, and follows it to the message', async () => {
    const { url, discord } = await startToyPlayground();
    const chat = await openChat(url);
    await chat.send('/thread @Player 1');
    const { id, channelId } = await discord.waitFor(({ content }) => content.startsWith('To'));
    const refusal = await chat.send(`/say There: https://discord.com/channels/1/${channelId}/${id}.`);
    await seen(refusal.locator('.text')).toBe('There: ↳ A game › message.');
    await refusal.getByRole('button').click();
    await seen(chat.page.locator('article:focus')).toContain('To @Player 1');
  });

  it('fits 320 px with targets of 44, and keeps the top of a tall message in view', async () => {
    const chat = await openChat((await startToyPlayground()).url, {
      ...PHONE,
      viewport: { width: 320, height: 480 },
      locale: 'fr',
    });
    await chat.send('/thread @Joueur 2');
    await (await chat.send('/learn')).locator('summary').tap();
    await chat.line.fill('/');
    await chat.suggestions.first().waitFor();
    const misfits = await chat.page
      .locator(':is(button, select, summary, input, li):visible')
      .evaluateAll((all) =>
        all.flatMap((target) => {
          const { width, height, left, right } = target.getBoundingClientRect();
          return width < 44 || height < 44 || left < 0 || right > 320 ? [target.outerHTML] : [];
        }),
      );
    expect(misfits).toEqual([]);

    // Its ping brings up a notice, which takes room from the log.
    const id = await chat.page.locator('#players option').last().getAttribute('value');
    const tall = await chat.send(`/say <@${id}>${'¶line'.repeat(40)}`);
    await seen(chat.hint).toContain('a été mentionné');
    const top = async (locator: Locator) => Math.round((await locator.boundingBox())!.y);
    await expect.poll(() => top(tall.locator('.body'))).toBe(await top(chat.page.locator('#scroller')));
  });

  it('stays on the newest message when the one before it, which has the focus, shrinks', async () => {
    const { url, apiUrl, token, discord } = await startToyPlayground();
    const chat = await openChat(url, PHONE);
    const earlier = await chat.send(`/say earlier${'¶line'.repeat(20)}`);
    const { id, channelId } = await discord.waitFor(({ content }) => content.startsWith('earlier'));
    await earlier.focus();
    const rest = new REST({ api: apiUrl }).setToken(token);
    await rest.post(Routes.channelMessages(channelId), { body: { content: `${'line\n'.repeat(22)}newest` } });
    await rest.patch(Routes.channelMessage(channelId, id), { body: { content: 'shrunk\na\nb\nc' } });
    await seen(earlier).toContain('shrunk');
    expect(
      await chat.page.locator('#scroller').evaluate(({ scrollTop }) => Math.abs(scrollTop)),
    ).toBeLessThan(1);
  });

  it('picks members, and shows a mention that pings nobody as an unknown user', async () => {
    const { url, apiUrl, token, discord } = await startToyPlayground();
    const chat = await openChat(url);
    const picker = await chat.send('/pick');
    await picker.locator('summary').click();
    for (const name of ['Player 2', 'Player 4', 'Player 5'])
      await picker.getByRole('button', { name }).click();
    await seen(await chat.click(picker, 'Submit')).toMatch(/picked Player 2,Player 4\n/);

    const [, second, third] = await chat.page
      .locator('#players option')
      .evaluateAll((all: HTMLOptionElement[]) => all.map(({ value }) => value));
    const { channelId } = await discord.waitFor(() => true);
    const body = { content: `<@${second}> and <@${third}>`, allowed_mentions: { users: [second] } };
    await new REST({ api: apiUrl }).setToken(token).post(Routes.channelMessages(channelId), { body });
    await seen(chat.messages.last()).toContain('@Player 2 and @unknown-user');
  });

  it('has a second server, with messages and threads of its own', async () => {
    const { url, discord } = await startToyPlayground();
    const chat = await openChat(url);
    const servers = new Set();
    for (const place of [1, 0]) {
      await chat.goTo(place ? '#other-server' : '#playground');
      await chat.send(place ? '/thread @Player 1' : '/say at home');
      const { channelId } = await discord.waitFor(
        ({ content }) => content === (place ? 'A card' : 'at home'),
      );
      servers.add(discord.channel(channelId)!.server);
    }
    expect(servers.size).toBe(2);
    await seen(chat.page.locator('#channels option')).toMatch(/^#playground\n#other-server\n.*A game$/);
    await seen(chat.page.locator('#log')).not.toContain('A game');
  });

  it('holds a private board still while it is edited, in a tab for each player', async () => {
    const { url, apiUrl, discord } = await startToyPlayground();
    const tokens: string[] = [];
    discord.events.on('dispatch', ({ json }) => tokens.push(JSON.parse(json).token));
    const first = await openChat(url, PHONE);
    const second = await openTab(first, 2);
    await first.send('/say above');
    await first.send('/learn');
    const board = await second.send('/learn');
    await seen(board).toContain('Player 2 used');
    expect([await first.messages.count(), await second.messages.count()]).toEqual([3, 3]);

    const before = await board.locator('.picture').boundingBox();
    const route = Routes.webhookMessage(discord.bot.id, tokens.at(-1)!);
    await new REST({ api: apiUrl }).patch(route, {
      body: { content: 'Waiting', components: [] },
      auth: false,
    });
    await seen(board).toContain('Waiting');
    expect(await board.locator('.picture').boundingBox()).toEqual(before);
  });

  it('answers in a seventh tab', async () => {
    const { url } = await startToyPlayground();
    const profile = (await openChat(url)).page.context();
    const tabs = await Promise.all([2, 3, 4, 5, 6, 7].map(() => profile.newPage()));
    onTestFinished(async () => void (await Promise.all(tabs.map((tab) => tab.close()))));
    await Promise.all(tabs.map((tab) => tab.goto(url)));
    const chats = await Promise.all(tabs.map(drive));
    await seen(await chats.at(-1)!.send('/say hello')).toContain('hello');
  });

  it('keeps a refused line, and says what is wrong with it', async () => {
    const chat = await openChat((await startToyPlayground()).url);
    await expect(chat.send('/mraha play 9')).rejects.toThrow('no message');
    await seen(chat.problem).toContain('“9” does not suit “level”');
    expect(await chat.line.inputValue()).toBe('/mraha play 9');
  });

  it('opens a form, uploads a file and downloads one', async () => {
    const chat = await openChat((await startToyPlayground()).url);
    const { page } = chat;
    await chat.line.fill('/mraha import ');
    await chat.line.press('Enter');
    await page.getByRole('dialog', { name: 'Paste' }).getByLabel('Record').fill('A5 a6');
    await seen(await chat.answerTo(() => page.getByRole('button', { name: 'Submit' }).click())).toContain(
      'pasted A5 a6',
    );

    const buffer = Buffer.from('\uFEFF1. A5 é', 'utf16le');
    await chat.line.fill('/mraha import ');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Attach a file').click(),
    ]);
    await chooser.setFiles({ name: 'game.txt', mimeType: 'text/plain', buffer });
    const copy = await chat.answerTo(() => chat.line.press('Enter'));
    const [download] = await Promise.all([page.waitForEvent('download'), copy.getByRole('link').click()]);
    expect(download.suggestedFilename()).toBe('copy of game.txt');
    expect(await readFile(await download.path())).toEqual(buffer);
  });

  it('draws markdown, and leaves HTML as text', async () => {
    const chat = await openChat((await startToyPlayground()).url);
    const html = async (text: string) => (await chat.send(`/say ${text}`)).locator('.text').innerHTML();
    for (const [text, expected] of [
      [
        '**a *b*** _c_ snake_case_name `**d**`',
        '<p><strong>a <em>b</em></strong> <em>c</em> snake_case_name <code>**d**</code></p>',
      ],
      ['\\*a\\* **5L\\*** 2 * 3 * 4', '<p>*a* <strong>5L*</strong> 2 * 3 * 4</p>'],
      ['## A¶b¶c¶-# d', '<h3>A</h3><p>b\nc</p><p class="subtext">d</p>'],
      [
        '- a¶- b¶2. c¶> d¶> e',
        '<ul><li>a</li><li>b</li></ul><ol start="2"><li>c</li></ol><blockquote><p>d\ne</p></blockquote>',
      ],
      ['a¶```txt¶- *b*¶```¶c', '<p>a</p><pre tabindex="0">- *b*</pre><p>c</p>'],
      [
        '[a](https://a.example/b)',
        '<p><a href="https://a.example/b" target="_blank" rel="noreferrer">a</a></p>',
      ],
      [
        '[a](https://discord.com/channels/1/2/3)',
        '<p><button type="button" class="link" data-channel="2" data-message="3">a</button></p>',
      ],
      ['<b>a</b> [b](javascript:c)', '<p>&lt;b&gt;a&lt;/b&gt; [b](javascript:c)</p>'],
    ] as const) {
      expect(await html(text)).toBe(expected);
    }

    const deadline = Math.round(Date.now() / 1000) + 3 * 86_400;
    const message = await chat.send(`/say </mraha learn:1> <t:${deadline}:R>`);
    await seen(message).toContain('in 3 days');
    await message.getByRole('button', { name: '/mraha learn' }).click();
    expect(await chat.line.inputValue()).toBe('/mraha learn ');
  });
});
