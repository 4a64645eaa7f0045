import { DIFFICULTIES, IDEAS, PUZZLE_GOALS, puzzleById, type Puzzle } from '../../src/computer/index.js';
import { on, type Command, type Context, type Handled, type Option } from '../../src/discord/command.js';
import { button, type MenuItem } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { inPrivate } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import { dailyPuzzle, puzzleFor, puzzlesLike } from '../../src/puzzles/choice.js';
import { noteSolver } from '../../src/puzzles/daily-posts.js';
import { puzzleExercise } from '../../src/puzzles/exercise.js';
import { noteTry, type RatedTry } from '../../src/puzzles/progress.js';
import { noteDailyTry, today, type Daily } from '../../src/puzzles/streaks.js';
import { DEFAULT_RULES, parseRuleset, RULESET_IDS } from '../../src/rules/index.js';
import { defaultsOf } from '../../src/servers/defaults.js';
import { SHOW_ME, tryMoves, type Try, type Verdict } from '../../src/study/exercise.js';
import { analysePositionItem } from '../analysis/controls.js';
import { rulesOption } from '../shared/options.js';
import { showToChannel } from '../shared/show.js';
import { exerciseFinder, movesIn, tryView } from '../study/exercise.js';
import { item, replayOf } from '../study/page.js';
import {
  anotherPuzzleControl,
  dailyPuzzleControl,
  newPuzzleControl,
  puzzleMoveControl,
  puzzleReplayControl,
  puzzleShowControl,
  puzzleSolutionControl,
} from './controls.js';
import { posterView } from './poster.js';
import { dailyLines, puzzleTitle, verdictLine } from './words.js';

type PuzzleArgs = { puzzle: number; from: string; moves: string; move?: string };

/** 0 unless it is a daily puzzle. */
function dayOf(from: string): number {
  return Number(from) || 0;
}

/** The kinds that a puzzle's menu offers, under its own rules. */
function otherKinds({ position: { rules } }: Puzzle, t: Translate): MenuItem[] {
  const kinds = [
    ...DIFFICULTIES.map((word) => ({
      word,
      label: t('button-puzzle', { difficulty: t(`difficulty-${word}`) }),
    })),
    ...PUZZLE_GOALS.map((word) => ({ word, label: t(`button-puzzle-${word}`) })),
    ...IDEAS.map((word) => ({ word, label: t('puzzle-theme', { themes: t(`theme-${word}`) }) })),
  ];
  return kinds
    .filter(({ word }) => puzzlesLike([rules, word]).length > 0)
    .map(({ word, label }) => item(label, anotherPuzzleControl({ kind: `${rules}+${word}` })));
}

/** Records a try for the player's rating and streak, and for the server's post. */
async function record(
  { deps, person, place }: Context,
  puzzle: Puzzle,
  day: number,
  { verdict, shown }: Try<Verdict>,
): Promise<{ rated?: RatedTry; daily?: Daily }> {
  const state = shown ? 'failed' : verdict?.state;
  const rated = await noteTry(deps, person.userId, puzzle, state === 'going' ? undefined : state);
  const daily = day > 0 ? await noteDailyTry(deps, person.userId, day, state === 'solved') : undefined;
  if (state === 'solved' && daily?.streak && place.guildId)
    await noteSolver(deps, place.guildId, day, person);
  return { rated, daily };
}

