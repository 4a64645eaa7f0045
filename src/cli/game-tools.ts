/** The commands that need the rules alone. */
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import {
  applyTurn,
  currentPosition,
  decodeText,
  legalTurns,
  MAX_RECORD_BYTES,
  readRecord,
  refuse,
  writeMove,
  writePosition,
  type RulesetId,
} from '../rules/index.js';
import { failure, orFail } from './failure.js';
import { positionsIn } from './positions.js';

export async function listTurns(rules: RulesetId): Promise<void> {
  for await (const position of positionsIn(rules)) {
    const turns = legalTurns(position).map(
      (turn) => [writeMove(turn), writePosition(applyTurn(position, turn))] as const,
    );
    console.log(JSON.stringify({ position: writePosition(position), turns: Object.fromEntries(turns) }));
  }
}

export async function replayRecord(file: string): Promise<void> {
  // One byte past the limit is enough to know, however large the file.
  const bytes = await buffer(createReadStream(file, { end: MAX_RECORD_BYTES })).catch((error: unknown) => {
    throw failure(`cannot read ${file}`, error);
  });
  const read =
    bytes.length > MAX_RECORD_BYTES ? refuse({ reason: 'record-too-large' }) : readRecord(decodeText(bytes));
  const { game, result, rulesGuessed } = orFail(read, file);
  const final = currentPosition(game);
  console.log(`Rules: ${final.rules}${rulesGuessed ? ' (the record has no Rules tag; these fitted)' : ''}`);
  console.log(`Turns: ${game.turns.length}, all legal`);
  console.log(`Result: ${result}`);
  console.log(writePosition(final));
}
