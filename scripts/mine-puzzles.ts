/**
 * Mines puzzles from self-play and appends them to assets/puzzles.json, in equal numbers of each length.
 *
 *     node dist/scripts/mine-puzzles.js --goal defend --count 180 --seed 2
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { playerAt, playOut, randomOpening } from '../harness/match.js';
import type { Level } from '../src/computer/index.js';
import { lossAfter, turnsNeeded, winsWithin } from '../src/computer/proof.js';
import { LONGEST_PUZZLE, PUZZLE_GOALS, readPuzzleEntries, SAFE_TURNS } from '../src/computer/puzzles.js';
import { SEED } from '../src/computer/scores.js';
import { search } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import { packageFile } from '../src/package-files.js';
import { pick, seededRandom, type Random } from '../src/random.js';
import {
  legalStarts,
  legalTurns,
  newGame,
  startOf,
  traceMove,
  writeMove,
  writePosition,
  type Position,
  type Turn,
} from '../src/rules/index.js';

const PUZZLES_FILE = packageFile('assets', 'puzzles.json');
const LEVELS_PLAYING: readonly Level[] = [2, 3, 4];
const LEAST_STARTS = 4;
/** A person has to sow the answer in their head. */
const MOST_SOWINGS = 6;
const MOST_TURNS = 24;
/** A defence must leave a game worth playing, as judged by a search that sees well past the proof. */
const WORST_SCORE_HELD = -20 * SEED;
const JUDGING_NODES = 500_000;

function sowings(position: Position, turn: Turn): number {
  return traceMove(position, turn).steps.filter(({ kind }) => kind === 'sow').length;
}

function shareOneStart(turns: readonly Turn[]): boolean {
  return new Set(turns.map((turn) => writeMove(startOf(turn)))).size === 1;
}

/** Grabbing the most seeds must not be all there is to it. */
function isQuiet(position: Position, answers: readonly Turn[]): boolean {
  const captured = (turn: Turn): number => traceMove(position, turn).captured;
  const most = Math.max(...legalTurns(position).map(captured));
  return most === 0 || answers.every((turn) => captured(turn) < most);
}

function isGoodWin(position: Position, winIn: number): boolean {
  if (turnsNeeded(position, winIn) !== winIn) return false;
  // A solver who finds a win one turn slower would feel cheated to be told that it is wrong.
  const winning = legalTurns(position).filter((turn) => winsWithin(position, turn, winIn + 1));
  const answers = winning.filter((turn) => winsWithin(position, turn, winIn));
  if (!shareOneStart(winning) || answers.every((turn) => sowings(position, turn) > MOST_SOWINGS))
    return false;
  return winIn === 1 ? answers.every((turn) => sowings(position, turn) > 1) : isQuiet(position, answers);
}

function holdsUp(position: Position, answer: Turn): boolean {
  if (lossAfter(position, answer, SAFE_TURNS) <= SAFE_TURNS) return false;
  const { score } = search(situationOf(newGame(position, [answer])), {
    weights: tunedWeights(position.rules),
    shouldStop: (nodes) => nodes >= JUDGING_NODES,
  });
  return -score >= WORST_SCORE_HELD;
}

function isGoodDefence(position: Position, lossIn: number): boolean {
  const holding = (turns: number): Turn[] =>
    legalTurns(position).filter((turn) => lossAfter(position, turn, turns) > turns);
  const answers = holding(lossIn);
  return (
    shareOneStart(answers) &&
    holding(lossIn - 1).length > answers.length &&
    answers.some((turn) => sowings(position, turn) <= MOST_SOWINGS) &&
    isQuiet(position, answers) &&
    turnsNeeded(position, LONGEST_PUZZLE.win) === Infinity &&
    answers.every((turn) => holdsUp(position, turn))
  );
}

function offersChoice(position: Position): boolean {
  return legalTurns(position).length <= MOST_TURNS && legalStarts(position).length >= LEAST_STARTS;
}

/** At most one puzzle a game, since its other positions would give the same ending away. */
function mine(isWanted: (position: Position) => boolean, random: Random): Position {
  for (;;) {
    const players = {
      south: playerAt(pick(LEVELS_PLAYING, random)),
      north: playerAt(pick(LEVELS_PLAYING, random)),
    };
    const { positions } = playOut(randomOpening('comoros', random), players, random);
    const found = positions.filter(offersChoice).find(isWanted);
    if (found) return found;
  }
}

const { values } = parseArgs({
  options: {
    goal: { type: 'string', default: 'win' },
    count: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
});
const goal = z.enum(PUZZLE_GOALS).parse(values.goal);
const isGood = goal === 'win' ? isGoodWin : isGoodDefence;
const random = seededRandom(Number(values.seed));
const entries = readPuzzleEntries();
const isNew = (found: Position): boolean =>
  entries.every(({ position }) => position !== writePosition(found));

for (let added = 0; added < Number(values.count); added++) {
  const id = (entries.at(-1)?.id ?? 0) + 1;
  const turns = ((id - 1) % LONGEST_PUZZLE[goal]) + 1;
  const position = writePosition(mine((found) => isGood(found, turns) && isNew(found), random));
  entries.push(goal === 'win' ? { id, winIn: turns, position } : { id, lossIn: turns, position });
  // After each one, so that a long run can be stopped at any time.
  writeFileSync(PUZZLES_FILE, `${JSON.stringify(entries, null, 2)}\n`);
}
console.log(`${PUZZLES_FILE} holds ${entries.length} puzzles`);
