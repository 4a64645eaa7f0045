import type { Command } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { standingsCsv } from '../../src/tournaments/export.js';
import { inFiles, tournamentRecords } from '../../src/tournaments/records.js';
import { stageName } from './words.js';
import { tournamentCommand } from './handlers.js';

export const exportTournament: Command = {
  path: 'mraha tournament export',
  run: costly(
    tournamentCommand(async ({ deps, answer, t }, tournament) => {
      if (tournament.startedAt === null) return { reason: 'tournament-not-started' };
      await answer.defer();
      const anonymous = t('tournament-anonymous');
      const records = await tournamentRecords(deps, tournament, {
        anonymous,
        stageName: (stage) => stageName(stage, t),
      });
      const name = `mraha-tournament-${tournament.id}`;
      const games = inFiles(records).map((text, index) => ({
        name: `${name}${index > 0 ? `-${index + 1}` : ''}.txt`,
        data: Buffer.from(text),
      }));
      const standings = { name: `${name}.csv`, data: Buffer.from(standingsCsv(tournament, anonymous)) };
      await answer.privately({
        lines: [t('tournament-exported', { games: records.length })],
        files: [...games, standings],
      });
      return undefined;
    }),
  ),
};
