import type { Action, ActionRequest, ActionResult, Setup, Translation, Word } from './protocol.js';

type Player = Translation['players'][number];

export const setup = (await (await fetch('/setup')).json()) as Setup;

const listeners: (() => void)[] = [];

function translationFor(locale: string | null): Translation | undefined {
  return setup.translations.find(({ language }) => language === locale?.split('-')[0]);
}

// The browser keeps the language, and each tab its own player and channel. `/?player=2` opens a tab as player 2.
let chosenTranslation =
  [localStorage.getItem('language'), ...navigator.languages].map(translationFor).find(Boolean) ??
  setup.translations[0];
const askedFor = Number(new URLSearchParams(location.search).get('player'));
let chosenPlayerId = sessionStorage.getItem('player') ?? chosenTranslation.players[askedFor - 1]?.id ?? null;
let chosenChannelId = sessionStorage.getItem('channel') ?? setup.channelId;
/** An action must not overtake the change of language before it. */
let languageSent: Promise<unknown> = Promise.resolve();

export function translation(): Translation {
  return chosenTranslation;
}

export function word(key: Word, name = ''): string {
  return chosenTranslation.words[key].replaceAll('{name}', name);
}

export function playerById(id: string | null): Player | undefined {
  return chosenTranslation.players.find((player) => player.id === id);
}

/** The player whose screen this is. */
export function viewer(): Player {
  return playerById(chosenPlayerId) ?? chosenTranslation.players[0]!;
}

/** The channel or thread on screen. */
export function openChannelId(): string {
  return chosenChannelId;
}

/** Calls the listener whenever the player, the channel or the language changes. */
export function onSwitch(listener: () => void): void {
  listeners.push(listener);
}

export function switchTo({ playerId = viewer().id, channelId = chosenChannelId }): void {
  chosenPlayerId = playerId;
  chosenChannelId = channelId;
  sessionStorage.setItem('player', playerId);
  sessionStorage.setItem('channel', channelId);
  for (const listener of listeners) listener();
}

export function speak(language: string): void {
  chosenTranslation = translationFor(language) ?? chosenTranslation;
  localStorage.setItem('language', language);
  languageSent = request({ kind: 'speak' });
  switchTo({});
}

export async function request(action: Action): Promise<ActionResult> {
  const { language } = translation();
  const body: ActionRequest = { playerId: viewer().id, channelId: chosenChannelId, language, action };
  try {
    await languageSent;
    const headers = { 'content-type': 'application/json' };
    const response = await fetch('/actions', { method: 'POST', headers, body: JSON.stringify(body) });
    return (await response.json()) as ActionResult;
  } catch {
    return { problem: word('offline') };
  }
}
