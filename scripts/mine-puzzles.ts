/**
 * Mines puzzles from self-play and appends them to assets/puzzles.json, in equal numbers of each length.
 * `--easy` asks for a beginner's: short, in the first phase, and with little to sow.
 * `--relabel` first measures the stored puzzles again, as is needed after a change to the rungs or the ideas.
 *
 *     node dist/scripts/mine-puzzles.js [--rules comoros] [--goal win] [--easy] [--relabel] [--count 100] [--seed 1]
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { playerAt, playOut, randomOpening } from '../harness/match.js';
import { labelsOf, sowingsIn, themesOf, type Task } from '../harness/puzzles.js';
import { allPuzzles, type Level, type Puzzle } from '../src/computer/index.js';
import { lossAfter, turnsNeeded, winsWithin } from '../src/computer/proof.js';
import { LONGEST_PUZZLE, PUZZLE_GOALS, SAFE_TURNS } from '../src/computer/puzzles.js';
import { SEED } from '../src/computer/scores.js';
import { search } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import { packageFile } from '../src/package-files.js';
import { pick, seededRandom, type Random } from '../src/random.js';
import {
  isFikiri,
  legalStarts,
  legalTurns,
  newGame,
  RULESET_IDS,
  startOf,
  traceMove,
  writeMove,
  writePosition,
  type Position,
  type Turn,
} from '../src/rules/index.js';

const { values } = parseArgs({
  options: {
    rules: { type: 'string', default: 'comoros' },
    easy: { type: 'boolean', default: false },
    relabel: { type: 'boolean', default: false },
    goal: { type: 'string', default: 'win' },
    count: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
  },
});
const goal = z.enum(PUZZLE_GOALS).parse(values.goal);
const rules = z.enum(RULESET_IDS).parse(values.rules);
const { easy } = values;

type Labelled = Omit<Puzzle, 'difficulty'>;

const PUZZLES_FILE = packageFile('assets', 'puzzles.json');
const LEVELS_PLAYING: readonly Level[] = [2, 3, 4];
const LEAST_STARTS = easy ? 3 : 4;
/** A person has to sow the answer in their head. */
const MOST_SOWINGS = easy ? 3 : 6;
const LONGEST = easy ? { win: 2, defend: 1 } : LONGEST_PUZZLE;
const MOST_TURNS = 24;
/** A defence must leave a game worth playing, as judged by a search that sees well past the proof. */
const WORST_SCORE_HELD = -20 * SEED;
const JUDGING_NODES = 200_000;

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
  if (!shareOneStart(winning) || answers.every((turn) => sowingsIn(position, turn) > MOST_SOWINGS))
    return false;
  return (
    easy ||
    (winIn === 1 ? answers.every((turn) => sowingsIn(position, turn) > 1) : isQuiet(position, answers))
  );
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
    answers.some((turn) => sowingsIn(position, turn) <= MOST_SOWINGS) &&
    (easy || isQuiet(position, answers)) &&
    turnsNeeded(position, LONGEST_PUZZLE.win) === Infinity &&
    answers.every((turn) => holdsUp(position, turn))
  );
}

function offersChoice(position: Position): boolean {
  if (easy && isFikiri(position)) return false;
  return legalTurns(position).length <= MOST_TURNS && legalStarts(position).length >= LEAST_STARTS;
}

/** At most one puzzle a game, since its other positions would give the same ending away. */
function mine(isWanted: (position: Position) => boolean, random: Random): Position {
  for (;;) {
    const players = {
      south: playerAt(pick(LEVELS_PLAYING, random)),
      north: playerAt(pick(LEVELS_PLAYING, random)),
    };
    const { positions } = playOut(randomOpening(rules, random), players, random);
    const found = positions.filter(offersChoice).find(isWanted);
    if (found) return found;
  }
}

/** One puzzle to a line, so that a change to the file is easy to read. */
function save(puzzles: readonly Labelled[]): void {
  const lines = puzzles.map(({ id, position, goal, turns, rating, themes }) =>
    JSON.stringify({
      id,
      rules: position.rules,
      goal,
      turns,
      rating,
      themes,
      position: writePosition(position),
    }),
  );
  writeFileSync(PUZZLES_FILE, `[\n${lines.join(',\n')}\n]\n`);
}

function labelled(task: Task): Labelled {
  return { ...task, ...labelsOf(task) };
}

const isGood = goal === 'win' ? isGoodWin : isGoodDefence;
const random = seededRandom(Number(values.seed));
const puzzles: Labelled[] = allPuzzles().map((puzzle) => (values.relabel ? labelled(puzzle) : puzzle));
const isNew = (found: Position): boolean =>
  puzzles.every(({ position }) => writePosition(position) !== writePosition(found));

save(puzzles);
for (let added = 0; added < Number(values.count); added++) {
  const id = puzzles.at(-1)!.id + 1;
  const turns = ((id - 1) % LONGEST[goal]) + 1;
  const hasTheme = (found: Position): boolean => themesOf({ id, position: found, goal, turns }).length > 0;
  const position = mine((found) => isGood(found, turns) && isNew(found) && hasTheme(found), random);
  puzzles.push(labelled({ id, position, goal, turns }));
  // After each one, so that a long run can be stopped at any time.
  save(puzzles);
}
