/** The buttons that open an analysis board from elsewhere. */
import { button, type Button } from '../../src/discord/components.js';
import type { Translate } from '../../src/language/translate.js';
import { writePosition, type Position } from '../../src/rules/index.js';
import { analyseControl, analysePositionControl } from './controls.js';

/** `study` is the id of a finished game or of an import. It opens after `played` turns, or else at the end. */
export function analyseButton(at: { study: string; played?: number }, t: Translate): Button {
  return button(t('button-analyse'), analyseControl(at));
}

export function analysePositionButton(position: Position, t: Translate): Button {
  return button(
    t('button-analyse'),
    analysePositionControl({ rules: position.rules, position: writePosition(position) }),
  );
}
