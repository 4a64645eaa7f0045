import { element, type Child } from './dom.js';
import { link } from './inline-markdown.js';
import { markdown } from './markdown.js';
import type { Action, ButtonView, FileView, MenuView, MessageView } from './protocol.js';
import { playerById, setup, translation, viewer, words } from './state.js';
import { timestamp } from './timestamps.js';

export type Perform = (action: Action) => Promise<unknown>;

function button(
  { id = '', url, label, style, disabled }: ButtonView,
  messageId: string,
  perform: Perform,
): Node {
  const className = `button ${style}`;
  if (url && !disabled) return Object.assign(link(url, label), { className });
  const node = element('button', { type: 'button', className, disabled }, label);
  node.onclick = () => {
    if (node.ariaBusy) return;
    node.ariaBusy = 'true';
    void perform({ kind: 'click', messageId, id }).then(() => (node.ariaBusy = null));
  };
  return node;
}

function menu(
  { id, placeholder = words().choose, disabled, options }: MenuView,
  messageId: string,
  perform: Perform,
): Node {
  const list = element('div', { className: 'menu-options' });
  const summary = element('summary', {}, options.find(({ chosen }) => chosen)?.label ?? placeholder);
  // Not a <select>: there, an arrow key would send the option that it merely passes over.
  const node = element('details', { className: 'menu', inert: disabled }, summary, list);
  node.ontoggle = () => node.open && node.scrollIntoView({ block: 'nearest' });
  for (const { label, value } of options) {
    const onclick = (): void => {
      node.open = false;
      summary.focus();
      void perform({ kind: 'pick', messageId, id, value });
    };
    list.append(element('button', { type: 'button', onclick }, label));
  }
  return node;
}

function file({ name, url, size, description, dimensions }: FileView): Node {
  if (dimensions)
    return element('img', { className: 'picture', src: url, alt: description ?? name, ...dimensions });
  const kilobytes = Math.ceil(size / 1000).toLocaleString(translation().language, {
    style: 'unit',
    unit: 'kilobyte',
  });
  return element(
    'p',
    { className: 'download' },
    element('a', { href: url, download: name }, name),
    element('small', {}, kilobytes),
  );
}

/** The bot's picture and name around a message's content. */
export function frame(time: Child, ...content: Child[]): HTMLElement {
  const name = element('strong', {}, setup.bot.name);
  return element(
    'article',
    { tabIndex: -1 },
    element('img', { className: 'avatar', src: '/icon.svg', alt: '' }),
    element('header', {}, name, element('span', { className: 'tag' }, words().app), time),
    element('div', { className: 'body' }, ...content),
  );
}

export function messageElement(message: MessageView, perform: Perform): HTMLElement {
  const { id, command } = message;
  const control = (one: ButtonView | MenuView): Node =>
    one.kind === 'button' ? button(one, id, perform) : menu(one, id, perform);
  const article = frame(
    timestamp(message.createdAt, 't'),
    message.loading && element('p', { className: 'thinking' }, words().thinking),
    message.content !== '' && element('div', { className: 'text' }, ...markdown(message.content)),
    ...message.embeds.map((embed) => element('div', { className: 'text embed' }, ...markdown(embed))),
    ...message.files.map(file),
    ...message.rows.map((row) => element('div', { className: 'row' }, ...row.map(control))),
    message.privateTo !== undefined && element('p', { className: 'subtext' }, words().private),
  );
  if (command) {
    const path = element('span', { className: 'mention' }, `/${command.path}`);
    article.prepend(element('p', { className: 'cause' }, playerById(command.userId)?.used, ' ', path));
  }
  article.id = `message-${id}`;
  article.dataset.revision = String(message.revision);
  article.classList.toggle('private', message.privateTo !== undefined);
  article.classList.toggle('pinged', message.pinged.includes(viewer().id));
  return article;
}
