/** The buttons that open an analysis board from elsewhere. */
import type { Translate } from '../../../language/translate.js';
import { writePosition, type Position } from '../../../rules/index.js';
import { analyseControl, analysePositionControl } from '../../controls/analysis.js';
import { button, type Button } from '../components.js';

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
