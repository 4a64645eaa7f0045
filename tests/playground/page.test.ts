import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { lacksBrowser, openChat, PHONE, seen } from './browser.js';
import { startToyPlayground } from './toy-bot.js';

describe.skipIf(lacksBrowser())('the page', () => {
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

  it('stops pointing to the other player once both have seen a ping for both', async () => {
    const chat = await openChat((await startToyPlayground()).url);
    const ids = await chat.page
      .locator('#players button')
      .evaluateAll((all: HTMLButtonElement[]) => all.map(({ value }) => value));
    await chat.send(`/say <@${ids[0]}> <@${ids[1]}>`);
    await seen(chat.hint).toContain('Player 2 was mentioned');
    await chat.playAs(2);
    await seen(chat.hint).toBe('');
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
      ['[a](https://discord.com/channels/1/2/3)', '<p><a href="#message-3">a</a></p>'],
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
