import { writeMove, type Game, type Move, type MoveRefusal } from '../rules/index.js';
import { gameOf, play, playAll, type Viewer } from './viewer.js';

/** A viewer with a judge: a lesson, a puzzle, or a mistake that is tried again. */

export interface Verdict {
  readonly state: 'going' | 'solved' | 'failed';
  /** The opponent's answer, which is played at once. */
  readonly reply?: Move | null;
}

export interface Exercise<Judged extends Verdict> {
  readonly start: Viewer;
  /** Judges the game's last turn, which is the solver's. The same turn must always get the same reply. */
  readonly judge: (game: Game) => Judged | Promise<Judged>;
  /** The turn to play now, for a solver who asks to be shown. */
  readonly solution?: (game: Game) => string;
}

/** How an exercise stands after the solver's latest move. */
export interface Try<Judged extends Verdict> {
  readonly viewer: Viewer;
  /** The solver's turns that were right. The next move follows these, so a wrong turn is tried again. */
  readonly kept: readonly string[];
  /** There is no verdict before the first turn, or at a question. */
  readonly verdict?: Judged;
  /** Whether the solver was shown the latest turn or an earlier one. */
  readonly shown?: 'latest' | 'earlier';
  /** Why the latest move was not played. */
  readonly refused?: MoveRefusal;
}

/** Stands for a move where the solver asked to be shown the solution. */
export const SHOW_ME = '?';

async function advance<Judged extends Verdict>(
  { judge, solution }: Exercise<Judged>,
  { viewer, kept, shown: shownBefore }: Try<Judged>,
  move: string,
): Promise<Try<Judged>> {
  const shown = move === SHOW_ME ? 'latest' : shownBefore && 'earlier';
  const played = play(viewer, move === SHOW_ME && solution ? solution(gameOf(viewer)) : move);
  if (!played.ok) return { viewer, kept, shown, refused: played.refusal };
  if (played.value.pending) return { viewer: played.value, kept, shown };
  const verdict = await judge(gameOf(played.value));
  return {
    viewer: playAll(played.value, verdict.reply ? [writeMove(verdict.reply)] : []),
    kept: verdict.state === 'failed' ? kept : [...kept, move],
    verdict,
    shown,
  };
}

export function isOpen({ verdict }: Try<Verdict>): boolean {
  return !verdict || verdict.state === 'going';
}

/** Plays the solver's moves against the judge. Buttons carry those moves, so a try is stored nowhere. */
export async function tryMoves<Judged extends Verdict>(
  exercise: Exercise<Judged>,
  moves: readonly string[],
): Promise<Try<Judged>> {
  let tried: Try<Judged> = { viewer: exercise.start, kept: [] };
  for (const move of moves) if (isOpen(tried)) tried = await advance(exercise, tried, move);
  return tried;
}
