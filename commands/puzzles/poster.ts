import { dailyPuzzle, type Puzzle } from '../../src/computer/index.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { WordedView } from '../../src/discord/message.js';
import type { Drawer } from '../../src/discord/outbound/news.js';
import { DEFAULT_LANGUAGE, translator, type Translate } from '../../src/language/translate.js';
import { readPuzzlePostId } from '../../src/puzzles/daily-posts.js';
import { endOfDay } from '../../src/puzzles/streaks.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { puzzleMoveControl } from './controls.js';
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

export const drawPuzzle: Drawer = async (deps, id) => {
  const { guildId, day } = readPuzzlePostId(id);
  const t = translator((await defaultsOf(deps, guildId)).language ?? DEFAULT_LANGUAGE);
  return { view: posterView(dailyPuzzle(day), day, t), method: 'edit', isFinal: true };
};
