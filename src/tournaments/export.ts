/** A tournament's standings and matches as CSV, and its games as records. */
import { setImmediate as breathe } from 'node:timers/promises';
import type { Dependencies } from '../dependencies.js';
import { gameOfRow } from '../games/game-row.js';
import type { Stage } from '../games/game.js';
import { gameRowById } from '../games/queries.js';
import { recordOf } from '../games/record.js';
import { bySide, MAX_RECORD_BYTES, writeRecord } from '../rules/index.js';
import { isSeed, opponentsIn, type Match } from './match.js';
import { isStillIn, poolWith, progressOf, type Progress } from './progress.js';
import { rankingOf } from './ranking.js';
import { roundOf } from './rounds.js';
import type { TieBreak } from './table.js';
import { withdrawalOf, type History, type Pair, type Seed, type Tournament } from './tournament.js';

const STANDINGS = 'rank,player,points,won,drawn,lost,game_difference,seed,pool,pool_rank,tie_break,status';
const MATCHES = 'round,table,south,north,score';

const TIE_BREAK_NAMES: Record<TieBreak, string> = {
  headToHead: 'head-to-head',
  difference: 'game-difference',
  buchholz: 'buchholz',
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

export type Cell = string | number | null;

function csvOf(header: string, rows: readonly (readonly Cell[])[]): string {
  const lines = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? textCell(cell) : cell)).join(','),
  );
  return [header, ...lines, ''].join('\r\n');
}

function usernameOf({ entrants }: History, player: Seed, anonymous: string): string {
  const { person, guest } = entrants[player]!;
  return person?.username ?? guest ?? anonymous;
}

type Status = 'playing' | 'finished' | 'cancelled' | 'withdrawn' | 'struck';

function statusOf(tournament: Tournament, progress: Progress, player: Seed): Status {
  if (withdrawalOf(tournament, player))
    return poolWith(progress, player)?.struck.includes(player) ? 'struck' : 'withdrawn';
  if (!isStillIn(tournament, progress, player)) return 'finished';
  return tournament.phase === 'cancelled' ? 'cancelled' : 'playing';
}

/** The standings of a tournament that has started, by username. `anonymous` stands for an erased player. */
export function standingsCsv(tournament: Tournament, anonymous: string): string {
  const progress = progressOf(tournament);
  const rows = rankingOf(tournament, progress).map(
    ({ player, rank, points, won, drawn, lost, difference }) => {
      const pool = poolWith(progress, player);
      const place = pool?.table.findIndex((row) => row.player === player) ?? -1;
      const tieBreaks = pool?.table[place]?.decidedBy ?? [];
      return [
        rank,
        usernameOf(tournament, player, anonymous),
        ...[points, won, drawn, lost, difference],
        player + 1,
        pool?.id ?? null,
        place < 0 ? null : place + 1,
        tieBreaks.map((key) => TIE_BREAK_NAMES[key]).join(' '),
        statusOf(tournament, progress, player),
      ];
    },
  );
  return csvOf(STANDINGS, rows);
}

export interface ListedMatch {
  readonly match: Match;
  /** Null for a bye, as is `north`. */
  readonly table: number | null;
  readonly south: Seed;
  readonly north: Seed | null;
  /** Null for a bye, and for a match with no result. */
  readonly score: Pair<number> | null;
}

/** Every match whose players are known, by round and table. */
export function listMatches(progress: Progress): ListedMatch[] {
  const rounds = [...new Set(progress.matches.map(({ round }) => round))].sort((one, other) => one - other);
  return rounds.flatMap((round) => {
    const { tables, byes } = roundOf(progress, round);
    const paired = tables.flatMap((match, index): ListedMatch | [] => {
      const [south, north] = opponentsIn(match) ?? [];
      if (south === undefined || north === undefined) return [];
      return { match, table: index + 1, south, north, score: match.result && match.score };
    });
    const alone = byes.map((match) => ({
      match,
      table: null,
      south: match.players.find(isSeed)!,
      north: null,
      score: null,
    }));
    return [...paired, ...alone];
  });
}

export function matchesCsv(history: History, anonymous: string): string {
  const rows = listMatches(progressOf(history)).map(({ match, table, south, north, score }) => [
    match.round,
    table,
    usernameOf(history, south, anonymous),
    north === null ? null : usernameOf(history, north, anonymous),
    score && score.join('-'),
  ]);
  return csvOf(MATCHES, rows);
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
