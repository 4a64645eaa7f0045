import type { Context, Handled, Options } from '../../src/discord/command.js';

/** Discord hides the command from other members, but a server can lift that, so it is checked again. */
export function forManagers(
  handler: (context: Context, options: Options, guildId: string) => Handled,
): (context: Context, options: Options) => Handled {
  return async (context, options) => {
    const { guildId } = context.place;
    if (guildId === null) return { reason: 'servers-only' };
    return context.interaction.memberPermissions?.has('ManageGuild')
      ? handler(context, options, guildId)
      : { reason: 'managers-only' };
  };
}
