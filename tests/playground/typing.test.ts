import { beforeAll, describe, expect, it } from 'vitest';
import type { Action, ActionResult, Setup } from '../../src/playground/page/protocol.js';
import type { Playground } from '../../src/playground/server.js';
import { launchToyPlayground } from './toy-bot.js';

let playground: Playground;
beforeAll(async () => {
  playground = await launchToyPlayground();
  return playground.close;
});

async function startTyping(language = 'en') {
  const { url, discord } = playground;
  const { translations, channelId } = (await (await fetch(`${url}setup`)).json()) as Setup;
  const [first, second] = translations[0].players;

  async function act(action: Action): Promise<ActionResult> {
    const body = JSON.stringify({ playerId: first?.id, channelId, language, action });
    const response = await fetch(`${url}actions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    return (await response.json()) as ActionResult;
  }

  /** What the bot understood, or why it was not asked. */
  async function run(text: string): Promise<string> {
    const { problem, shown } = await act({ kind: 'run', text });
    if (problem) return problem;
    const { content } = await discord.waitFor(({ id }) => id === shown?.id);
    return content
      .replace(`<@${second?.id}>`, 'second')
      .replace(`<@${discord.bot.id}>`, 'bot')
      .replace(channelId, 'channel');
  }
  return { act, run };
}

const PLAYERS = Array.from({ length: 16 }, (_, index) => `@Player ${index + 1}`);

describe('a typed command', () => {
  it.each([
    ['/mraha challenge', 'challenge'],
    ['/mraha challenge user:@Player 2 rules:zanzibar', 'challenge user=second rules=zanzibar'],
    ['/mraha challenge @Player 2 zanzibar', 'challenge user=second rules=zanzibar'],
    ['  /Mraha  CHALLENGE  iles comores  joueur2 ', 'challenge rules=comoros user=second'],
    ['/mraha challenge rules: zan @mraha', 'challenge rules=zanzibar user=bot'],
    ['/mraha challenge user: rules:', 'challenge'],
    ['/mraha move 6L', 'move move=6L'],
    ['/mraha move move:5 left', 'move move=5 left'],
    ['move A5: left', 'move move=A5: left'],
    ['/play true 3', 'play rated=true level=3'],
    ['/jouer niveau:2 non', 'play level=2 rated=false'],
    ['/Défier @Joueur 2 règles : zanzibar', 'challenge user=second rules=zanzibar'],
    ['/mraha coup 6L', 'move move=6L'],
    ['/créer Zanzibar', 'create rules=zanzibar'],
    ['/créer Zanzibar en mai', 'create name=Zanzibar en mai'],
    ['/langue', 'language'],
    ['/play #essai', 'play in=channel'],
  ])('%s is understood', async (text, understood) => {
    expect(await (await startTyping('fr')).run(text)).toBe(understood);
  });

  it.each([
    ['hello', 'only reads its commands'],
    ['/mraha', 'only reads its commands'],
    ['/mraha move', 'needs “move”: Which move'],
    ['/mraha challenge @Player', `Expected: ${PLAYERS.join(', ')}, @Mraha`],
    ['/mraha challenge rules:chess', '“chess” does not suit “rules”. Expected: comoros, zanzibar'],
    ['/mraha play 7', 'Expected: From 1 to 6'],
    ['/mraha learn fast', 'has no use for “fast”'],
  ])('%s is refused with the reason', async (text, reason) => {
    expect(await (await startTyping()).run(text)).toContain(reason);
  });

  it.each([
    ['/m l', ['/mraha learn ', '/mraha me language ']],
    ['/jou', ['/mraha play ']],
    ['/appr', ['/mraha learn ']],
    ['/computer', ['/mraha play ']],
    ['/chal', ['/mraha challenge ']],
    ['/challenge ', ['/challenge user:', '/challenge rules:']],
    ['/challenge @pl', PLAYERS.map((player) => `/challenge user:${player} `)],
    ['/challenge @Mraha ', ['/challenge @Mraha rules:comoros ', '/challenge @Mraha rules:zanzibar ']],
    ['/challenge rules:z', ['/challenge rules:zanzibar ']],
    ['/challenge rul', ['/challenge rules:']],
    ['/move ', ['/move move:5L ', '/move move:6R ']],
    ['/move 6', ['/move move:6R ']],
  ])('%s is completed', async (text, lines) => {
    const { completion } = await (await startTyping()).act({ kind: 'suggest', text });
    expect(completion?.suggestions.map((suggestion) => suggestion.text)).toEqual(lines);
  });

  it("is described in the player's language", async () => {
    const { completion } = await (
      await startTyping('fr')
    ).act({ kind: 'suggest', text: '/challenge rules:' });
    expect(completion?.heading).toBe('rules · Which rules (fr)');
    expect(completion?.suggestions.map(({ label }) => label)).toEqual(['Îles Comores', 'Zanzibar']);
  });
});

it('says so when a control is no longer there', async () => {
  const { act } = await startTyping();
  const { shown } = await act({ kind: 'run', text: '/challenge' });
  expect((await act({ kind: 'click', messageId: shown!.id, id: 'other' })).problem).toBe(
    'That is no longer available.',
  );
});
