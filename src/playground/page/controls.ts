import { element } from './dom.js';
import { link } from './inline-markdown.js';
import type { Action, ButtonView, MenuView } from './protocol.js';
import { words } from './state.js';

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
  for (const { label, description, value } of options) {
    const onclick = (): void => {
      node.open = false;
      summary.focus();
      void perform({ kind: 'pick', messageId, id, value });
    };
    list.append(
      element('button', { type: 'button', onclick }, label, description && element('small', {}, description)),
    );
  }
  return node;
}

export function controlRow(
  row: readonly (ButtonView | MenuView)[],
  messageId: string,
  perform: Perform,
): Node {
  const controls = row.map((one) =>
    one.kind === 'button' ? button(one, messageId, perform) : menu(one, messageId, perform),
  );
  return element('div', { className: 'row' }, ...controls);
}
