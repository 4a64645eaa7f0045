import { bestTurn, type Level, type Rung } from '../computer/index.js';
import { newGame, writeMove, type RulesetId } from '../rules/index.js';
import { positionsIn } from './game-tools.js';

const DEFAULT_MS = 1000;

export interface BestOptions {
  readonly rules: RulesetId;
  readonly ms?: number;
  readonly level?: Level;
  readonly rung?: Rung;
  readonly lines?: number;
}

export async function printBestTurns({
  rules,
  ms = DEFAULT_MS,
  level,
  rung,
  lines,
}: BestOptions): Promise<void> {
  const strength = rung ? { rung } : level && { level };
  for await (const position of positionsIn(rules)) {
    const effort = strength ? { ...strength, seed: Math.floor(Math.random() * 2 ** 32) } : { ms, lines };
    const { turn, score, depth, nodes, lines: found } = bestTurn(newGame(position), effort);
    const written = found.map((line) => ({ score: line.score, turns: line.turns.map(writeMove) }));
    console.log(
      JSON.stringify({
        move: turn && writeMove(turn),
        score,
        depth,
        nodes,
        ...(lines && { lines: written }),
      }),
    );
  }
}
