import { randomGame } from '../../harness/games.js';
import {
  currentPosition,
  gameOutcome,
  isFikiri,
  writeMove,
  type Game,
  type Result,
  type RulesetId,
} from '../../src/rules/index.js';

export const OPENING = '0,0,0,0,0,0,0,0/0,2,2,6,0,0,0,0/0,0,0,0,6,2,2,0/0,0,0,0,0,0,0,0 S 22,22 Qq -';

/** South wins with A6L. */
export const WIN_IN_ONE = '1,2,1,1,3,1,2,1/0,3,0,0,0,2,0,0/0,2,0,1,9,1,0,3/2,1,3,0,2,1,1,1 S 10,10 Q -';

/** From the opening, these leave North asked whether to stay in the queen. */
export const TO_A_QUESTION = 'A6L a5R A3L a8R';

export function valueOf<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.refusal));
  return result.value;
}

export const written = (game: Game) => game.turns.map(writeMove).join(' ');

/** A short random game that is won in fikiri. */
export function gameWonInFikiri(rules: RulesetId, firstSeed: number): Game {
  for (let seed = firstSeed; ; seed++) {
    const game = randomGame(rules, seed);
    const isWon = gameOutcome(game)!.reason === 'front-row-empty';
    if (isWon && isFikiri(currentPosition(game)) && game.turns.length > 46 && game.turns.length < 60)
      return game;
  }
}

export function shortGame(rules: RulesetId): Game {
  return Array.from({ length: 40 }, (_, seed) => randomGame(rules, seed)).reduce((shortest, game) =>
    game.turns.length < shortest.turns.length ? game : shortest,
  );
}

export const SHORT_GAME = shortGame('comoros');
