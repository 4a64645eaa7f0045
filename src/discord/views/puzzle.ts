import { DIFFICULTIES, type Puzzle } from '../../computer/index.js';
import type { Translate } from '../../language/translate.js';
import type { PuzzleTry } from '../../learning/puzzle-try.js';
import { startOfDay, type Streak } from '../../sessions/progress.js';
import {
  newPuzzleControl,
  puzzleMoveControl,
  puzzleReplayControl,
  puzzleSolutionControl,
} from '../controls/coach.js';
import { button, buttonRows, type Row } from './components.js';
import type { MessageView } from './message.js';
import { boardResult } from './ending.js';
import { instruction, moveRows, nextMoves } from './moves.js';
import { storyLine } from './narration.js';
import { relativeTime } from './words.js';

/** All that a puzzle's buttons carry. */
export interface Sitting {
  readonly puzzle: Puzzle;
  /** The day whose daily puzzle this is; 0 for one asked for besides. */
  readonly day: number;
  /** The solver's moves so far, as written. */
  readonly moves: readonly string[];
}

function standing({ state, position, turnsLeft, traces }: PuzzleTry, t: Translate): string[] {
  if (state === 'asking') return [`**${instruction(position, traces[0]!.move, t)}**`];
  if (state === 'solved') return [t('puzzle-solved')];
  if (state === 'failed') return [t('puzzle-failed', { turns: turnsLeft })];
  const task = t(traces.length === 0 ? 'puzzle-task' : 'puzzle-going', {
    side: t(`side-${position.toMove}`),
    turns: turnsLeft,
  });
  return [task, `-# ${instruction(position, null, t)}`];
}

function controls(
  { puzzle, day, moves }: Sitting,
  { state, position, traces }: PuzzleTry,
  t: Translate,
): Row[] {
  const before = { puzzle: puzzle.id, day, moves: moves.slice(0, -1).join() };
  const all = { ...before, moves: moves.join() };
  const replay = moves.length > 0 && button(t('button-replay'), puzzleReplayControl(all));
  if (state === 'asking')
    return moveRows(
      position,
      nextMoves(position, traces[0]!.move),
      (move) => puzzleMoveControl({ ...before, move }),
      t,
    );
  if (state === 'going') {
    return [
      ...moveRows(position, nextMoves(position, null), (move) => puzzleMoveControl({ ...all, move }), t),
      ...buttonRows([replay]),
    ];
  }
  const failed = state === 'failed';
  return [
    ...buttonRows([
      failed && button(t('button-try-again'), puzzleMoveControl(before), 'primary'),
      replay,
      // The daily one keeps its secret, or a streak would mean nothing.
      failed && day === 0 && button(t('button-solution'), puzzleSolutionControl(before)),
    ]),
    ...buttonRows(
      DIFFICULTIES.map((level) =>
        button(
          t('button-puzzle', { difficulty: t(`difficulty-${level}`) }),
          newPuzzleControl({ difficulty: level }),
        ),
      ),
    ),
  ];
}

/** `streak` is given for today's puzzle alone. */
export function puzzleView(
  sitting: Sitting,
  tried: PuzzleTry,
  streak: Streak | undefined,
  t: Translate,
): MessageView {
  const { puzzle, day } = sitting;
  const bottom = puzzle.position.toMove;
  const trace = tried.traces.at(-1);
  const next = relativeTime(startOfDay(day + 1));
  return {
    lines: [
      t(day ? 'puzzle-daily-title' : 'puzzle-title', {
        number: String(puzzle.id),
        difficulty: t(`difficulty-${puzzle.difficulty}`),
      }),
      ...tried.traces.map((played, index) =>
        t(index === 0 ? 'puzzle-solver' : 'puzzle-defender', { story: storyLine(played, t) }),
      ),
      ...standing(tried, t),
      streak &&
        (streak.solvedToday || streak.days > 0) &&
        t(streak.solvedToday ? 'puzzle-streak-kept' : 'puzzle-streak', {
          days: streak.days,
          best: streak.best,
          next,
        }),
    ],
    scene: {
      position: trace?.after ?? puzzle.position,
      bottom,
      trace,
      result: trace && boardResult(trace),
      ...(tried.state === 'failed' && { playable: [], caption: t('learn-caption-missed') }),
    },
    rows: controls(sitting, tried, t),
  };
}
