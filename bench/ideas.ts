import { describeMatch, playerOf, playMatch, type Player } from '../harness/match.js';
import { favours, THIN_ROW } from '../src/computer/ideas.js';
import { factOf, IDEAS, winningTurn, type Idea } from '../src/computer/index.js';
import { SEED } from '../src/computer/scores.js';
import { search } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import {
  applyTurn,
  backRow,
  beginsWith,
  currentPosition,
  legalTurns,
  occupiedFrontPits,
  opponent,
  seedsIn,
  type Position,
  type Side,
  type Turn,
} from '../src/rules/index.js';
import { readOptions } from './options.js';

/**
 * Whether an idea wins games. Rung 2 takes the most seeds and looks no further. Here it is taught one idea,
 * so that it chooses only among the turns that the idea does not count worse than another, and plays its
 * untaught self. The ideas that were turned down are measured in the same way. No clock is read.
 *
 *     node dist/bench/ideas.js [--rules comoros] [--games 1000] [--seed 1]
 */

/** The turns that an idea leaves to choose among. */
type Advice = (position: Position, turns: readonly Turn[]) => readonly Turn[];

function following(idea: Idea): Advice {
  return (position, turns) => {
    const facts = turns.map((turn) => factOf(idea, position, turn));
    return turns.filter((_, index) => !facts.some((fact) => favours(idea, fact, facts[index]!)));
  };
}

function seeking(worth: (after: Position, mover: Side) => number): Advice {
  return (position, turns) => {
    const worths = turns.map((turn) => worth(applyTurn(position, turn), position.toMove));
    return turns.filter((_, index) => worths[index] === Math.max(...worths));
  };
}

/** Seeds are stored for fikiri during so many last placements. */
const STORING_TURNS = 8;

const TURNED_DOWN: Readonly<Record<string, Advice>> = {
  'storing seeds in the back row for fikiri': seeking((after, mover) =>
    after.reserves[mover] > 0 && after.reserves[mover] <= STORING_TURNS
      ? backRow(mover).reduce((sum, pit) => sum + seedsIn(after, pit), 0)
      : 0,
  ),
  'spending the queen': seeking((after, mover) => (after.queens[mover] ? 0 : 1)),
  'taking the queen': seeking((after, mover) => (after.queens[opponent(mover)] ? 0 : 1)),
  "thinning the opponent's front row": seeking(
    (after, mover) => -Math.min(THIN_ROW + 1, occupiedFrontPits(after, opponent(mover)).length),
  ),
};

function taught(advice: Advice): Player {
  return (game, random) => {
    const position = currentPosition(game);
    const win = winningTurn(position, 1);
    if (win) return win;
    const advised = advice(position, legalTurns(position));
    const among = (turn: Turn): boolean => advised.some((each) => beginsWith(turn, each));
    const bias = (): number => 2 * SEED * random();
    return search(situationOf(game), { weights: null, uniform: true, depth: 1, among, bias }).line[0]!;
  };
}

const match = readOptions({ games: 1000 });
const advices = { ...Object.fromEntries(IDEAS.map((idea) => [idea, following(idea)])), ...TURNED_DOWN };

for (const [name, advice] of Object.entries(advices)) {
  console.log(`${name}: ${describeMatch(playMatch(taught(advice), playerOf({ rung: 2 }, Infinity), match))}`);
}
