/**
 * Mines puzzles from self-play and appends them to assets/puzzles.json, in equal numbers of each length.
 *
 *     node dist/scripts/mine-puzzles.js --count 500 --seed 1
 */
import { existsSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { playerAt, playOut, randomOpening } from '../harness/match.js';
import { winsWithin, type Level } from '../src/computer/index.js';
import { turnsNeeded } from '../src/computer/proof.js';
import { allPuzzles, LONGEST_PUZZLE } from '../src/computer/puzzles.js';
import { packageFile } from '../src/package-files.js';
import { pick, seededRandom, type Random } from '../src/random.js';
import {
  legalStarts,
  legalTurns,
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

function sowings(position: Position, turn: Turn): number {
  return traceMove(position, turn).steps.filter(({ kind }) => kind === 'sow').length;
}

function isGoodPuzzle(position: Position, winIn: number): boolean {
  const turns = legalTurns(position);
  if (turns.length > MOST_TURNS || legalStarts(position).length < LEAST_STARTS) return false;
  // A solver who finds a win one turn slower would feel cheated to be told that it is wrong.
  const winning = turns.filter((turn) => winsWithin(position, turn, winIn + 1));
  if (new Set(winning.map((turn) => writeMove(startOf(turn)))).size > 1) return false;

  const answers = winning.filter((turn) => winsWithin(position, turn, winIn));
  if (answers.every((turn) => sowings(position, turn) > MOST_SOWINGS)) return false;
  if (winIn === 1) return answers.every((turn) => sowings(position, turn) > 1);
  // Grabbing the most seeds must not be all there is to it.
  const captured = (turn: Turn): number => traceMove(position, turn).captured;
  return Math.max(...answers.map(captured)) < Math.max(...turns.map(captured));
}

/** At most one puzzle a game, since its other positions would give the same ending away. */
function mine(winIn: number, known: ReadonlySet<string>, random: Random): string {
  for (;;) {
    const players = {
      south: playerAt(pick(LEVELS_PLAYING, random)),
      north: playerAt(pick(LEVELS_PLAYING, random)),
    };
    const found = playOut(randomOpening('comoros', random), players, random).positions.find(
      (position) =>
        turnsNeeded(position, winIn) === winIn &&
        isGoodPuzzle(position, winIn) &&
        !known.has(writePosition(position)),
    );
    if (found) return writePosition(found);
  }
}

const { values } = parseArgs({
  options: { count: { type: 'string', default: '100' }, seed: { type: 'string', default: '1' } },
});
const random = seededRandom(Number(values.seed));
const puzzles = (existsSync(PUZZLES_FILE) ? allPuzzles() : []).map(({ id, winIn, position }) => ({
  id,
  winIn,
  position: writePosition(position),
}));
const known = new Set(puzzles.map(({ position }) => position));

for (let added = 0; added < Number(values.count); added++) {
  const id = (puzzles.at(-1)?.id ?? 0) + 1;
  const winIn = ((id - 1) % LONGEST_PUZZLE) + 1;
  const position = mine(winIn, known, random);
  known.add(position);
  puzzles.push({ id, winIn, position });
}
writeFileSync(PUZZLES_FILE, `${JSON.stringify(puzzles, null, 2)}\n`);
console.log(`${PUZZLES_FILE} holds ${puzzles.length} puzzles`);
