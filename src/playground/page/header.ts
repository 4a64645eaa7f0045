import { allChannels, channelName } from './chat.js';
import { byId, element } from './dom.js';
import type { Call } from './notices.js';
import { openChannelId, setup, speak, switchTo, translation, viewer, word } from './state.js';

const channels = byId<HTMLSelectElement>('channels');
const players = byId<HTMLSelectElement>('players');
const languages = byId('languages');

channels.onchange = () => switchTo({ channelId: channels.value });
players.onchange = () => switchTo({ playerId: players.value });
languages.append(
  ...setup.translations.map(({ language, name }) =>
    element(
      'button',
      { type: 'button', value: language, ariaLabel: name, onclick: () => speak(language) },
      language,
    ),
  ),
);

interface Entry {
  readonly id: string;
  readonly name: string;
  readonly isCalled: boolean;
}

function fill(list: HTMLSelectElement, label: string, entries: readonly Entry[], chosenId: string): void {
  const options = entries.map(({ id, name, isCalled }) => new Option(isCalled ? `• ${name}` : name, id));
  // Replacing the options would close the list under whoever is choosing from it.
  const isSame = options.length === list.length && options.every((one, at) => one.isEqualNode(list.item(at)));
  if (!isSame) list.replaceChildren(...options);
  list.value = chosenId;
  list.ariaLabel = label;
  list.classList.toggle(
    'called',
    entries.some(({ isCalled }) => isCalled),
  );
}

/** The title and the three switches. A dot marks the channels and players that someone is waiting for. */
export function drawHeader(calls: readonly Call[]): void {
  document.documentElement.lang = translation().language;
  document.title = word('title');
  byId('title').textContent = word('title');

  const places = allChannels().map(({ id }) => ({
    id,
    name: channelName(id),
    isCalled: id !== openChannelId() && calls.some(({ message }) => message.channelId === id),
  }));
  fill(channels, word('channels'), places, openChannelId());
  const people = translation().players.map(({ id, name }) => ({
    id,
    name,
    isCalled: id !== viewer().id && calls.some(({ playerId }) => playerId === id),
  }));
  fill(players, word('playing-as'), people, viewer().id);

  languages.ariaLabel = word('language');
  for (const button of languages.querySelectorAll('button')) {
    button.ariaPressed = String(button.value === translation().language);
  }
}
