import { DIFFICULTIES, SAFE_TURNS, type Puzzle } from '../../src/computer/index.js';
import { button, buttonRows, type Row } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import { instruction } from '../../src/language/moves.js';
import type { Translate } from '../../src/language/translate.js';
import { tellTurn } from '../../src/language/turns.js';
import type { PuzzleTry } from '../../src/puzzles/exercise.js';
import type { Daily } from '../../src/puzzles/streaks.js';
import { opponent } from '../../src/rules/index.js';
import { analysePositionButton } from '../analysis/buttons.js';
import {
  newPuzzleControl,
  puzzleMoveControl,
  puzzleReplayControl,
  puzzleShowControl,
  puzzleSolutionControl,
} from '../coach/controls.js';
import { boardResult } from '../games/messages/ending.js';
import { moveRows, nextMoves } from '../shared/move-buttons.js';
import { showButton } from '../shared/show-button.js';
import { dailyLines, puzzleTask, puzzleTitle } from './words.js';

/** All that a puzzle's buttons carry. */
export interface Sitting {
  readonly puzzle: Puzzle;
  /** The day whose daily puzzle this is; 0 for one asked for besides. */
  readonly day: number;
  /** The solver's moves so far, as written. */
  readonly moves: readonly string[];
}

function standing(
  puzzle: Puzzle,
  { state, position, turnsLeft, traces, shown }: PuzzleTry,
  t: Translate,
): string[] {
  const { goal } = puzzle;
  switch (state) {
    case 'asking':
      return [`**${instruction(position, traces[0]!.move, t)}**`];
    case 'solved':
      return [
        [
          t(shown ? 'puzzle-shown' : 'puzzle-solved'),
          goal === 'defend' && t('puzzle-held', { turns: SAFE_TURNS }),
        ]
          .filter(Boolean)
          .join(' '),
      ];
    case 'failed':
      return [
        t(`puzzle-failed-${goal}`, { turns: turnsLeft, side: t(`side-${opponent(puzzle.position.toMove)}`) }),
      ];
    case 'going': {
      const going = t(shown === 'latest' ? 'puzzle-going-shown' : 'puzzle-going', { turns: turnsLeft });
      return [traces.length === 0 ? puzzleTask(puzzle, t) : going, `-# ${instruction(position, null, t)}`];
    }
  }
}

/** More of the same goal, and one of the other. */
function newPuzzleRows({ goal, difficulty }: Puzzle, t: Translate): Row[] {
  const other = goal === 'win' ? 'defend' : 'win';
  return buttonRows([
    ...DIFFICULTIES.map((level) =>
      button(
        t('button-puzzle', { difficulty: t(`difficulty-${level}`) }),
        newPuzzleControl({ difficulty: level, goal }),
      ),
    ),
    button(t(`button-puzzle-${other}`), newPuzzleControl({ difficulty, goal: other })),
  ]);
}

function rowsOf(
  { puzzle, day, moves }: Sitting,
  tried: PuzzleTry,
  daily: Daily | undefined,
  t: Translate,
): Row[] {
  const { state, position, traces } = tried;
  const before = { puzzle: puzzle.id, day, moves: moves.slice(0, -1).join() };
  const all = { ...before, moves: moves.join() };
  const replay = button(t('button-replay'), puzzleReplayControl(all));
  const show = showButton(puzzleShowControl(all), t);
  switch (state) {
    case 'asking':
      return moveRows(
        position,
        nextMoves(position, traces[0]!.move),
        (move) => puzzleMoveControl({ ...before, move }),
        t,
      );
    case 'going':
      return [
        ...moveRows(position, nextMoves(position, null), (move) => puzzleMoveControl({ ...all, move }), t),
        ...buttonRows([
          moves.length === 0 ? show : replay,
          tried.shown !== null && button(t('button-solution'), puzzleSolutionControl(all)),
        ]),
      ];
    case 'failed':
      return [
        ...buttonRows([
          button(t('button-try-again'), puzzleMoveControl(before), 'primary'),
          replay,
          // One that still counts keeps its secret, or a streak would mean nothing.
          !daily?.streak && button(t('button-solution'), puzzleSolutionControl(before)),
        ]),
        ...newPuzzleRows(puzzle, t),
      ];
    case 'solved':
      return [
        ...buttonRows([replay, analysePositionButton(puzzle.position, t), show]),
        ...newPuzzleRows(puzzle, t),
      ];
  }
}

/** `daily` is given for a daily puzzle alone. */
export function puzzleView(
  sitting: Sitting,
  tried: PuzzleTry,
  daily: Daily | undefined,
  t: Translate,
): MessageView {
  const { puzzle, day } = sitting;
  const trace = tried.traces.at(-1);
  return {
    lines: [
      puzzleTitle(puzzle, daily?.when === 'today' ? 'today' : day, t),
      ...tried.traces.map((played) => tellTurn(played, t)),
      ...standing(puzzle, tried, t),
      ...(daily ? dailyLines(day, daily, t) : []),
    ],
    scene: {
      position: trace?.after ?? puzzle.position,
      bottom: puzzle.position.toMove,
      trace,
      result: trace && boardResult(trace),
      ...(tried.state === 'solved' &&
        puzzle.goal === 'defend' && { playable: [], caption: t('puzzle-caption-held') }),
      ...(tried.state === 'failed' && { playable: [], caption: t('learn-caption-missed') }),
    },
    rows: rowsOf(sitting, tried, daily, t),
  };
}
