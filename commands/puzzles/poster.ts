import type { Puzzle } from '../../src/computer/index.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { WordedView } from '../../src/discord/message.js';
import type { Drawer } from '../../src/discord/outbound/news.js';
import { nameText } from '../../src/discord/text.js';
import { DEFAULT_LANGUAGE, translator, type Translate } from '../../src/language/translate.js';
import { dailyPuzzle } from '../../src/puzzles/choice.js';
import { readPuzzlePostId, solversOf } from '../../src/puzzles/daily-posts.js';
import { endOfDay, today } from '../../src/puzzles/streaks.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { outboxRow } from '../../src/store/outbox.js';
import { puzzleMoveControl } from './controls.js';
import { deadlineLine, puzzleTask, puzzleTitle } from './words.js';

const SOLVERS_NAMED = 20;
/** Discord limits the edits of a message that is over an hour old. */
const EDIT_PAUSE = 30_000;

/** A puzzle for a whole channel: the task and who has solved it, never how. Its button opens it privately. */
export function posterView(
  puzzle: Puzzle,
  day: number,
  t: Translate,
  solvers: readonly string[] = [],
): WordedView {
  const { id, position } = puzzle;
  const names = solvers.slice(0, SOLVERS_NAMED).map(nameText).join(', ');
  return {
    t,
    lines: [
      puzzleTitle(puzzle, day, t),
      puzzleTask(puzzle, t),
      solvers.length > 0 && t('puzzle-solvers', { names, more: Math.max(0, solvers.length - SOLVERS_NAMED) }),
      day > 0 && deadlineLine(endOfDay(day), t),
    ],
    scene: { position, bottom: position.toMove },
    rows: buttonRows([
      button(t('button-solve'), puzzleMoveControl({ puzzle: id, from: String(day), moves: '' }), 'primary'),
    ]),
  };
}

/** A puzzle whose day ended while the bot was down is not posted, and a post that was deleted does not come back. */
export const drawPuzzle: Drawer = async (deps, id) => {
  const { guildId, day } = readPuzzlePostId(id);
  const wasPosted = Boolean((await outboxRow(deps.db, { kind: 'puzzle', id }))?.message_id);
  const t = translator((await defaultsOf(deps, guildId)).language ?? DEFAULT_LANGUAGE);
  const view = posterView(dailyPuzzle(day), day, t, await solversOf(deps, guildId, day));
  return { view, method: wasPosted || day < today(deps) ? 'edit-only' : 'post', pause: EDIT_PAUSE };
};
