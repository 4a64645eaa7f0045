import { button, type Button } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { MessageView } from '../../src/discord/message.js';
import { publicly } from '../../src/discord/reply.js';
import { nameText } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';

/** Its control's handler draws the message again, and hands it to `showToChannel`. */
export function showButton(target: Target, t: Translate): Button {
  return button(t('button-show'), target);
}

/** Posts what was private for all to see, under the user's name. Anyone can press its buttons. */
export const showToChannel = costly(({ person, t }, view: MessageView) => {
  const signature = t('shown-by', { player: nameText(person.name ?? '') });
  return publicly({ ...view, lines: [`-# ${signature}`, ...view.lines] });
});
