import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { recordName } from '../language/record-name.js';
import { FALLBACK_LANGUAGE, translator } from '../language/translate.js';
import {
  atOnce,
  countTurns,
  currentPosition,
  decodeText,
  listRecords,
  MAX_RECORD_BYTES,
  readListedRecord,
  refuse,
  writePosition,
  type ListedRecord,
} from '../rules/index.js';
import { failure, inWords, messageOf, orFail } from './failure.js';

async function gamesIn(file: string): Promise<ListedRecord[]> {
  // Reading one byte past the limit is enough to tell that a file is too large.
  const bytes = await buffer(createReadStream(file, { end: MAX_RECORD_BYTES })).catch((error: unknown) => {
    throw failure(`cannot read ${file}`, error);
  });
  const isTooLarge = bytes.length > MAX_RECORD_BYTES;
  return orFail(isTooLarge ? refuse({ reason: 'record-too-large' }) : listRecords(decodeText(bytes)), file);
}

function replayGame(listed: ListedRecord, where: string): void {
  const read = atOnce(readListedRecord(listed));
  // First, since a missing turn is the true cause of the illegal turn that may follow it.
  for (const warning of read.ok ? read.value.warnings : []) console.warn(`Warning: ${inWords(warning)}`);
  const whole = read.ok && read.value.fault ? refuse(read.value.fault) : read;
  const { game, tree, result, rulesGuessed } = orFail(whole, where);
  const final = currentPosition(game);
  const aside = countTurns(tree) - game.turns.length;
  console.log(`Rules: ${final.rules}${rulesGuessed ? ' (the record has no Rules tag; these fitted)' : ''}`);
  console.log(`Turns: ${game.turns.length}${aside > 0 ? `, and ${aside} in side lines` : ''}, all legal`);
  console.log(`Result: ${result}`);
  console.log(writePosition(final));
}

/** One wrong game does not hide those after it. */
function replayAll(games: readonly ListedRecord[], file: string): void {
  let refused = 0;
  for (const [index, listed] of games.entries()) {
    const { name, details } = recordName(listed, translator(FALLBACK_LANGUAGE));
    console.log(`${index > 0 ? '\n' : ''}Game ${index + 1}: ${name}${details && ` (${details})`}`);
    try {
      replayGame(listed, 'Refused');
    } catch (error) {
      console.log(messageOf(error));
      refused++;
    }
  }
  if (refused > 0) throw failure(file, `refused ${refused} of its ${games.length} games`);
}

export async function replayRecord(file: string, { game }: { readonly game?: number }): Promise<void> {
  const games = await gamesIn(file);
  if (game === undefined && games.length > 1) return replayAll(games, file);
  const listed = games[(game ?? 1) - 1];
  if (!listed) throw failure(file, `there is no game ${game}; the last is game ${games.length}`);
  replayGame(listed, file);
}
