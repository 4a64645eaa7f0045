import type { Perform } from './controls.js';
import { byId, element } from './dom.js';
import type { FieldView, ModalView } from './protocol.js';
import { words } from './state.js';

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
    words().cancel,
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
      element('button', { className: 'button primary' }, words().submit),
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
