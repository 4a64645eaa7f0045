import { byId, element } from './dom.js';
import { onSwitch, setup, switchTo, translation, viewer, words } from './state.js';

interface Segment {
  readonly id: string;
  readonly text: string;
  readonly title?: string;
  readonly choose: () => void;
}

function drawSwitch(id: string, label: string, segments: readonly Segment[], chosenId: string): void {
  const group = byId(id, HTMLElement);
  const hadFocus = group.contains(document.activeElement);
  const buttons = segments.map(({ id, text, title = text, choose }) =>
    element(
      'button',
      { type: 'button', value: id, ariaLabel: title, ariaPressed: String(id === chosenId), onclick: choose },
      text,
    ),
  );
  group.ariaLabel = label;
  group.replaceChildren(...buttons);
  if (hadFocus) buttons.find(({ value }) => value === chosenId)?.focus();
}

function draw(): void {
  const { language, players } = translation();
  document.documentElement.lang = language;
  document.title = words().title;
  byId('title', HTMLElement).textContent = words().title;
  byId('suggestions', HTMLElement).ariaLabel = words().suggestions;
  byId('send', HTMLElement).ariaLabel = words().send;
  Object.assign(byId('line', HTMLInputElement), {
    placeholder: words().placeholder,
    ariaLabel: words().command,
  });

  const seats = players.map(({ id, name }) => ({ id, text: name, choose: () => switchTo({ playerId: id }) }));
  drawSwitch('players', words().playingAs, seats, viewer().id);
  const languages = setup.translations.map(({ language, name }) => ({
    id: language,
    text: language.toUpperCase(),
    title: name,
    choose: () => switchTo({ language }),
  }));
  drawSwitch('languages', words().language, languages, language);
}

/** Everything around the conversation: the title, the two switches and the labels. */
export function startSurround(): void {
  onSwitch(draw);
  draw();
}
