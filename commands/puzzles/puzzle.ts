import {
  dailyPuzzle,
  DIFFICULTIES,
  PUZZLE_GOALS,
  puzzleById,
  randomPuzzle,
  type Difficulty,
  type PuzzleGoal,
} from '../../src/computer/index.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import type { Target } from '../../src/discord/control.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { SHOW_ME, tryPuzzle, type PuzzleTry } from '../../src/puzzles/exercise.js';
import { noteDailyTry, today } from '../../src/puzzles/streaks.js';
import {
  newPuzzleControl,
  puzzleMoveControl,
  puzzleReplayControl,
  puzzleShowControl,
  puzzleSolutionControl,
} from '../coach/controls.js';
import { sendTurnsGif } from '../shared/gif.js';
import { choiceIn } from '../shared/options.js';
import { showToChannel } from '../shared/show.js';
import { awaitMove, typedControl } from '../study/move.js';
import { posterView } from './poster.js';
import { puzzleView, type Sitting } from './puzzle-page.js';

type SittingHandler = (context: Context, sitting: Sitting, tried: PuzzleTry) => Handled;
type SittingArgs = { puzzle: number; day: number; moves: string[]; move?: string };

async function withTry(context: Context, sitting: Sitting, handler: SittingHandler): Handled {
  const tried = tryPuzzle(sitting.puzzle, sitting.moves);
  return tried ? handler(context, sitting, tried) : { reason: 'puzzle-gone' };
}

/** Where a typed move goes next: on, on from a question, back to try a wrong turn again, or nowhere. */
function nextTry({ puzzle, day, moves }: Sitting, { state }: PuzzleTry): Target | undefined {
  if (state === 'solved') return undefined;
  const settled = state === 'going' ? moves : moves.slice(0, -1);
  return puzzleMoveControl({
    puzzle: puzzle.id,
    day,
    moves: settled.join(),
    move: state === 'asking' ? moves.at(-1) : undefined,
  });
}

const show: SittingHandler = async (context, sitting, tried) => {
  const { deps, answer, person, t } = context;
  const daily = sitting.day > 0 ? await noteDailyTry(deps, person.userId, sitting.day, tried) : undefined;
  await awaitMove(context, 'puzzle', nextTry(sitting, tried));
  await answer.inPrivate(puzzleView(sitting, tried, daily, t));
};

function open(
  context: Context,
  { goal, difficulty }: { goal?: PuzzleGoal; difficulty?: Difficulty },
): Handled {
  const { deps } = context;
  const day = goal || difficulty ? 0 : today(deps);
  const puzzle = day > 0 ? dailyPuzzle(day) : randomPuzzle(goal ?? 'win', difficulty, deps.random);
  return withTry(context, { puzzle, day, moves: [] }, show);
}

/** A handler for a control that carries a puzzle, its day and the moves so far, then any new move. */
function inSitting(handler: SittingHandler): (context: Context, args: SittingArgs) => Handled {
  return costly(async (context, { day, moves, move, ...args }) => {
    const puzzle = puzzleById(args.puzzle);
    return puzzle
      ? withTry(context, { puzzle, day, moves: move ? [...moves, move] : moves }, handler)
      : { reason: 'puzzle-gone' };
  });
}

const play = inSitting(show);

export const typedPuzzle = typedControl(puzzleMoveControl, play, (_asker, { puzzle: id, moves }) => {
  const puzzle = puzzleById(id);
  return puzzle && tryPuzzle(puzzle, moves)?.position;
});

export const puzzle: Command = {
  path: 'mraha puzzle',
  options: [
    { name: 'difficulty', type: 'string', choices: DIFFICULTIES },
    { name: 'goal', type: 'string', choices: PUZZLE_GOALS },
  ],
  run: (context, options) =>
    open(context, {
      goal: choiceIn(options, 'goal', PUZZLE_GOALS),
      difficulty: choiceIn(options, 'difficulty', DIFFICULTIES),
    }),
  controls: [
    on(newPuzzleControl, open),
    on(puzzleMoveControl, play),
    on(puzzleSolutionControl, (context, args) => play(context, { ...args, move: SHOW_ME })),
    on(
      puzzleReplayControl,
      inSitting((context, { puzzle }, { traces }) => sendTurnsGif(context, traces, puzzle.position.toMove)),
    ),
    on(puzzleShowControl, async (context, { puzzle: id, day }) => {
      const puzzle = puzzleById(id);
      return puzzle ? showToChannel(context, posterView(puzzle, day, context.t)) : { reason: 'puzzle-gone' };
    }),
  ],
};
