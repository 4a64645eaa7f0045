/** The commands that need the rules alone. */
import { applyTurn, legalTurns, writeMove, writePosition, type RulesetId } from '../rules/index.js';
import { positionsIn } from './positions.js';

export async function listTurns(rules: RulesetId): Promise<void> {
  for await (const position of positionsIn(rules)) {
    const turns = legalTurns(position).map(
      (turn) => [writeMove(turn), writePosition(applyTurn(position, turn))] as const,
    );
    console.log(JSON.stringify({ position: writePosition(position), turns: Object.fromEntries(turns) }));
  }
}
