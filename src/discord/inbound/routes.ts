import { ComponentType, type AutocompleteInteraction, type ChatInputCommandInteraction } from 'discord.js';
import type { Command, Handler } from '../command.js';
import { ACTION_MENU } from '../components.js';
import { readControlId, type Target } from '../control.js';
import { NOTHING } from '../reply.js';
import type { Answerable } from './answer.js';

/** The handler of an interaction. Its `name` is a command's path or a control's name. */
export interface Route {
  readonly name: string;
  readonly isTimed?: true;
  readonly handle: Handler;
}

export interface Routes {
  commandOf(interaction: ChatInputCommandInteraction | AutocompleteInteraction): Command | undefined;
  routeOf(interaction: Answerable): Route;
}

const UNKNOWN: Route = { name: 'unknown', handle: () => ({ reason: 'unknown-control' }) };

/** Nobody reads a question and answers it this quickly: it is the second half of a double tap. */
export const DOUBLE_TAP = 400;

/** A menu's id ends in its number, for which the value picked stands in. A form's fields follow its id. */
function partsOf(interaction: Answerable, fromId: readonly string[]): readonly string[] {
  if (interaction.isAnySelectMenu()) return [...fromId.slice(0, -1), interaction.values.join()];
  if (!interaction.isModalSubmit()) return fromId;
  const fields = [...interaction.fields.fields.values()];
  return [
    ...fromId,
    ...fields.flatMap((field) => (field.type === ComponentType.TextInput ? [field.value] : [])),
  ];
}

/** The control that was used, with its arguments. A line of an action menu holds the id of its own control. */
function targetOf(interaction: Exclude<Answerable, ChatInputCommandInteraction>): Target {
  const { name = '', parts: fromId = [] } = readControlId(interaction.customId) ?? {};
  const parts = partsOf(interaction, fromId);
  return (name === ACTION_MENU && readControlId(parts[0] ?? '')) || { name, parts };
}

/** Whether a button answers a question that had only just taken the place of another. Both times are Discord's. */
function isDoubleTap(interaction: Answerable, args: object): boolean {
  const editedAt = interaction.isButton() ? interaction.message.editedTimestamp : null;
  const answersQuestion = 'move' in args && /^[ab]\d[LR][LR>=]/i.test(String(args.move));
  return answersQuestion && editedAt !== null && interaction.createdTimestamp - editedAt < DOUBLE_TAP;
}

function byKey<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item> {
  const twice = items.map(keyOf).find((key, index, keys) => keys.indexOf(key) < index);
  if (twice) throw new Error(`two handlers are named "${twice}"`);
  return new Map(items.map((item) => [keyOf(item), item]));
}

export function createRoutes(commands: readonly Command[]): Routes {
  const byPath = byKey(commands, ({ path }) => path);
  const controls = byKey(
    commands.flatMap(({ controls = [], isTimed }) => controls.map((control) => ({ ...control, isTimed }))),
    ({ name }) => name,
  );

  const commandOf: Routes['commandOf'] = ({ commandName, options }) =>
    byPath.get(
      [commandName, options.getSubcommandGroup(false), options.getSubcommand(false)]
        .filter(Boolean)
        .join(' '),
    );

  return {
    commandOf,
    routeOf(interaction) {
      if (interaction.isChatInputCommand()) {
        const command = commandOf(interaction);
        return command
          ? {
              name: command.path,
              isTimed: command.isTimed,
              handle: (context) => command.run(context, interaction.options),
            }
          : UNKNOWN;
      }
      const { name, parts } = targetOf(interaction);
      const control = controls.get(name);
      const pressed = control?.bind(parts);
      if (!pressed) return UNKNOWN;
      return {
        name,
        isTimed: control?.isTimed,
        handle: isDoubleTap(interaction, pressed.args) ? () => NOTHING : pressed.handle,
      };
    },
  };
}
