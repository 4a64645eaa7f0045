import {
  ButtonStyle,
  ComponentType,
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
} from 'discord.js';
import { chunks } from '../chunks.js';
import { controlId, type Target } from './control.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;

/** Discord's limits. */
export const ROW_WIDTH = 5;
export const MENU_LENGTH = 25;

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(label: string, target: Target, style: keyof typeof STYLES = 'plain'): Button {
  return { type: ComponentType.Button, style: STYLES[style], label, custom_id: controlId(target) };
}

export function disabledIf(disabled: boolean, control: Button): Button {
  return { ...control, disabled };
}

/** The name in the id of a button that only keeps a place. */
export const BLANK = 'blank';

/** `key` tells it from the message's other blanks. */
export function blankButton(key: string): Button {
  return disabledIf(true, button('·', { name: BLANK, parts: [key] }));
}

/** As many rows as the buttons need. What is false or undefined is left out. */
export function buttonRows(buttons: readonly (Button | false | undefined)[], width = ROW_WIDTH): Row[] {
  const present = buttons.filter((control) => control !== false && control !== undefined);
  return chunks(present, width).map((components) => ({ type: ComponentType.ActionRow, components }));
}

export interface MenuItem extends Omit<APISelectMenuOption, 'value'> {
  readonly target: Target;
}

/** As many menus as the items need. Their targets are of one control, and differ in its last argument alone. */
export function menuRows(placeholder: string, items: readonly MenuItem[]): Row[] {
  return chunks(items, MENU_LENGTH).map((part, index) => {
    const { name, parts } = part[0]!.target;
    const options = part.map(({ target, ...item }) => ({ ...item, value: target.parts.at(-1)! }));
    // Ids must differ within a message, so a menu's ends in its number.
    const id = controlId({ name, parts: parts.with(-1, String(index)) });
    return {
      type: ComponentType.ActionRow,
      components: [{ type: ComponentType.StringSelect, custom_id: id, placeholder, options }],
    };
  });
}

/** A menu of the server's members. Their ids, joined by commas, take the place of the target's last argument. */
export function memberPicker(placeholder: string, target: Target, most = 1): Row {
  return {
    type: ComponentType.ActionRow,
    components: [
      { type: ComponentType.UserSelect, custom_id: controlId(target), placeholder, max_values: most },
    ],
  };
}

/** The name in the id of a menu whose values are the ids of other controls. */
export const ACTION_MENU = 'menu';

/** A menu whose lines work as buttons of any control would. What is false or undefined is left out. */
export function actionMenu(placeholder: string, items: readonly (MenuItem | false | undefined)[]): Row[] {
  const present = items.filter((item) => item !== false && item !== undefined);
  return menuRows(
    placeholder,
    present.map((item) => ({ ...item, target: { name: ACTION_MENU, parts: [controlId(item.target)] } })),
  );
}
