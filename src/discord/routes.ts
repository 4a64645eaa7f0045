import { ComponentType, type AutocompleteInteraction, type ChatInputCommandInteraction } from 'discord.js';
import type { Answerable } from './answer.js';
import type { Command, Context, Handled } from './command.js';
import { readControlId } from './controls.js';

/** The handler of an interaction. Its `name` is a command's path or a control's name. */
export interface Route {
  readonly name: string;
  readonly handle: (context: Context) => Handled;
}

export interface Routes {
  commandOf(interaction: ChatInputCommandInteraction | AutocompleteInteraction): Command | undefined;
  routeOf(interaction: Answerable): Route;
}

const UNKNOWN: Route = { name: 'unknown', handle: () => Promise.resolve({ reason: 'unknown-control' }) };

function argumentsOf(interaction: Answerable, fromId: readonly string[]): readonly string[] {
  if (interaction.isStringSelectMenu()) return [...fromId.slice(0, -1), ...interaction.values];
  if (!interaction.isModalSubmit()) return fromId;
  const fields = [...interaction.fields.fields.values()];
  return [
    ...fromId,
    ...fields.flatMap((field) => (field.type === ComponentType.TextInput ? [field.value] : [])),
  ];
}

export function createRoutes(commands: readonly Command[]): Routes {
  const byPath = new Map(commands.map((command) => [command.path, command]));
  const controls = new Map(commands.flatMap((command) => Object.entries(command.controls ?? {})));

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
          ? { name: command.path, handle: (context) => command.run(context, interaction.options) }
          : UNKNOWN;
      }
      const { name = '', args = [] } = readControlId(interaction.customId) ?? {};
      const control = controls.get(name);
      return control
        ? { name, handle: (context) => control(context, ...argumentsOf(interaction, args)) }
        : UNKNOWN;
    },
  };
}
