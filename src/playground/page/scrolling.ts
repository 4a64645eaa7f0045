import { byId } from './dom.js';

const scroller = byId('scroller', HTMLElement);

/** The message that stays in view until the reader scrolls. */
let followed: HTMLElement | undefined;

export function isOnScreen(article: HTMLElement): boolean {
  const [box, view] = [article.getBoundingClientRect(), scroller.getBoundingClientRect()];
  return box.bottom > view.top && box.top < view.bottom;
}

/** Shows a whole message. If it is too tall, the bot's name gives way first, and then its end. */
export function reveal(article: HTMLElement): void {
  followed = article;
  if (article.offsetHeight <= scroller.clientHeight) article.scrollIntoView({ block: 'nearest' });
  else article.querySelector('.body')?.scrollIntoView({ block: 'start' });
}

// A notice or a phone's keyboard takes room from the log, and the scroller would keep only its end in view.
new ResizeObserver(() => followed?.isConnected && reveal(followed)).observe(scroller);
for (const event of ['wheel', 'pointerdown', 'keydown']) {
  scroller.addEventListener(event, () => (followed = undefined), { passive: true });
}
