import { byId, element } from './dom.js';
import { markdown } from './markdown.js';
import { frame, messageElement, type Perform } from './message.js';
import type { MessageVersion, MessageView, Update } from './protocol.js';
import { onSwitch, viewer, words } from './state.js';

export interface Log {
  apply(update: Update): void;
  /** Moves the keyboard to a message, now or as soon as it arrives. */
  focus(version: MessageVersion): void;
}

function welcome(perform: Perform): HTMLElement {
  const starters = viewer().starters.map(({ command, purpose }) => {
    const onclick = (): void => void perform({ kind: 'run', text: command });
    return element(
      'button',
      { type: 'button', onclick },
      element('strong', {}, command),
      element('span', {}, purpose),
    );
  });
  const text = element('div', { className: 'text' }, ...markdown(words().welcome));
  return frame(undefined, text, element('div', { className: 'starters' }, ...starters));
}

/** The conversation, as the present player sees it. */
export function createLog(perform: Perform): Log {
  const scroller = byId('scroller', HTMLElement);
  const list = byId('log', HTMLElement);
  const messages = new Map<string, MessageView>();
  let awaited: MessageVersion | undefined;

  const shown = (id: string): HTMLElement | null => document.getElementById(`message-${id}`);
  const isVisible = ({ privateTo }: MessageView): boolean => (privateTo ?? viewer().id) === viewer().id;

  function isOnScreen(article: HTMLElement): boolean {
    const [box, view] = [article.getBoundingClientRect(), scroller.getBoundingClientRect()];
    return box.bottom > view.top && box.top < view.bottom;
  }

  /** When it cannot all fit, a private message (a lesson, a rule) shows its beginning, and a game its buttons. */
  function reveal(article: HTMLElement): void {
    const edge = article.classList.contains('private') ? 'start' : 'end';
    article.scrollIntoView({ block: article.offsetHeight > scroller.clientHeight ? edge : 'nearest' });
  }

  function focus(version: MessageVersion): void {
    const hasArrived = (messages.get(version.id)?.revision ?? -1) >= version.revision;
    const article = hasArrived ? shown(version.id) : null;
    awaited = hasArrived ? undefined : version;
    article?.focus({ preventScroll: true });
    if (article) reveal(article);
  }

  function redraw(): void {
    const articles = [...messages.values()]
      .filter(isVisible)
      .map((message) => messageElement(message, perform));
    list.replaceChildren(welcome(perform), ...articles);
    scroller.scrollTop = articles.length > 0 ? 0 : -scroller.scrollHeight;
  }

  function show(message: MessageView): void {
    messages.set(message.id, message);
    if (!isVisible(message)) return;
    const before = shown(message.id);
    const hadFocus = before?.contains(document.activeElement);
    const isWatched = !before || ((hadFocus || before === list.lastChild) && isOnScreen(before));
    const article = messageElement(message, perform);
    if (before) before.replaceWith(article);
    else list.append(article);
    if (isWatched) reveal(article);
    if (message.id === awaited?.id) focus(awaited);
    else if (hadFocus) article.focus({ preventScroll: true });
  }

  onSwitch(redraw);
  return {
    focus,
    apply(update) {
      if (update.kind === 'message') return show(update.message);
      if (update.kind === 'delete') {
        messages.delete(update.id);
        return shown(update.id)?.remove();
      }
      messages.clear();
      for (const message of update.messages) messages.set(message.id, message);
      redraw();
    },
  };
}
