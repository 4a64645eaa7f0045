import {
  dailyPuzzle,
  DIFFICULTIES,
  puzzleById,
  randomPuzzle,
  winningTurn,
  type Difficulty,
} from '../src/computer/index.js';
import { on, type Command, type Context, type Handled } from '../src/discord/command.js';
import {
  newPuzzleControl,
  puzzleMoveControl,
  puzzleReplayControl,
  puzzleSolutionControl,
} from '../src/discord/controls/coach.js';
import { costly } from '../src/discord/inbound/costly.js';
import { puzzleView, type Sitting } from '../src/discord/views/puzzle.js';
import { tryPuzzle, type PuzzleTry } from '../src/learning/puzzle-try.js';
import { writeMove } from '../src/rules/index.js';
import { streakAfterTry, today } from '../src/sessions/progress.js';
import { sendTurnsGif } from './shared/gif.js';
import { choiceIn } from './shared/options.js';

type SittingHandler = (context: Context, sitting: Sitting, tried: PuzzleTry) => Handled;

async function withTry(context: Context, sitting: Sitting, handler: SittingHandler): Handled {
  const tried = tryPuzzle(sitting.puzzle, sitting.moves);
  return tried ? handler(context, sitting, tried) : { reason: 'puzzle-gone' };
}

const show: SittingHandler = async ({ deps, answer, person, t }, sitting, tried) => {
  const streak = await streakAfterTry(deps, person.userId, {
    day: sitting.day,
    solved: tried.state === 'solved',
  });
  await answer.inPrivate(puzzleView(sitting, tried, streak, t));
};

function open(context: Context, difficulty: Difficulty | undefined): Handled {
  const { deps } = context;
  const day = difficulty ? 0 : today(deps);
  const puzzle = difficulty ? randomPuzzle(difficulty, deps.random) : dailyPuzzle(day);
  return withTry(context, { puzzle, day, moves: [] }, show);
}

type SittingArgs = { puzzle: number; day: number; moves: string[]; move?: string };

/** A handler for a control that carries a puzzle, its day and the moves so far, then any new move. */
function inSitting(handler: SittingHandler): (context: Context, args: SittingArgs) => Handled {
  return costly(async (context, { day, moves, move, ...args }) => {
    const puzzle = puzzleById(args.puzzle);
    return puzzle
      ? withTry(context, { puzzle, day, moves: move ? [...moves, move] : moves }, handler)
      : { reason: 'puzzle-gone' };
  });
}

export const puzzle: Command = {
  path: 'mraha puzzle',
  options: [{ name: 'difficulty', type: 'string', choices: DIFFICULTIES }],
  run: (context, options) => open(context, choiceIn(options, 'difficulty', DIFFICULTIES)),
  controls: [
    on(newPuzzleControl, (context, { difficulty }) => open(context, difficulty)),
    on(puzzleMoveControl, inSitting(show)),
    on(
      puzzleSolutionControl,
      inSitting((context, sitting, { position, turnsLeft }) =>
        withTry(
          context,
          { ...sitting, moves: [...sitting.moves, writeMove(winningTurn(position, turnsLeft)!)] },
          show,
        ),
      ),
    ),
    on(
      puzzleReplayControl,
      inSitting((context, { puzzle }, { traces }) => sendTurnsGif(context, traces, puzzle.position.toMove)),
    ),
  ],
};
