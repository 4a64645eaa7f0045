import {
  dailyPuzzle,
  DIFFICULTIES,
  puzzleById,
  randomPuzzle,
  winningTurn,
  type Difficulty,
} from '../src/computer/index.js';
import type { Command, Context, Control, Handled } from '../src/discord/command.js';
import { costly } from '../src/discord/rate-limit.js';
import { MOVE_SEPARATOR, puzzleView, type Sitting } from '../src/discord/views/puzzle.js';
import { tryPuzzle, type PuzzleTry } from '../src/learning/puzzle-try.js';
import { writeMove } from '../src/rules/index.js';
import { noteDailySolved, streakOf, today } from '../src/sessions/progress.js';
import { sendTurnsGif } from './shared/gif.js';

type SittingHandler = (context: Context, sitting: Sitting, tried: PuzzleTry) => Handled;

async function withTry(context: Context, sitting: Sitting, handler: SittingHandler): Handled {
  const tried = tryPuzzle(sitting.puzzle, sitting.moves);
  return tried ? handler(context, sitting, tried) : { reason: 'puzzle-gone' };
}

const show: SittingHandler = async ({ deps, answer, person, t }, sitting, tried) => {
  const readStreak = tried.state === 'solved' ? noteDailySolved : streakOf;
  const streak = sitting.day === today(deps) ? await readStreak(deps, person.userId) : undefined;
  await answer.inPrivate(puzzleView(sitting, tried, streak, t));
};

function open(context: Context, difficulty: string | null): Handled {
  const { deps } = context;
  const day = difficulty ? 0 : today(deps);
  const puzzle = difficulty ? randomPuzzle(difficulty as Difficulty, deps.random) : dailyPuzzle(day);
  return withTry(context, { puzzle, day, moves: [] }, show);
}

/** A control that carries a puzzle, its day and the moves so far, then any new move. */
function sittingControl(handler: SittingHandler): Control {
  return costly(async (context, id, day, ...played) => {
    const puzzle = puzzleById(Number(id));
    const moves = played.flatMap((part) => part.split(MOVE_SEPARATOR)).filter(Boolean);
    return puzzle
      ? withTry(context, { puzzle, day: Number(day), moves }, handler)
      : { reason: 'puzzle-gone' };
  });
}

export const puzzle: Command = {
  path: 'mraha puzzle',
  options: [{ name: 'difficulty', type: 'string', choices: DIFFICULTIES }],
  run: (context, options) => open(context, options.getString('difficulty')),
  controls: {
    puzzle: open,
    'puzzle-move': sittingControl(show),
    'puzzle-solution': sittingControl((context, sitting, { position, turnsLeft }) =>
      withTry(
        context,
        { ...sitting, moves: [...sitting.moves, writeMove(winningTurn(position, turnsLeft)!)] },
        show,
      ),
    ),
    'puzzle-replay': sittingControl((context, { puzzle }, { traces }) =>
      sendTurnsGif(context, traces, puzzle.position.toMove),
    ),
  },
};
