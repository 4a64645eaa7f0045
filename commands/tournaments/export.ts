/** A tournament's files: its games as records, two CSV files for programs, and a workbook for people. */
import writeXlsxFile, { type Sheet } from 'write-excel-file/node';
import { chunks } from '../../src/chunks.js';
import { on, type Command, type Context } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { File } from '../../src/discord/message.js';
import { privately, slowly, type Reply } from '../../src/discord/reply.js';
import type { Translate } from '../../src/language/translate.js';
import {
  inFiles,
  listMatches,
  matchesCsv,
  standingsCsv,
  tournamentRecords,
  type Cell,
} from '../../src/tournaments/export.js';
import { poolWith, progressOf } from '../../src/tournaments/progress.js';
import { rankingOf } from '../../src/tournaments/ranking.js';
import { withdrawalOf, type Seed, type Tournament } from '../../src/tournaments/tournament.js';
import { stageName } from '../games/messages/match-lines.js';
import { exportTournamentControl } from './controls.js';
import { tournamentCommand, tournamentControl } from './handlers.js';
import { isForfeit, plainName } from './words.js';

/** Discord's limit. */
const FILES_A_MESSAGE = 10;

/** `widths` are in characters, under the keys of the columns' headings. A text is stored as text, never as a formula. */
function sheetOf(name: string, widths: Record<string, number>, rows: Cell[][], t: Translate): Sheet<Buffer> {
  const headings = Object.keys(widths).map((key) => ({
    value: t(`workbook-${key}`),
    fontWeight: 'bold' as const,
  }));
  const columns = Object.values(widths).map((width) => ({ width }));
  return { sheet: t(name), data: [headings, ...rows], columns, stickyRowsCount: 1 };
}

/** A spreadsheet would read `2-1` as a date, so each player's games have a column. */
function workbookOf(tournament: Tournament, t: Translate): Promise<Buffer> {
  const progress = progressOf(tournament);
  const name = (player: Seed | null): Cell => (player === null ? null : plainName(tournament, player, t));
  const hasBuchholz = progress.pools[0]?.tieBreaks.includes('buchholz');
  const standings = rankingOf(tournament, progress).map(
    ({ player, rank, points, won, drawn, lost, difference }) => {
      const row = poolWith(progress, player)?.table.find((each) => each.player === player);
      return [
        ...[rank, name(player), points, won, drawn, lost, difference],
        ...(hasBuchholz ? [row!.buchholz, row!.sonnebornBerger] : []),
        withdrawalOf(tournament, player) ? t('tournament-withdrawn') : null,
      ];
    },
  );
  const matches = listMatches(progress).map(({ match, table, south, north, score }) => [
    ...[
      match.round,
      stageName(match.stage, t),
      table,
      name(south),
      score?.[0] ?? null,
      score?.[1] ?? null,
      name(north),
    ],
    north === null ? t('tournament-bye') : isForfeit(match) ? t('tournament-forfeit') : null,
  ]);
  const figures = {
    points: 9,
    won: 9,
    drawn: 9,
    lost: 9,
    difference: 12,
    ...(hasBuchholz && { buchholz: 10, sonneborn: 18 }),
  };
  return writeXlsxFile([
    sheetOf('button-tournament-standings', { rank: 7, player: 30, ...figures, note: 20 }, standings, t),
    sheetOf(
      'button-tournament-matches',
      { round: 8, stage: 18, table: 7, south: 30, 'south-score': 12, 'north-score': 12, north: 30, note: 12 },
      matches,
      t,
    ),
  ]).toBuffer();
}

function exportFiles({ deps, t }: Context, tournament: Tournament): Reply {
  if (tournament.startedAt === null) return { reason: 'tournament-not-started' };
  return slowly(async () => {
    const anonymous = t('tournament-anonymous');
    const records = await tournamentRecords(deps, tournament, {
      anonymous,
      stageName: (stage) => stageName(stage, t),
    });
    const file = (ending: string, data: string | Buffer): File => ({
      name: `mraha-tournament-${tournament.id}${ending}`,
      data: Buffer.from(data),
    });
    const files = [
      ...inFiles(records).map((text, index) => file(`${index > 0 ? `-${index + 1}` : ''}.txt`, text)),
      file('.csv', standingsCsv(tournament, anonymous)),
      file('-matches.csv', matchesCsv(tournament, anonymous)),
      file('.xlsx', await workbookOf(tournament, t)),
    ];
    const lines = [t('tournament-exported', { games: records.length })];
    return chunks(files, FILES_A_MESSAGE).map((part) => privately({ lines, files: part }));
  });
}

export const exportTournament: Command = {
  path: 'mraha tournament export',
  run: costly(tournamentCommand('results', exportFiles)),
  controls: [on(exportTournamentControl, costly(tournamentControl(exportFiles)))],
};
