import { longestDefence, winsWithin, type Puzzle } from '../computer/index.js';
import { readMove, traceMove, type Position, type Trace } from '../rules/index.js';

/** How a try at a puzzle stands after the solver's latest move. */
export interface PuzzleTry {
  readonly state: 'going' | 'asking' | 'solved' | 'failed';
  /** Where the solver moves next: while `asking`, the position before the unfinished turn. */
  readonly position: Position;
  readonly turnsLeft: number;
  /** The solver's latest move, then the computer's defence if there was one. */
  readonly traces: readonly Trace[];
}

function advance({ position, turnsLeft }: PuzzleTry, text: string): PuzzleTry | undefined {
  const move = readMove(position, text);
  if (!move.ok) return undefined;
  const own = traceMove(position, move.value);
  if (own.question) return { state: 'asking', position, turnsLeft, traces: [own] };

  const wins = winsWithin(position, move.value, turnsLeft);
  const defence = wins || turnsLeft > 1 ? longestDefence(own.after, turnsLeft - 1) : null;
  const traces = defence ? [own, traceMove(own.after, defence)] : [own];
  const state = wins ? (defence ? 'going' : 'solved') : 'failed';
  return { state, position: traces.at(-1)!.after, turnsLeft: turnsLeft - 1, traces };
}

/**
 * Plays the solver's moves against the longest defence. That is always the same, so the moves alone say
 * where a try stands, and nothing is stored. Undefined if they do not fit the puzzle.
 */
export function tryPuzzle({ position, winIn }: Puzzle, moves: readonly string[]): PuzzleTry | undefined {
  return moves.reduce<PuzzleTry | undefined>(
    (sofar, move) => (sofar?.state === 'going' ? advance(sofar, move) : undefined),
    { state: 'going', position, turnsLeft: winIn, traces: [] },
  );
}
