import { byId } from './dom.js';

const scroller = byId('scroller', HTMLElement);

/** The message that stays in view until the reader scrolls. */
let followed: HTMLElement | undefined;

/** Whether the reader's eye is on a message, so that its next version should be shown too. */
export function isWatched(article: HTMLElement): boolean {
  const isOnScreen = article.getBoundingClientRect().top < scroller.getBoundingClientRect().bottom;
  return followed?.isConnected ? article === followed : !article.nextSibling && isOnScreen;
}

/** Shows a whole message. If it is too tall, the bot's name gives way first, and then its end. */
export function reveal(article: HTMLElement): void {
  followed = article;
  if (article.offsetHeight <= scroller.clientHeight) article.scrollIntoView({ block: 'nearest' });
  else article.querySelector('.body')?.scrollIntoView({ block: 'start' });
}

// A notice or a phone's keyboard takes room from the log, and an earlier board shrinks.
const resizes = new ResizeObserver(() => followed?.isConnected && reveal(followed));
resizes.observe(scroller);
resizes.observe(byId('log', HTMLElement));
for (const event of ['wheel', 'pointerdown', 'keydown']) {
  scroller.addEventListener(event, () => (followed = undefined), { passive: true });
}
