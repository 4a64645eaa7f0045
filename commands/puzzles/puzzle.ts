import {
  dailyPuzzle,
  DIFFICULTIES,
  PUZZLE_GOALS,
  puzzleById,
  randomPuzzle,
  type Difficulty,
  type Puzzle,
  type PuzzleGoal,
} from '../../src/computer/index.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { button, type MenuItem } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { inPrivate } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { puzzleExercise } from '../../src/puzzles/exercise.js';
import { noteDailyTry, today } from '../../src/puzzles/streaks.js';
import { SHOW_ME, tryMoves, type Try, type Verdict } from '../../src/study/exercise.js';
import { analysePositionItem } from '../analysis/controls.js';
import { choiceIn } from '../shared/options.js';
import { showToChannel } from '../shared/show.js';
import { exerciseFinder, movesIn, tryView } from '../study/exercise.js';
import { item, replayOf } from '../study/page.js';
import {
  newPuzzleControl,
  puzzleMoveControl,
  puzzleReplayControl,
  puzzleShowControl,
  puzzleSolutionControl,
} from './controls.js';
import { posterView } from './poster.js';
import { dailyLines, puzzleTitle, verdictLine } from './words.js';

type PuzzleArgs = { puzzle: number; day: number; moves: string; move?: string };

/** More of the same goal, and one of the other. */
function otherPuzzles({ goal, difficulty }: Puzzle, t: Translate): MenuItem[] {
  const other = goal === 'win' ? 'defend' : 'win';
  return [
    ...DIFFICULTIES.map((level) =>
      item(
        t('button-puzzle', { difficulty: t(`difficulty-${level}`) }),
        newPuzzleControl({ difficulty: level, goal }),
      ),
    ),
    item(t(`button-puzzle-${other}`), newPuzzleControl({ difficulty, goal: other })),
  ];
}

async function showPuzzle(context: Context, args: PuzzleArgs): Handled {
  const { deps, person, t } = context;
  const puzzle = puzzleById(args.puzzle);
  if (!puzzle) return { reason: 'puzzle-gone' };
  const { day } = args;
  const tried = await tryMoves(puzzleExercise(puzzle), movesIn(args));
  const daily = day > 0 ? await noteDailyTry(deps, person.userId, day, tried) : undefined;
  const state = tried.verdict?.state;
  const here = { puzzle: puzzle.id, day };
  // A daily puzzle that still counts keeps its secret, or a streak would mean nothing.
  const mayBeShown = state === 'failed' ? !daily?.streak : state === 'going' && Boolean(tried.shown);
  return inPrivate(
    await tryView(context, tried, {
      kind: 'puzzle',
      targetOf: (moves) => puzzleMoveControl({ ...here, ...moves }),
      heading: puzzleTitle(puzzle, daily?.when === 'today' ? 'today' : day, t),
      lines: [
        !tried.viewer.pending && verdictLine(puzzle, tried, t),
        ...(daily ? dailyLines(day, daily, t) : []),
      ],
      scene: { bottom: puzzle.position.toMove },
      buttons: [
        mayBeShown &&
          button(t('button-solution'), puzzleSolutionControl({ ...here, moves: tried.kept.join() })),
        state === 'solved' && button(t('button-another'), newPuzzleControl(puzzle), 'success'),
      ],
      menu: [
        state && item(t('button-replay'), puzzleReplayControl({ ...here, moves: movesIn(args).join() })),
        state === 'solved' && analysePositionItem(puzzle.position, t),
        item(t('button-show'), puzzleShowControl(here)),
        ...otherPuzzles(puzzle, t),
      ],
    }),
  );
}

function open(
  context: Context,
  { goal, difficulty }: { goal?: PuzzleGoal; difficulty?: Difficulty },
): Handled {
  const { deps } = context;
  const day = goal || difficulty ? 0 : today(deps);
  const puzzle = day > 0 ? dailyPuzzle(day) : randomPuzzle(goal ?? 'win', difficulty, deps.random);
  return showPuzzle(context, { puzzle: puzzle.id, day, moves: '' });
}

async function tryAt(args: PuzzleArgs): Promise<Try<Verdict> | undefined> {
  const puzzle = puzzleById(args.puzzle);
  return puzzle && tryMoves(puzzleExercise(puzzle), movesIn(args));
}

export const findPuzzle = exerciseFinder<PuzzleArgs>(
  puzzleMoveControl,
  async (_asker, args) => (await tryAt(args))?.viewer,
);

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
    on(puzzleMoveControl, costly(showPuzzle)),
    on(
      puzzleSolutionControl,
      costly((context, args) => showPuzzle(context, { ...args, move: SHOW_ME })),
    ),
    on(
      puzzleReplayControl,
      costly(async (context, args) => {
        const tried = await tryAt(args);
        if (!tried) return { reason: 'puzzle-gone' };
        return replayOf(context, tried.viewer, tried.viewer.tree.start.toMove, tried.verdict?.reply ? 2 : 1);
      }, 'animator'),
    ),
    on(puzzleShowControl, async (context, { puzzle: id, day }) => {
      const puzzle = puzzleById(id);
      return puzzle ? showToChannel(context, posterView(puzzle, day, context.t)) : { reason: 'puzzle-gone' };
    }),
  ],
};
