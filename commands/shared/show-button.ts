import { button, type Button } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { Translate } from '../../src/language/translate.js';

/** Its control's handler draws the message again, and hands it to `showToChannel`. */
export function showButton(target: Target, t: Translate): Button {
  return button(t('button-show'), target);
}
