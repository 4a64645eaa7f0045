import type { Action, ActionRequest, ActionResult, Player, Setup, Translation, Words } from './protocol.js';

export const setup = (await (await fetch('/setup')).json()) as Setup;

const listeners: (() => void)[] = [];

function translationFor(locale: string | null): Translation | undefined {
  return setup.translations.find(({ language }) => language === locale?.split('-')[0]);
}

// Kept for the tab, so that a reload changes neither.
let chosenTranslation =
  [sessionStorage.getItem('language'), ...navigator.languages].map(translationFor).find(Boolean) ??
  setup.translations[0];
let chosenPlayerId = sessionStorage.getItem('player');

export function translation(): Translation {
  return chosenTranslation;
}

export function words(): Words {
  return chosenTranslation.words;
}

export function playerById(id: string | null): Player | undefined {
  return chosenTranslation.players.find((player) => player.id === id);
}

/** The player whose screen this is. */
export function viewer(): Player {
  const player = playerById(chosenPlayerId) ?? chosenTranslation.players[0];
  if (!player) throw new Error('the playground has no players');
  return player;
}

/** Calls the listener whenever the player or the language changes. */
export function onSwitch(listener: () => void): void {
  listeners.push(listener);
}

export function switchTo({ playerId = viewer().id, language = translation().language }): void {
  chosenPlayerId = playerId;
  chosenTranslation = translationFor(language) ?? chosenTranslation;
  sessionStorage.setItem('player', playerId);
  sessionStorage.setItem('language', language);
  for (const listener of listeners) listener();
}

export async function request(action: Action): Promise<ActionResult> {
  const body: ActionRequest = { playerId: viewer().id, language: translation().language, action };
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch('/actions', { method: 'POST', headers, body: JSON.stringify(body) });
    return (await response.json()) as ActionResult;
  } catch {
    return { problem: words().offline };
  }
}