async function showPuzzle(context: Context, args: PuzzleArgs): Handled {
  const { t } = context;
  const puzzle = puzzleById(args.puzzle);
  if (!puzzle) return { reason: 'puzzle-gone' };
  const here = { puzzle: puzzle.id, from: args.from };
  const day = dayOf(args.from);
  const tried = await tryMoves(puzzleExercise(puzzle), movesIn(args));
  const { rated, daily } = await record(context, puzzle, day, tried);
  const state = tried.verdict?.state;
  // A daily puzzle that still counts keeps its secret, or a streak would mean nothing.
  const mayBeShown = state === 'failed' ? !daily?.streak : state === 'going' && Boolean(tried.shown);
  const another = anotherPuzzleControl({ kind: /^\d/.test(args.from) ? undefined : args.from });
  return inPrivate(
    await tryView(context, tried, {
      kind: 'puzzle',
      targetOf: (moves) => puzzleMoveControl({ ...here, ...moves }),
      heading: puzzleTitle(puzzle, daily?.when === 'today' ? 'today' : day, t),
      lines: [
        !tried.viewer.pending && verdictLine(puzzle, tried, t),
        state === 'solved' &&
          `-# ${t('puzzle-theme', { themes: puzzle.themes.map((idea) => t(`theme-${idea}`)).join(' · ') })}`,
        rated &&
          `-# ${t('puzzle-rating', { rating: String(rated.rating), change: rated.change.toLocaleString(t.language, { signDisplay: 'always' }) })}`,
        ...(daily ? dailyLines(day, daily, t) : []),
      ],
      scene: { bottom: puzzle.position.toMove },
      buttons: [
        mayBeShown &&
          button(t('button-solution'), puzzleSolutionControl({ ...here, moves: tried.kept.join() })),
        state === 'solved' && button(t('button-another'), another, 'success'),
      ],
      menu: [
        state !== 'solved' && item(t('button-another'), another),
        state && item(t('button-replay'), puzzleReplayControl({ ...here, moves: movesIn(args).join() })),
        state === 'solved' && analysePositionItem(puzzle.position, t),
        item(t('button-show'), puzzleShowControl(here)),
        daily?.when !== 'today' && item(t('menu-daily-puzzle'), dailyPuzzleControl({})),
        ...otherKinds(puzzle, t),
      ],
    }),
  );
}

function openDaily(context: Context): Handled {
  const day = today(context.deps);
  return showPuzzle(context, { puzzle: dailyPuzzle(day).id, from: String(day), moves: '' });
}

/** A kind that names no rules gets the server's, if they have such puzzles. */
async function openKind(context: Context, words: readonly string[]): Handled {
  const { deps, person, place } = context;
  const { rules } = await defaultsOf(deps, place.guildId);
  const hasRules = words.some((word) => parseRuleset(word));
  const kind = hasRules
    ? words
    : [puzzlesLike([rules, ...words]).length > 0 ? rules : DEFAULT_RULES, ...words];
  const puzzle = await puzzleFor(deps, person.userId, kind);
  return puzzle
    ? showPuzzle(context, { puzzle: puzzle.id, from: kind.join('+'), moves: '' })
    : { reason: 'puzzle-none' };
}

async function tryAt(args: PuzzleArgs): Promise<Try<Verdict> | undefined> {
  const puzzle = puzzleById(args.puzzle);
  return puzzle && tryMoves(puzzleExercise(puzzle), movesIn(args));
}

export const findPuzzle = exerciseFinder<PuzzleArgs>(
  puzzleMoveControl,
  async (_asker, args) => (await tryAt(args))?.viewer,
);

const KIND_OPTIONS: readonly Option[] = [
  { name: 'difficulty', type: 'string', choices: DIFFICULTIES },
  { name: 'goal', type: 'string', choices: PUZZLE_GOALS },
  { name: 'theme', type: 'string', choices: IDEAS },
  { ...rulesOption, choices: RULESET_IDS.filter((rules) => rules !== 'kujifunza') },
];

export const puzzle: Command = {
  path: 'mraha puzzle',
  options: KIND_OPTIONS,
  run(context, options) {
    const words = KIND_OPTIONS.flatMap(({ name }) => options.getString(name) ?? []);
    return words.length > 0 ? openKind(context, words) : openDaily(context);
  },
  controls: [
    on(dailyPuzzleControl, openDaily),
    on(anotherPuzzleControl, (context, { kind }) => openKind(context, kind?.split('+') ?? [])),
    on(newPuzzleControl, (context, { goal, difficulty }) => openKind(context, [goal, difficulty])),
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
    on(puzzleShowControl, async (context, { puzzle: id, from }) => {
      const puzzle = puzzleById(id);
      return puzzle
        ? showToChannel(context, posterView(puzzle, dayOf(from), context.t))
        : { reason: 'puzzle-gone' };
    }),
  ],
};
