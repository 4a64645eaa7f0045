/** A tournament's files: its games as records, two CSV files for programs, and a workbook for people. */
import { chunks } from '../../src/chunks.js';
import { on, type Command, type Context } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { File } from '../../src/discord/message.js';
import { privately, slowly, type Reply } from '../../src/discord/reply.js';
import { inFiles, matchesCsv, standingsCsv, tournamentRecords } from '../../src/tournaments/export.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { exportTournamentControl } from './controls.js';
import { tournamentCommand, tournamentControl } from './handlers.js';
import { stageName } from './words.js';

/** Discord's limit. */
const FILES_A_MESSAGE = 10;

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
