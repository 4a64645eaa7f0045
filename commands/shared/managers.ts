import type { Context, Handled, Options } from '../../src/discord/command.js';

/** Discord hides the command from other members, but a server can lift that, so it is checked again. */
export function forManagers<Args = Options>(
  handler: (context: Context, args: Args, guildId: string) => Handled,
): (context: Context, args: Args) => Handled {
  return async (context, args) => {
    const { guildId } = context.place;
    if (guildId === null) return { reason: 'servers-only' };
    return context.interaction.memberPermissions?.has('ManageGuild')
      ? handler(context, args, guildId)
      : { reason: 'managers-only' };
  };
}
