import type { Puzzle } from '../../src/computer/index.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { WordedView } from '../../src/discord/message.js';
import type { Translate } from '../../src/language/translate.js';
import { endOfDay } from '../../src/puzzles/streaks.js';
import { puzzleMoveControl } from '../coach/controls.js';
import { deadlineLine, puzzleTask, puzzleTitle } from './words.js';

/** A puzzle for a whole channel: the task alone, with a button that opens it privately. */
export function posterView(puzzle: Puzzle, day: number, t: Translate): WordedView {
  const { id, position } = puzzle;
  return {
    t,
    lines: [puzzleTitle(puzzle, day, t), puzzleTask(puzzle, t), day > 0 && deadlineLine(endOfDay(day), t)],
    scene: { position, bottom: position.toMove },
    rows: buttonRows([
      button(t('button-solve'), puzzleMoveControl({ puzzle: id, day, moves: '' }), 'primary'),
    ]),
  };
}
