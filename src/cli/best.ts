import { bestTurn, type Level } from '../computer/index.js';
import { newGame, writeMove, type RulesetId } from '../rules/index.js';
import { positionsIn } from './positions.js';

const DEFAULT_MS = 1000;

export async function printBestTurns({
  rules,
  ms,
  level,
}: {
  rules: RulesetId;
  ms?: number;
  level?: Level;
}): Promise<void> {
  for await (const position of positionsIn(rules)) {
    const effort = level ? { level, seed: Math.floor(Math.random() * 2 ** 32) } : { ms: ms ?? DEFAULT_MS };
    const { turn, score, depth, nodes } = bestTurn(newGame(position), effort);
    console.log(JSON.stringify({ move: turn && writeMove(turn), score, depth, nodes }));
  }
}
