import { allChannels, byAge, messageById, messagesIn, threadById } from './chat.js';
import type { Perform } from './controls.js';
import { byId } from './dom.js';
import { messageElement, threadNotice, welcome } from './message.js';
import type { MessageVersion, MessageView, Update } from './protocol.js';
import { openChannelId, translation, viewer } from './state.js';

const scroller = byId('scroller');

/** The message that stays in view until the reader scrolls. */
let followed: HTMLElement | undefined;

/** Whether the reader is looking at a message, in which case its next version is scrolled into view too. */
function isWatched(article: HTMLElement): boolean {
  const isOnScreen = article.getBoundingClientRect().top < scroller.getBoundingClientRect().bottom;
  return followed?.isConnected ? article === followed : !article.nextSibling && isOnScreen;
}

/** From the top of a part of a message to the message's end. */
function heightFrom(part: Element): number {
  return (part.closest('article') ?? part).getBoundingClientRect().bottom - part.getBoundingClientRect().top;
}

/** Scrolls a message into view, all but its header if need be. A taller one is shown from the top of its text. */
function reveal(article: HTMLElement): void {
  followed = article;
  const body = article.querySelector('.body') ?? article;
  if (heightFrom(body) > scroller.clientHeight) body.scrollIntoView({ block: 'start' });
  else article.scrollIntoView({ block: article.offsetHeight > scroller.clientHeight ? 'end' : 'nearest' });
}

// The followed message would move when a notice or a phone's keyboard appears, or when an earlier board shrinks.
const resizes = new ResizeObserver(() => followed?.isConnected && reveal(followed));
resizes.observe(scroller);
resizes.observe(byId('log'));
for (const event of ['wheel', 'pointerdown', 'keydown']) {
  scroller.addEventListener(event, () => (followed = undefined), { passive: true });
}

/**
 * A private board is edited at every turn, and its rows of buttons come and go. The chat rests on its last line, so
 * the picture holds still if the room under it is kept. The old picture shows until the new one has loaded.
 */
function replace(before: HTMLElement, article: HTMLElement): void {
  const [old, picture] = [before, article].map((each) => each.querySelector<HTMLImageElement>('.picture'));
  const height = old ? heightFrom(old) : 0;
  before.replaceWith(article);
  if (!old || !picture || !article.classList.contains('private')) return;
  const body = picture.parentElement!;
  const spare = Math.min(height - heightFrom(picture), scroller.clientHeight - heightFrom(body));
  body.style.paddingBottom = `${Math.max(0, spare)}px`;
  picture.style.background = `url("${old.src}") 0 0 / cover`;
  picture.onload = () => (picture.style.background = '');
}

export interface Log {
  redraw(): void;
  apply(update: Update): void;
  /** Moves the keyboard to a message, now or as soon as it arrives. */
  focus(version: MessageVersion): void;
}

const shown = (id: string): HTMLElement | null => document.getElementById(`message-${id}`);

function isVisible({ channelId, privateTo = viewer().id }: MessageView): boolean {
  return channelId === openChannelId() && privateTo === viewer().id;
}

/** The open channel, as the present player sees it. */
export function createLog(perform: Perform): Log {
  const list = byId('log');
  let awaited: MessageVersion | undefined;

  /** A thread shows under the message that it was opened from, which has its id, or else by itself. */
  function articleFor(id: string): HTMLElement | undefined {
    const message = messageById(id);
    if (message) return isVisible(message) ? messageElement(message, perform) : undefined;
    return threadById(id)?.parentId === openChannelId() ? threadNotice(id) : undefined;
  }

  function focus(version: MessageVersion): void {
    const hasArrived = (messageById(version.id)?.revision ?? -1) >= version.revision;
    const article = hasArrived ? shown(version.id) : null;
    awaited = hasArrived ? undefined : version;
    if (!article) return;
    article.focus({ preventScroll: true });
    // The answer may be followed by a newer message, such as the player's own board, which then stays in view.
    reveal(followed?.previousSibling === article ? followed : article);
  }

  function redraw(): void {
    const channel = translation().channels.find(({ id }) => id === openChannelId());
    const entries = [...messagesIn(openChannelId()), ...allChannels()].sort(byAge);
    const articles = [...new Set(entries.map(({ id }) => id))].flatMap((id) => articleFor(id) ?? []);
    if (channel) articles.unshift(welcome(channel.welcome, perform));
    list.replaceChildren(...articles);
    const last = articles.at(-1);
    if (last) reveal(last);
  }

  function refresh(id: string): void {
    const before = shown(id);
    const article = articleFor(id);
    if (!article) return before?.remove();
    const hadFocus = before?.contains(document.activeElement);
    const shouldReveal = !before || isWatched(before);
    if (before) replace(before, article);
    else list.append(article);
    if (shouldReveal) reveal(article);
    if (id === awaited?.id) focus(awaited);
    else if (hadFocus) article.focus({ preventScroll: true });
  }

  return {
    redraw,
    focus,
    apply(update) {
      if (update.kind === 'history') redraw();
      else refresh(update.kind === 'message' ? update.message.id : update.id);
    },
  };
}
