/**
 * How many of the mistakes that reviews show stand up when both turns are searched far longer. Nothing here
 * reads a clock, so a seed always gives the same figures.
 *
 *     node dist/bench/reviews.js [--rules comoros] [--games 10] [--nodes 2000000] [--seed 1]
 */
import { playerAt, playOut, randomOpening } from '../harness/match.js';
import { chancesOf, isMistake, reviewLastPosition, worstMistakes } from '../src/computer/index.js';
import { appraise, reviewGame, type ReviewedPosition } from '../src/computer/review.js';
import { situationOf } from '../src/computer/situation.js';
import { seededRandom } from '../src/random.js';
import {
  addTurn,
  currentPosition,
  gameAfter,
  legalTurns,
  SIDES,
  writeMove,
  type Game,
} from '../src/rules/index.js';
import { readOptions } from './options.js';

const { rules, games, nodes, seed } = readOptions({ games: 10, nodes: 2_000_000 });
const random = seededRandom(seed);
const tally = { shown: 0, worse: 0, mistakes: 0 };

function closeLook(before: Game, written: string): ReviewedPosition {
  const turn = legalTurns(currentPosition(before)).find((turn) => writeMove(turn) === written)!;
  const game = addTurn(before, turn);
  return reviewLastPosition(game, appraise(situationOf(game), null, nodes));
}

for (let played = 0; played < games; played++) {
  const game = playOut(randomOpening(rules, random), { south: playerAt(4), north: playerAt(4) }, random);
  const review = await reviewGame(game, (...job) => Promise.resolve(appraise(...job)));
  for (const mistake of SIDES.flatMap((side) => worstMistakes(game, review, side))) {
    const sofar = gameAfter(game, mistake.index);
    const [before, after] = [closeLook(sofar, mistake.before.line[0]!), closeLook(sofar, mistake.played)];
    tally.shown++;
    if (chancesOf(mistake.side, after) < chancesOf(mistake.side, before)) tally.worse++;
    if (isMistake({ ...mistake, before, after })) tally.mistakes++;
  }
}
console.log(
  `of ${tally.shown} mistakes shown, ${tally.worse} are still worse than the better turn, ${tally.mistakes} by enough to be mistakes`,
);
