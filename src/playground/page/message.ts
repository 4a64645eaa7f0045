import { channelName, threadById } from './chat.js';
import { controlRow, type Perform } from './controls.js';
import { element, type Child } from './dom.js';
import { jump, markdown, timestamp } from './markdown.js';
import type { FileView, MessageView } from './protocol.js';
import { playerById, setup, translation, viewer, word } from './state.js';

function file({ name, url, size, description, dimensions }: FileView): Node {
  if (dimensions)
    return element('img', { className: 'picture', src: url, alt: description ?? name, ...dimensions });
  const kilobytes = Math.ceil(size / 1000).toLocaleString(translation().language, {
    style: 'unit',
    unit: 'kilobyte',
  });
  return element(
    'a',
    { className: 'download', href: url, download: name },
    name,
    element('small', {}, kilobytes),
  );
}

/** The bot's picture and name around a message's content. */
function frame(time: Child, ...content: Child[]): HTMLElement {
  const name = element('strong', {}, setup.bot.name);
  return element(
    'article',
    { tabIndex: -1 },
    element('img', { className: 'avatar', src: '/icon.svg', alt: '' }),
    element('header', {}, name, element('span', { className: 'tag' }, word('app')), time),
    element('div', { className: 'body' }, ...content),
  );
}

export function welcome(words: string, perform: Perform): HTMLElement {
  const other = translation().players.find((player) => player !== viewer());
  const starters = word('starters', other?.name)
    .split('\n')
    .map((line) => {
      const [command = '', purpose] = line.split(' | ');
      const onclick = (): void => void perform({ kind: 'run', text: command });
      return element(
        'button',
        { type: 'button', onclick },
        element('strong', {}, command),
        element('span', {}, purpose),
      );
    });
  const text = element('div', { className: 'text' }, ...markdown(words));
  return frame(undefined, text, element('div', { className: 'starters' }, ...starters));
}

function threadCard(id: string): HTMLElement {
  return jump(
    id,
    '',
    'thread',
    element('strong', {}, channelName(id)),
    element('span', {}, `${word('open')} ›`),
  );
}

/** What stands in the channel for a thread that was opened from no message. */
export function threadNotice(id: string): HTMLElement {
  return element('div', { id: `message-${id}`, className: 'thread-notice' }, threadCard(id));
}

export function messageElement(message: MessageView, perform: Perform): HTMLElement {
  const { id, command } = message;
  const article = frame(
    timestamp(message.createdAt, 't'),
    message.loading && element('p', { className: 'thinking' }, word('thinking')),
    message.content !== '' && element('div', { className: 'text' }, ...markdown(message.content)),
    ...message.files.map(file),
    ...message.components.map((row) => controlRow(row.components, id, perform)),
    threadById(id) && threadCard(id),
    message.privateTo !== undefined && element('p', { className: 'subtext' }, word('private')),
  );
  if (command) {
    const path = element('span', { className: 'mention' }, `/${command.path}`);
    article.prepend(
      element('p', { className: 'cause' }, word('used', playerById(command.userId)?.name), ' ', path),
    );
  }
  // Discord shows a name only if the message pings that user, or the reader's app happens to know them.
  const known = [...message.pinged, viewer().id, setup.bot.id];
  for (const mention of article.querySelectorAll<HTMLElement>('[data-user]'))
    if (!known.includes(mention.dataset.user!)) mention.textContent = `@${word('unknown-user')}`;
  article.id = `message-${id}`;
  article.dataset.revision = String(message.revision);
  article.classList.toggle('private', message.privateTo !== undefined);
  article.classList.toggle('pinged', message.pinged.includes(viewer().id));
  return article;
}
