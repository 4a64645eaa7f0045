import { playerAt, playOut, randomOpening } from '../../harness/match.js';
import { seededRandom } from '../../src/random.js';
import { gameAfter, newGame, readPosition, type Game, type RulesetId } from '../../src/rules/index.js';

export function gameFrom(written: string, rules: RulesetId = 'comoros'): Game {
  const read = readPosition(written, rules);
  if (!read.ok) throw new RangeError(`${written}: ${read.refusal.reason}`);
  return newGame(read.value);
}

/** Whole games between two careless players. */
export function finishedGames(rules: RulesetId, count: number): Game[] {
  const random = seededRandom(count);
  const players = { south: playerAt(2), north: playerAt(2) };
  return Array.from({ length: count }, () => playOut(randomOpening(rules, random), players, random));
}

/** The game as it stood before each of its turns. */
export function momentsOf(game: Game): Game[] {
  return game.turns.map((_, played) => gameAfter(game, played));
}

/** The last few moments of some games, where forced results are near. */
export function endings(rules: RulesetId, games: number, turns: number): Game[] {
  return finishedGames(rules, games).flatMap((game) => momentsOf(game).slice(-turns));
}
