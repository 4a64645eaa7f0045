import { longestDefence, lossAfter, winningTurn, winsWithin, type Puzzle } from '../computer/index.js';
import { legalTurns, readMove, traceMove, writeMove, type Position, type Trace } from '../rules/index.js';

/** How a try at a puzzle stands after the solver's latest move. */
export interface PuzzleTry {
  readonly state: 'going' | 'asking' | 'solved' | 'failed';
  /** Where the solver moves next: while `asking`, the position before the unfinished turn. */
  readonly position: Position;
  /** The turns that the solver has left to win in; or, after a failed defence, that the opponent still needs. */
  readonly turnsLeft: number;
  /** The solver's latest move, then the computer's reply if there was one. */
  readonly traces: readonly Trace[];
  /** Whether the solver was shown the latest move or an earlier one. */
  readonly shown: 'latest' | 'earlier' | null;
}

/** Stands for a move where the solver asked to be shown it. */
export const SHOW_ME = '?';

type Outcome = Pick<PuzzleTry, 'state' | 'turnsLeft' | 'traces'>;

function attack(own: Trace, turnsLeft: number): Outcome {
  const wins = winsWithin(own.before, own.move, turnsLeft);
  const defence = wins || turnsLeft > 1 ? longestDefence(own.after, turnsLeft - 1) : null;
  const traces = defence ? [own, traceMove(own.after, defence)] : [own];
  return { state: wins ? (defence ? 'going' : 'solved') : 'failed', turnsLeft: turnsLeft - 1, traces };
}

function defend(own: Trace, turns: number): Outcome {
  const punishment = winningTurn(own.after, turns);
  if (!punishment) return { state: 'solved', turnsLeft: 0, traces: [own] };
  const turnsLeft = lossAfter(own.before, own.move, turns) - 1;
  return { state: 'failed', turnsLeft, traces: [own, traceMove(own.after, punishment)] };
}

function answer({ goal }: Puzzle, { position, turnsLeft }: PuzzleTry): string {
  return writeMove(
    goal === 'win'
      ? winningTurn(position, turnsLeft)!
      : legalTurns(position).find((turn) => lossAfter(position, turn, turnsLeft) > turnsLeft)!,
  );
}

function advance(puzzle: Puzzle, sofar: PuzzleTry, text: string): PuzzleTry | undefined {
  const { position, turnsLeft } = sofar;
  const move = readMove(position, text === SHOW_ME ? answer(puzzle, sofar) : text);
  if (!move.ok) return undefined;
  const shown = text === SHOW_ME ? 'latest' : sofar.shown && 'earlier';
  const own = traceMove(position, move.value);
  if (own.question) return { state: 'asking', position, turnsLeft, traces: [own], shown };

  const outcome = (puzzle.goal === 'win' ? attack : defend)(own, turnsLeft);
  return { ...outcome, position: outcome.traces.at(-1)!.after, shown };
}

/**
 * Plays the solver's moves against the best replies. Those are always the same, so the moves alone say
 * where a try stands. Undefined if they do not fit the puzzle.
 */
export function tryPuzzle(puzzle: Puzzle, moves: readonly string[]): PuzzleTry | undefined {
  return moves.reduce<PuzzleTry | undefined>(
    (sofar, move) => (sofar?.state === 'going' ? advance(puzzle, sofar, move) : undefined),
    { state: 'going', position: puzzle.position, turnsLeft: puzzle.turns, traces: [], shown: null },
  );
}
