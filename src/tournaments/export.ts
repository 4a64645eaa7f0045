/** A tournament's standings as CSV, and its games as records. */
import { setImmediate as breathe } from 'node:timers/promises';
import type { Dependencies } from '../dependencies.js';
import { gameOfRow } from '../games/game-row.js';
import type { Stage } from '../games/game.js';
import { gameRowById } from '../games/queries.js';
import { recordOf } from '../games/record.js';
import { bySide, MAX_RECORD_BYTES, writeRecord } from '../rules/index.js';
import { isStillIn, poolWith, progressOf } from './progress.js';
import { rankingOf } from './ranking.js';
import { withdrawalOf, type History, type Tournament } from './tournament.js';

const HEADER = 'rank,player,points,won,drawn,lost,game_difference,seed,pool,pool_rank,tie_break,status';

const TIE_BREAK_NAMES = {
  headToHead: 'head-to-head',
  difference: 'game-difference',
  sonnebornBerger: 'sonneborn-berger',
  lot: 'lot',
};

/**
 * A spreadsheet runs a cell that starts with one of = + - @, even in quotes, but not after an apostrophe.
 * A French one splits lines at semicolons instead of commas, so a cell can also start after one of those.
 */
function textCell(text: string): string {
  const inert = text.replace(/\p{Cc}/gu, ' ').replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The standings of a tournament that has started, by username. `anonymous` stands for an erased player. */
export function standingsCsv(history: History, anonymous: string): string {
  const progress = progressOf(history);
  const lines = rankingOf(history, progress).map(({ player, rank, points, won, drawn, lost, difference }) => {
    const pool = poolWith(progress, player);
    const place = pool?.table.findIndex((row) => row.player === player) ?? -1;
    const tieBreaks = pool?.table[place]?.decidedBy ?? [];
    const gone = withdrawalOf(history, player) && (pool?.struck.includes(player) ? 'struck' : 'withdrawn');
    return [
      rank,
      textCell(history.entrants[player]?.person?.username ?? anonymous),
      ...[points, won, drawn, lost, difference],
      player + 1,
      pool?.id,
      place < 0 ? '' : place + 1,
      tieBreaks.map((key) => TIE_BREAK_NAMES[key]).join(' '),
      gone ?? (isStillIn(history, progress, player) ? 'playing' : 'finished'),
    ].join(',');
  });
  return [HEADER, ...lines, ''].join('\r\n');
}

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
