import { setImmediate as breathe } from 'node:timers/promises';
import type { Dependencies } from '../dependencies.js';
import { gameOfRow } from '../games/game-row.js';
import type { Stage } from '../games/game.js';
import { gameRowById } from '../games/queries.js';
import { recordOf } from '../games/record.js';
import { bySide, MAX_RECORD_BYTES, writeRecord } from '../rules/index.js';
import type { Tournament } from './tournament.js';

export interface RecordWords {
  readonly anonymous: string;
  readonly stageName: (stage: Stage) => string;
}

/** Each game that has a turn or a result, as written, in the order in which they began. */
export async function tournamentRecords(
  { db }: Dependencies,
  tournament: Tournament,
  words: RecordWords,
): Promise<string[]> {
  const records = [];
  for (const { id, players } of tournament.games) {
    // A league has thousands of games to replay, and other players' moves must get through meanwhile.
    await breathe();
    const row = await gameRowById(db, id);
    const game = row && gameOfRow(row);
    if (!game?.match || game.damage) continue;
    const record = recordOf(
      game,
      bySide((side) => tournament.entrants[players[side]]?.person?.name ?? words.anonymous),
    );
    const tags = {
      Event: tournament.terms.name,
      Round: words.stageName(game.match.stage),
      ...record.tags,
    };
    if (record.game.turns.length > 0 || record.result !== '*') records.push(writeRecord({ ...record, tags }));
  }
  return records;
}

/** One file, unless that would be too large to import. */
export function inFiles(records: readonly string[]): string[] {
  const files: string[][] = [];
  let room = 0;
  for (const record of records) {
    const size = Buffer.byteLength(record) + 1;
    if (size > room) {
      files.push([]);
      room = MAX_RECORD_BYTES;
    }
    files.at(-1)!.push(record);
    room -= size;
  }
  return files.map((file) => file.join('\n'));
}
