import { longestDefence, lossAfter, winningTurn, winsWithin, type Puzzle } from '../computer/index.js';
import {
  applyTurn,
  currentPosition,
  legalTurns,
  newGame,
  writeMove,
  type Game,
  type Position,
  type Turn,
} from '../rules/index.js';
import type { Exercise, Verdict } from '../study/exercise.js';
import { viewerOf } from '../study/viewer.js';

export interface PuzzleVerdict extends Verdict {
  /** The turns that the solver has left to win in; or, after a failed defence, that the opponent still needs. */
  readonly turnsLeft: number;
}

function judgeAttack(before: Position, turn: Turn, turnsLeft: number): PuzzleVerdict {
  const wins = winsWithin(before, turn, turnsLeft);
  const reply = wins || turnsLeft > 1 ? longestDefence(applyTurn(before, turn), turnsLeft - 1) : null;
  return { state: wins ? (reply ? 'going' : 'solved') : 'failed', reply, turnsLeft: turnsLeft - 1 };
}

function judgeDefence(before: Position, turn: Turn, turns: number): PuzzleVerdict {
  const reply = winningTurn(applyTurn(before, turn), turns);
  return reply
    ? { state: 'failed', reply, turnsLeft: lossAfter(before, turn, turns) - 1 }
    : { state: 'solved', turnsLeft: 0 };
}

/** The solver plays against the best replies. Any turn that still reaches the goal is accepted. */
export function puzzleExercise({ position, goal, turns }: Puzzle): Exercise<PuzzleVerdict> {
  const turnsLeftIn = (game: Game): number => turns - Math.floor(game.turns.length / 2);
  return {
    start: viewerOf(newGame(position)),
    judge: (game) =>
      (goal === 'win' ? judgeAttack : judgeDefence)(
        game.positions.at(-2)!,
        game.turns.at(-1)!,
        turnsLeftIn(game),
      ),
    solution: (game) =>
      writeMove(
        goal === 'win'
          ? winningTurn(currentPosition(game), turnsLeftIn(game))!
          : legalTurns(position).find((turn) => lossAfter(position, turn, turns) > turns)!,
      ),
  };
}
