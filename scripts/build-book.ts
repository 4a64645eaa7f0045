/**
 * Builds a ruleset's opening book: every turn of every position of the first turns. The last of those turns
 * are searched and the rest scored from them, by minimax. Then the positions that level 6 can be led into are
 * searched far deeper, over and over, as that changes its choices. If stopped, it goes on where it was.
 *
 *     node dist/scripts/build-book.js [--rules comoros] [--turns 6] [--nodes 150000] [--deep 3000000]
 */
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { readOptions } from '../bench/options.js';
import { bookKey, saveBook, type Scores } from '../src/computer/book.js';
import { BOOK_NOISE } from '../src/computer/levels.js';
import { scoreBefore, SEED, WIN } from '../src/computer/scores.js';
import { searchLines } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import {
  applyTurn,
  legalTurns,
  newGame,
  SIDES,
  startPosition,
  writeMove,
  type Position,
  type Side,
} from '../src/rules/index.js';

type Searched = [key: string, scores: [string, number][]];

const { rules, turns, nodes, deep } = readOptions({ turns: 6, nodes: 150_000, deep: 3_000_000 });
const start = startPosition(rules);
const progressFile = `data/book-${rules}.jsonl`;

mkdirSync('data', { recursive: true });
const progress = existsSync(progressFile) ? readFileSync(progressFile, 'utf8').trim().split('\n') : [];
const searched = new Map(progress.map((line) => JSON.parse(line) as Searched));
const deepened = new Set<string>();
const book = new Map<string, Scores>();

function searchEveryTurn(position: Position): Scores {
  const limit = deepened.has(bookKey(position)) ? deep : nodes;
  const key = `${bookKey(position)} ${limit}`;
  if (!searched.has(key)) {
    const plan = { weights: tunedWeights(rules), shouldStop: (visited: number) => visited >= limit };
    const found = searchLines(situationOf(newGame(position)), plan, Infinity);
    searched.set(
      key,
      found.map(({ line, score }) => [writeMove(line[0]!), score]),
    );
    appendFileSync(progressFile, `${JSON.stringify([key, searched.get(key)])}\n`);
  }
  return new Map(searched.get(key));
}

/** Enters the position and those after it in the book, and returns the mover's score. */
function enter(position: Position, turnsLeft: number): number {
  const legal = legalTurns(position);
  if (legal.length === 0) return -WIN;
  const scores =
    turnsLeft === 1
      ? searchEveryTurn(position)
      : new Map(
          legal.map((turn) => [
            writeMove(turn),
            scoreBefore(enter(applyTurn(position, turn), turnsLeft - 1)),
          ]),
        );
  book.set(bookKey(position), scores);
  return Math.max(...scores.values());
}

/** The keys of the book's last positions that can arise with level 6 on `side`, whatever the other does. */
function reachable(position: Position, turnsLeft: number, side: Side): string[] {
  const scores = book.get(bookKey(position));
  if (!scores) return [];
  if (turnsLeft === 1) return [bookKey(position)];
  const least = position.toMove === side ? Math.max(...scores.values()) - BOOK_NOISE * SEED : -WIN;
  return legalTurns(position)
    .filter((turn) => scores.get(writeMove(turn))! >= least)
    .flatMap((turn) => reachable(applyTurn(position, turn), turnsLeft - 1, side));
}

let before;
do {
  const score = enter(start, turns);
  saveBook(rules, book);
  console.log(`${book.size} positions, ${deepened.size} searched deeply; South leads by ${score / SEED}`);
  before = deepened.size;
  for (const key of SIDES.flatMap((side) => reachable(start, turns, side))) deepened.add(key);
} while (deepened.size > before);
rmSync(progressFile);
