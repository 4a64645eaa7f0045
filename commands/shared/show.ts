import { userMention } from 'discord.js';
import type { Context, Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { MessageView } from '../../src/discord/message.js';

export async function postPublicly({ answer }: Context, view: MessageView): Handled {
  const { onlyTo } = await answer.publicly(view);
  return onlyTo ? { reason: 'show-hidden' } : undefined;
}

/** Posts what was private for all to see, under the user's name. Anyone can press its buttons. */
export const showToChannel = costly((context, view: MessageView) => {
  const signature = context.t('shown-by', { player: userMention(context.person.userId) });
  return postPublicly(context, { ...view, lines: [`-# ${signature}`, ...view.lines], ping: [] });
});
