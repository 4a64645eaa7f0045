import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import {
  applyTurn,
  legalTurns,
  readPosition,
  writeMove,
  writePosition,
  type Position,
  type RulesetId,
} from '../rules/index.js';
import { encodingOf } from '../rules/text.js';
import { orFail } from './failure.js';

async function* decoded(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
}

/** The positions on standard input, one a line, each as soon as it arrives. Blank lines are skipped. */
export async function* positionsIn(rules: RulesetId): AsyncGenerator<Position> {
  let number = 0;
  for await (const line of createInterface({
    input: Readable.from(decoded(process.stdin)),
    crlfDelay: Infinity,
  })) {
    number++;
    if (line.trim() !== '') yield orFail(readPosition(line, rules), `line ${number}`);
  }
}

export async function listTurns(rules: RulesetId): Promise<void> {
  for await (const position of positionsIn(rules)) {
    const turns = legalTurns(position).map(
      (turn) => [writeMove(turn), writePosition(applyTurn(position, turn))] as const,
    );
    console.log(JSON.stringify({ position: writePosition(position), turns: Object.fromEntries(turns) }));
  }
}
