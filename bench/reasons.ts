import { playerOf, playOut, randomOpening } from '../harness/match.js';
import { findHint } from '../src/computer/hint.js';
import {
  chancesOf,
  ideaMissed,
  IDEAS,
  isMistake,
  reviewLastPosition,
  RUNGS,
  winningChances,
  type Idea,
  type ReviewedPosition,
} from '../src/computer/index.js';
import { appraise } from '../src/computer/review.js';
import { situationOf } from '../src/computer/situation.js';
import { seededRandom } from '../src/random.js';
import {
  addTurn,
  beginsWith,
  bySide,
  currentPosition,
  gameAfter,
  legalTurns,
  writeMove,
  type Game,
  type Turn,
} from '../src/rules/index.js';
import { readOptions } from './options.js';

/**
 * How often hints and reviews name an idea in even positions, and whether a longer search agrees that the turn
 * called worse is worse. The games are those of `--rung` against itself. No clock is read.
 *
 *     node dist/bench/reasons.js [--rules comoros] [--rung 2] [--games 40] [--nodes 200000] [--seed 1]
 */

const EVEN = { least: 35, most: 65 };
/** A quick search passes over the positions that are far from even. */
const GLANCE_NODES = 3000;
const CHECK_FACTOR = 2;

const { rules, rung, games, nodes, seed } = readOptions({ rung: 2, games: 40, nodes: 200_000 });
const random = seededRandom(seed);
const players = bySide(() => playerOf({ rung: RUNGS[rung - 1]! }, Infinity));
const hints: (Idea | 'none')[] = [];
const mistakes: (Idea | 'none')[] = [];
let upheld = 0;

function isEven(chances: number, slack = 0): boolean {
  return chances >= EVEN.least - slack && chances <= EVEN.most + slack;
}

function reviewAfter(game: Game, turn: Turn, effort: number): ReviewedPosition {
  const next = addTurn(game, turn);
  return reviewLastPosition(next, appraise(situationOf(next), null, effort));
}

function study(game: Game, played: Turn): void {
  const [situation, position] = [situationOf(game), currentPosition(game)];
  const side = position.toMove;
  if (legalTurns(position).length === 1) return;
  if (!isEven(100 * winningChances(appraise(situation, null, GLANCE_NODES).score, position), 10)) return;
  const { chances, idea, line } = findHint(situation, null, (visited) => visited >= nodes);
  if (!isEven(chances)) return;
  hints.push(idea?.idea ?? 'none');
  const worth = (turn: Turn): number => chancesOf(side, reviewAfter(game, turn, CHECK_FACTOR * nodes));
  if (idea && worth(idea.better.turn) > worth(idea.worse.turn)) upheld++;

  const before = {
    chances: side === 'south' ? chances : 100 - chances,
    forcedWin: null,
    line: line.map(writeMove),
  };
  const judged = {
    index: 0,
    side,
    played: writeMove(played),
    before,
    after: reviewAfter(game, played, nodes),
  };
  if (!beginsWith(played, line[0]!) && isMistake(judged))
    mistakes.push(ideaMissed(position, judged)?.idea ?? 'none');
}

function named(ideas: readonly (Idea | 'none')[]): string {
  const count = (name: string): number => ideas.filter((each) => each === name).length;
  const each = IDEAS.map((idea) => `${idea} ${count(idea)}`).join(', ');
  return `${ideas.length - count('none')} of ${ideas.length} name an idea (${each})`;
}

for (let count = 0; count < games; count++) {
  const game = playOut(randomOpening(rules, random), players, random);
  game.turns.forEach((turn, index) => study(gameAfter(game, index), turn));
}
console.log(`hints: ${named(hints)}; a longer search agrees with ${upheld}`);
console.log(`mistakes: ${named(mistakes)}`);
