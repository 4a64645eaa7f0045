/** Buttons, menus and forms. */
import { byId, element } from './dom.js';
import { link } from './markdown.js';
import type { Action, ButtonView, FieldView, MenuView, ModalView } from './protocol.js';
import { word } from './state.js';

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
  { id, placeholder = word('choose'), disabled, options }: MenuView,
  messageId: string,
  perform: Perform,
): Node {
  const list = element('div', { className: 'menu-options' });
  const summary = element('summary', {}, options.find(({ chosen }) => chosen)?.label ?? placeholder);
  // A <select> would send each option that an arrow key passes over.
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

function field({
  id,
  label,
  description,
  multiline,
  value = '',
  placeholder = '',
  ...limits
}: FieldView): Node {
  const properties = { name: id, value, placeholder, ...limits };
  const input = multiline ? element('textarea', { ...properties, rows: 8 }) : element('input', properties);
  return element(
    'label',
    {},
    element('strong', {}, label),
    description && element('small', {}, description),
    input,
  );
}

export function openModal({ title, fields }: ModalView, perform: Perform): void {
  const dialog = byId('modal', HTMLDialogElement);
  const cancel = element(
    'button',
    { type: 'button', className: 'button', onclick: () => dialog.close() },
    word('cancel'),
  );
  const form = element(
    'form',
    {},
    element('h2', { id: 'modal-title' }, title),
    ...fields.map(field),
    element(
      'div',
      { className: 'row' },
      cancel,
      element('button', { className: 'button primary' }, word('submit')),
    ),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const inputs = [...form.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>('input, textarea')];
    dialog.close();
    void perform({
      kind: 'submit',
      values: Object.fromEntries(inputs.map(({ name, value }) => [name, value])),
    });
  };
  dialog.replaceChildren(form);
  dialog.showModal();
}
