/**
 * The time to look up a position's openings, with 10,000 and then 100,000 games in one server, and for an upgrade to count them.
 * The games are random, which spreads them over far more positions than people's would be.
 *
 *     node dist/bench/openings.js
 */
import { OPENING_TURNS, openingTurns } from '../src/analysis/openings.js';
import { bookTurns } from '../src/computer/index.js';
import { pick, seededRandom } from '../src/random.js';
import { applyTurn, legalTurns, startPosition, writeMove, type Position } from '../src/rules/index.js';
import { openDatabase } from '../src/store/database.js';
import { countOpenings } from '../src/store/migrations/0004-count-openings.js';
import { cpuMs } from './cpu-time.js';
import { scratchFile } from './scratch.js';
import { describeSpread } from './spread.js';

const SIZES = [10_000, 100_000];
const BATCH = 2000;
const RUNS = 7;
const GUILD = '1';

const random = seededRandom(1);
const deps = { db: await openDatabase(scratchFile('openings.db')), now: Date.now, random, features: [] };
/** The same positions are looked up at both sizes: those of the first games. */
const asked: Position[] = [];

function randomOpening(): Parameters<typeof countOpenings>[1][number] {
  const turns = [];
  let position = startPosition();
  for (
    let legal = legalTurns(position);
    legal.length > 0 && turns.length < OPENING_TURNS;
    legal = legalTurns(position)
  ) {
    if (asked.length < 1000) asked.push(position);
    const turn = pick(legal, random);
    turns.push(writeMove(turn));
    position = applyTurn(position, turn);
  }
  const winner = random() < 0.5 ? 'south' : 'north';
  return {
    guild_id: GUILD,
    rules: position.rules,
    start: null,
    turns: turns.join(' '),
    computer_side: null,
    winner,
    termination: 'resignation',
  };
}

let [stored, countingMs] = [0, 0];
for (const size of SIZES) {
  for (; stored < size; stored += BATCH) {
    const games = Array.from({ length: BATCH }, randomOpening);
    const started = cpuMs();
    await deps.db.transaction().execute((transaction) => countOpenings(transaction, games));
    countingMs += cpuMs() - started;
  }
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const started = cpuMs();
    for (const position of asked) await openingTurns(deps, GUILD, position, null, bookTurns(position));
    times.push((cpuMs() - started) / asked.length);
  }
  console.log(
    `${size} games: ${describeSpread(times, 3)} ms of CPU a look-up, and ${(countingMs / size).toFixed(2)} to count a game`,
  );
}
await deps.db.destroy();
