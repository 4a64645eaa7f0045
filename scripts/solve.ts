/**
 * For a ruleset that South wins by force, writes the strategy as its book: South's quickest win in every
 * position that North can lead it to. On a game too long to solve, it never ends.
 *
 *     node dist/scripts/solve.js --rules kujifunza
 */
import { readOptions } from '../bench/options.js';
import { bookKey, saveBook, type Scores } from '../src/computer/book.js';
import { DECISIVE, pliesToEnd, scoreBefore, WIN } from '../src/computer/scores.js';
import { search } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import {
  applyTurn,
  legalTurns,
  newGame,
  startPosition,
  writeMove,
  type Position,
  type Turn,
} from '../src/rules/index.js';

const { rules } = readOptions({});
const book = new Map<string, Scores>();

function quickestWin(position: Position): Turn {
  const { line, score } = search(situationOf(newGame(position)), { weights: tunedWeights(rules) });
  if (score < DECISIVE) throw new Error(`South has no forced win in ${rules}`);
  return line[0]!;
}

/** Enters the position and those after it in the book, and returns the mover's score. */
function enter(position: Position): number {
  if (legalTurns(position).length === 0) return -WIN;
  const key = bookKey(position);
  if (!book.has(key)) {
    const turns = position.toMove === 'south' ? [quickestWin(position)] : legalTurns(position);
    book.set(
      key,
      new Map(turns.map((turn) => [writeMove(turn), scoreBefore(enter(applyTurn(position, turn)))])),
    );
  }
  return Math.max(...book.get(key)!.values());
}

const score = enter(startPosition(rules));
saveBook(rules, book);
console.log(`South wins in ${pliesToEnd(score)} turns, through ${book.size} positions`);
