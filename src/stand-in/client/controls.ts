import { ComponentType } from 'discord.js';
import { NotOffered } from '../errors.js';
import type { Channel, Message, OpenModal, User } from '../model.js';
import { memberPayload, userPayload } from '../payloads.js';
import type { Button, MemberPicker, Menu } from '../schemas/message.js';

/** A button itself, its exact label or custom id, or a pattern for its label. */
export type ButtonChoice = Button | string | RegExp;

export function buttonsOf(message: Message): Button[] {
  return message.components.flatMap((row) =>
    row.components.filter((one) => one.type === ComponentType.Button),
  );
}

export function menusOf(message: Message): Menu[] {
  return message.components.flatMap((row) =>
    row.components.filter((one) => one.type === ComponentType.StringSelect),
  );
}

function isChosen({ label, custom_id }: Button, choice: ButtonChoice): boolean {
  if (choice instanceof RegExp) return choice.test(label ?? '');
  return typeof choice === 'string' ? [label, custom_id].includes(choice) : choice.custom_id === custom_id;
}

export function clickData(message: Message, choice: ButtonChoice): object {
  const usable = buttonsOf(message).filter(({ custom_id, disabled }) => custom_id && !disabled);
  const button = usable.find((button) => isChosen(button, choice));
  if (!button) {
    const wanted = choice instanceof RegExp ? String(choice) : JSON.stringify(choice);
    throw new NotOffered(`no button ${wanted} among ${JSON.stringify(usable.map(({ label }) => label))}`);
  }
  return { component_type: button.type, custom_id: button.custom_id };
}

export function pickData(message: Message, values: readonly string[], menuId: string | undefined): object {
  const menu = menusOf(message).find(
    ({ custom_id, disabled, options, min_values, max_values }) =>
      !disabled &&
      custom_id === (menuId ?? custom_id) &&
      values.length >= min_values &&
      values.length <= max_values &&
      values.every((value) => options.some((option) => option.value === value)),
  );
  if (!menu) throw new NotOffered(`no menu offers ${JSON.stringify(values)}`);
  return { component_type: menu.type, custom_id: menu.custom_id, values };
}

export function memberPickerOf(message: Message): MemberPicker | undefined {
  return message.components
    .flatMap((row) => row.components)
    .find((one) => one.type === ComponentType.UserSelect);
}

export function membersData(message: Message, users: readonly User[], { server }: Channel): object {
  const picker = memberPickerOf(message);
  if (!picker || picker.disabled || users.length === 0 || users.length > picker.max_values)
    throw new NotOffered(`no member picker takes ${users.length} members`);
  const byId = (payload: (user: User) => object): object =>
    Object.fromEntries(users.map((user) => [user.id, payload(user)]));
  return {
    component_type: picker.type,
    custom_id: picker.custom_id,
    values: users.map(({ id }) => id),
    resolved: { users: byId(userPayload), members: server && byId(memberPayload) },
  };
}

export function submitData(modal: OpenModal, values: Readonly<Record<string, string>>): object {
  const unknown = Object.keys(values).find((id) => !modal.fields.some(({ custom_id }) => custom_id === id));
  if (unknown !== undefined) throw new NotOffered(`the modal has no field ${unknown}`);
  const components = modal.fields.map((field, index) => {
    const { type, custom_id } = field;
    const value = values[custom_id] ?? field.value ?? '';
    const fits = value
      ? value.length >= field.min_length && value.length <= field.max_length
      : !field.required;
    if (!fits) throw new NotOffered(`the field ${custom_id} does not accept ${value.length} characters`);
    return {
      type: ComponentType.Label,
      id: 2 * index + 1,
      component: { type, id: 2 * index + 2, custom_id, value },
    };
  });
  return { custom_id: modal.custom_id, components };
}
