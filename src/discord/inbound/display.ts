import type { Dependencies } from '../../dependencies.js';
import { displayOf } from '../../players/preferences.js';
import type { MessageView } from '../message.js';
import { isFromPrivateMessage, type Answer, type Answerable } from './answer.js';

/** The same ways of answering, with the user's private boards shown as they like, unless a view says how. */
export function inOwnDisplay(answer: Answer, interaction: Answerable, deps: Dependencies): Answer {
  const own = async (view: MessageView): Promise<MessageView> =>
    view.scene && !view.display ? { ...view, display: await displayOf(deps, interaction.user.id) } : view;
  const isOnPublicMessage = interaction.isMessageComponent() && !isFromPrivateMessage(interaction);
  return {
    ...answer,
    privately: async (view) => answer.privately(await own(view)),
    inPrivate: async (view) => answer.inPrivate(await own(view)),
    update: async (view) => answer.update(isOnPublicMessage ? view : await own(view)),
  };
}
