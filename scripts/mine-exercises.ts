/**
 * Mines three exercises for each idea from self-play, and writes assets/exercises.json.
 *
 *     node dist/scripts/mine-exercises.js [--seed 1]
 */
import { writeFileSync } from 'node:fs';
import { readOptions } from '../bench/options.js';
import { playerOf, playOut, randomOpening } from '../harness/match.js';
import { sowingsIn } from '../harness/puzzles.js';
import { EXERCISE_MARGIN } from '../src/computer/exercises.js';
import { contrastBy, IDEAS, TURNS_EXPLAINED, winningChances, type Idea } from '../src/computer/index.js';
import { sureGain, turnsNeeded } from '../src/computer/proof.js';
import { searchLines } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import { packageFile } from '../src/package-files.js';
import { seededRandom } from '../src/random.js';
import {
  beginsWith,
  bySide,
  isFikiri,
  legalTurns,
  newGame,
  writeMove,
  writePosition,
  type Position,
  type Turn,
} from '../src/rules/index.js';

/** How many turns each of an idea's exercises offers to choose from. */
const CHOICES = [2, 3, 4];
/** A learner has to sow every turn in their head. */
const MOST_SOWINGS = 3;
const JUDGING_NODES = 200_000;
/** The answer must leave a game worth playing, and every other turn must be a clear mistake. */
const LEAST_CHANCES = 0.4;
const LEAST_GAP = 0.15;

const random = seededRandom(readOptions({}).seed);

function isEasyToSow(position: Position, line: readonly Turn[]): boolean {
  const { positions, turns } = newGame(position, line);
  return turns.every((turn, index) => sowingsIn(positions[index]!, turn) <= MOST_SOWINGS);
}

function teaches(idea: Idea, position: Position, answer: Turn, wrong: Turn): boolean {
  const contrast = contrastBy(idea, position, [answer], [wrong]);
  if (!contrast) return false;
  // A captured queen is sown for a long time, and a learner need only see that she falls.
  const facts = idea === 'queen' ? [] : [contrast.better, contrast.worse];
  return facts.every(({ turn, sequel }) => isEasyToSow(position, [turn, ...sequel]));
}

function searchAgrees(position: Position, answer: Turn): boolean {
  const plan = {
    weights: tunedWeights(position.rules),
    shouldStop: (nodes: number) => nodes >= JUDGING_NODES,
  };
  const [best, next] = searchLines(situationOf(newGame(position)), plan, 2);
  const [chances, nextChances] = [
    winningChances(best!.score, position),
    winningChances(next!.score, position),
  ];
  return beginsWith(best!.line[0]!, answer) && chances >= LEAST_CHANCES && chances - nextChances >= LEAST_GAP;
}

/** The turn that is sure of clearly more seeds than any other, in a position simple enough for a lesson. */
function provedAnswer(position: Position): Turn | undefined {
  const turns = legalTurns(position);
  if (position.toMove !== 'south' || isFikiri(position) || !CHOICES.includes(turns.length)) return undefined;
  if (turns.some((turn) => turn.choices.length > 0 || !isEasyToSow(position, [turn]))) return undefined;
  if (turnsNeeded(position, 1) === 1) return undefined;
  const gains = turns.map((turn) => sureGain(position, turn, TURNS_EXPLAINED));
  return turns.find((_, index) =>
    gains.every((gain, other) => other === index || gains[index]! - gain >= EXERCISE_MARGIN),
  );
}

const found = new Map(IDEAS.map((idea) => [idea, new Map<number, { position: string; answer: string }>()]));

/** A position serves one idea only, and an idea takes one position for each number of choices. */
function consider(position: Position): void {
  const answer = provedAnswer(position);
  if (!answer) return;
  const wrong = legalTurns(position).filter((turn) => !beginsWith(turn, answer));
  const choices = wrong.length + 1;
  const idea = IDEAS.find(
    (each) => !found.get(each)!.has(choices) && wrong.every((turn) => teaches(each, position, answer, turn)),
  );
  if (!idea || !searchAgrees(position, answer)) return;
  found.get(idea)!.set(choices, { position: writePosition(position), answer: writeMove(answer) });
  console.log(`${idea}, ${choices} choices`);
}

const players = bySide(() => playerOf({ rung: 3 }, Infinity));
while ([...found.values()].some(({ size }) => size < CHOICES.length)) {
  playOut(randomOpening('comoros', random), players, random).positions.forEach(consider);
}
const exercises = Object.fromEntries(
  IDEAS.map((idea) => [idea, CHOICES.map((choices) => found.get(idea)!.get(choices))]),
);
writeFileSync(packageFile('assets', 'exercises.json'), `${JSON.stringify(exercises, null, 2)}\n`);
