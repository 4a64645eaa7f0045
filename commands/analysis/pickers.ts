/** The small messages that an analysis board's tools ask with. */
import { BOARDS_KEPT, type SavedBoard } from '../../src/analysis/boards.js';
import { LEVELS } from '../../src/computer/index.js';
import { button, buttonRows, menuRows, type MenuItem } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import type { Translate } from '../../src/language/translate.js';
import { countTurns, currentPosition, excerpt, mainLine, writeMove } from '../../src/rules/index.js';
import { gameOf } from '../../src/study/viewer.js';
import { analysisPlayControl, reopenControl } from './controls.js';

const FIRST_TURNS = 6;

export function levelsView({ id, revision, board }: SavedBoard, t: Translate): MessageView {
  const side = t(`side-${currentPosition(gameOf(board)).toMove}`);
  const buttons = LEVELS.map((level) =>
    button(t(`level-${level}`), analysisPlayControl({ board: id, revision, level }), 'primary'),
  );
  return { lines: [t('analysis-which-level', { side })], rows: buttonRows(buttons, 2) };
}

function boardItem({ id, board: { record } }: SavedBoard, t: Translate): MenuItem {
  const { tree, tags } = record;
  const players = [tags.South, tags.North].filter(Boolean).join(' – ');
  const turns = mainLine(tree).slice(0, FIRST_TURNS).map(writeMove).join(' ');
  return {
    label: excerpt(players || turns, 45) || t('analysis-no-turns'),
    description: t('analysis-size', { rules: t(`rules-${tree.start.rules}`), turns: countTurns(tree) }),
    target: reopenControl({ board: id }),
  };
}

export function boardsView(boards: readonly SavedBoard[], t: Translate): MessageView {
  return {
    lines: [t('analysis-boards', { most: BOARDS_KEPT })],
    rows: menuRows(
      t('tool-boards'),
      boards.map((saved) => boardItem(saved, t)),
    ),
  };
}
