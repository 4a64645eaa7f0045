import {
  ButtonStyle,
  ComponentType,
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
} from 'discord.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;

/** The name of a handler in some command's `controls`, then its arguments. No part may hold a colon. */
export type Target = readonly [name: string, ...args: (string | number)[]];

/** Buttons outlive releases: a new layout of ids needs a new number, and the old one must still be read. */
const FORMAT = '1';

const ROW_WIDTH = 5;
const MENU_LENGTH = 25;

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function controlId(target: Target): string {
  return [FORMAT, ...target].join(':');
}

export function readControlId(id: string): { name: string; args: string[] } | undefined {
  const [format, name, ...args] = id.split(':');
  return format === FORMAT && name ? { name, args } : undefined;
}

export function button(label: string, target: Target, style: keyof typeof STYLES = 'plain'): Button {
  return { type: ComponentType.Button, style: STYLES[style], label, custom_id: controlId(target) };
}

export function disabledIf(disabled: boolean, control: Button): Button {
  return { ...control, disabled };
}

function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** As many rows as the buttons need. What is false or undefined is left out. */
export function buttonRows(buttons: readonly (Button | false | undefined)[], width = ROW_WIDTH): Row[] {
  const present = buttons.filter((control) => control !== false && control !== undefined);
  return chunks(present, width).map((components) => ({ type: ComponentType.ActionRow, components }));
}

/** As many menus as the options need. The value picked reaches the handler as its last argument. */
export function menuRows(
  placeholder: string,
  target: Target,
  options: readonly APISelectMenuOption[],
): Row[] {
  return chunks(options, MENU_LENGTH).map((part, index) => ({
    type: ComponentType.ActionRow,
    components: [
      // Ids must differ within a message, so a menu's ends in its number, which the router drops.
      {
        type: ComponentType.StringSelect,
        custom_id: controlId([...target, index]),
        placeholder,
        options: part,
      },
    ],
  }));
}
