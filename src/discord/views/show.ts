import type { Translate } from '../../language/translate.js';
import type { Target } from '../controls/control.js';
import { button, type Button } from './components.js';

/** Its control's handler draws the message again, and hands it to `showToChannel`. */
export function showButton(target: Target, t: Translate): Button {
  return button(t('button-show'), target);
}
