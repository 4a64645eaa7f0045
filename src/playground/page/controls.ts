/** Buttons, menus and forms. */
import { byId, element } from './dom.js';
import type { Action, Control, Field, ModalView } from './protocol.js';
import { translation, word } from './state.js';

export type Perform = (action: Action) => Promise<unknown>;

/** Discord's styles of button, by their numbers. */
const STYLES = ['', 'primary', 'secondary', 'success', 'danger'];
const PARAGRAPH = 2;

function button(
  { custom_id: id = '', label, style = 0, disabled }: Control,
  messageId: string,
  perform: Perform,
): Node {
  const node = element('button', { type: 'button', className: `button ${STYLES[style]}`, disabled }, label);
  node.onclick = () => {
    if (node.ariaBusy) return;
    node.ariaBusy = 'true';
    void perform({ kind: 'click', messageId, id }).then(() => (node.ariaBusy = null));
  };
  return node;
}

function members(): NonNullable<Control['options']> {
  return translation().players.map(({ id, name }) => ({ label: name, value: id }));
}

function menu(
  {
    custom_id: id = '',
    placeholder = word('choose'),
    disabled,
    options = members(),
    max_values: most = 1,
  }: Control,
  messageId: string,
  perform: Perform,
): Node {
  const list = element('div', { className: 'menu-options' });
  const summary = element('summary', {}, options.find((option) => option.default)?.label ?? placeholder);
  // A <select> would send each option that an arrow key passes over.
  const node = element('details', { className: 'menu', inert: disabled }, summary, list);
  node.ontoggle = () => node.open && node.scrollIntoView({ block: 'nearest' });
  const ticked = new Set<string>();

  function send(values: readonly string[]): void {
    node.open = false;
    summary.focus();
    if (values.length > 0) void perform({ kind: 'pick', messageId, id, values });
  }

  for (const { label, description, value } of options) {
    const line = element(
      'button',
      { type: 'button' },
      label,
      description && element('small', {}, description),
    );
    line.onclick = () => {
      if (most === 1) return send([value]);
      if (!ticked.delete(value) && ticked.size < most) ticked.add(value);
      line.ariaPressed = String(ticked.has(value));
    };
    list.append(line);
  }
  if (most > 1)
    node.append(
      element(
        'button',
        { type: 'button', className: 'button primary', onclick: () => send([...ticked]) },
        word('submit'),
      ),
    );
  return node;
}

export function controlRow(row: readonly Control[], messageId: string, perform: Perform): Node {
  const controls = row.map((control) => (control.style ? button : menu)(control, messageId, perform));
  return element('div', { className: 'row' }, ...controls);
}

function field({ label, description, style, value = '', placeholder = '', ...rest }: Field): Node {
  const { custom_id: name, required, min_length: minLength, max_length: maxLength } = rest;
  const properties = { name, value, placeholder, required, minLength, maxLength };
  const input =
    style === PARAGRAPH ? element('textarea', { ...properties, rows: 8 }) : element('input', properties);
  return element(
    'label',
    {},
    element('strong', {}, label),
    description && element('small', {}, description),
    input,
  );
}

export function openModal({ title, fields }: ModalView, perform: Perform): void {
  const dialog = byId<HTMLDialogElement>('modal');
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
