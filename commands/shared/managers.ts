import type { Handler, Options } from '../../src/discord/command.js';

/** Discord hides the command from other members, but a server can lift that, so it is checked again. */
export function forManagers<Args = Options>(handler: Handler<[Args, guildId: string]>): Handler<[Args]> {
  return (context, args) => {
    const { guildId } = context.place;
    if (guildId === null) return { reason: 'servers-only' };
    return context.interaction.memberPermissions?.has('ManageGuild')
      ? handler(context, args, guildId)
      : { reason: 'managers-only' };
  };
}
