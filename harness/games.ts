import { tryChange } from '../src/games/change.js';
import type { SeatedGame } from '../src/games/game.js';
import { pick, seededRandom } from '../src/random.js';
import {
  addTurn,
  applyTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  MAX_TURNS,
  newGame,
  occupiedFrontPits,
  SIDES,
  startPosition,
  traceMove,
  writeMove,
  type Game,
  type Position,
  type RulesetId,
  type Trace,
  type Turn,
} from '../src/rules/index.js';
import type { Database } from '../src/store/schema.js';

/** A game of random legal turns, played to its end. */
export function randomGame(rules: RulesetId, seed: number): Game {
  const random = seededRandom(seed);
  let game = newGame(startPosition(rules));
  while (!gameOutcome(game)) game = addTurn(game, pick(legalTurns(currentPosition(game)), random));
  return game;
}

/** A game that runs to the limit of 500 turns: each side keeps both front rows as full as it can. */
export function longestGame(rules: RulesetId): Game {
  for (let seed = 1; ; seed++) {
    const random = seededRandom(seed);
    let game = newGame(startPosition(rules));
    while (!gameOutcome(game)) {
      const position = currentPosition(game);
      const rated = legalTurns(position).map((turn) => ({
        turn,
        safety: safety(applyTurn(position, turn)) + random(),
      }));
      game = addTurn(game, rated.reduce((best, each) => (each.safety > best.safety ? each : best)).turn);
    }
    if (game.turns.length === MAX_TURNS) return game;
  }
}

function safety(position: Position): number {
  return Math.min(...SIDES.map((side) => occupiedFrontPits(position, side).length));
}

export function tracesOf(game: Game): Trace[] {
  return game.turns.map((turn, index) => traceMove(game.positions[index]!, turn));
}

/** A turn as a player gives it, one decision at a time: `A7R`, `A7RL`, `A7RL=`. */
export function decisionsOf(turn: Turn): string[] {
  const whole = writeMove(turn).replace('*', '');
  return [...turn.choices, ''].map((_, index) => whole.slice(0, 3 + index));
}

/** Brings the deadlines of running clocks forward to now, which spares waiting for them. */
export async function runOutOfTime(db: Database, games: readonly SeatedGame[]): Promise<void> {
  const deps = { db, now: Date.now, random: Math.random, features: [] };
  for (const game of games) {
    await tryChange(deps, game, (current) =>
      current.clock.state === 'running' && current.revision === game.revision
        ? { ...current, clock: { ...current.clock, deadline: Date.now(), owed: 0, remindAt: null } }
        : undefined,
    );
  }
}
