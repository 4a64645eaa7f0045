import { userMention } from 'discord.js';
import type { Asker, Feature } from '../../src/discord/command.js';
import type { MessageView } from '../../src/discord/message.js';
import { placeOf } from '../../src/store/place.js';
import { eraseFromTournaments, medalsOf, tournamentsOf } from '../../src/tournaments/personal-data.js';
import { countOpenEntries } from '../../src/tournaments/find.js';
import { recordInTournament } from '../../src/tournaments/games.js';
import { cancelTournamentsIn, placesOfOpenTournaments } from '../../src/tournaments/queries.js';
import { moveTournamentsOn } from '../../src/tournaments/run.js';
import { refreshTournamentCard } from '../../src/tournaments/subjects.js';
import { cancelTournament } from './cancel.js';
import { createTournamentCommand } from './create.js';
import { joinTournament, leaveTournament } from './entries.js';
import { exportTournament } from './export.js';
import { drawIncident, drawPodium, drawTournament } from './messages/news.js';
import { fullTime } from './words.js';
import { removeFromTournament } from './remove.js';
import { setTournamentResult } from './officials.js';
import { tournamentStandings } from './standings.js';
import { startTournament } from './start.js';

function aboutPlayer({ reason, userId }: { reason: string; userId: string }, { t }: Asker): MessageView {
  return { lines: [t(`refusal-${reason}`, { player: userMention(userId) })] };
}

export const TOURNAMENTS: Feature = {
  commands: [
    createTournamentCommand,
    joinTournament,
    leaveTournament,
    startTournament,
    tournamentStandings,
    exportTournament,
    setTournamentResult,
    removeFromTournament,
    cancelTournament,
  ],
  messages: { tournament: drawTournament, incident: drawIncident, podium: drawPodium },
  refusals: {
    'tournament-not-entered': aboutPlayer,
    'tournament-out': aboutPlayer,
    'tournament-start-past': ({ at }: { at: number }, { t }) => ({
      lines: [t('refusal-tournament-start-past', { time: fullTime(at) })],
    }),
  },
  chores: [{ what: 'move the tournaments on', every: 1, run: moveTournamentsOn }],
  onGameEnd: ({ db }, game, ending) => recordInTournament(db, game, ending),
  onGamePlaced: async ({ db, now }, { match }) =>
    match && refreshTournamentCard(db, match.tournamentId, now()),
  placesInUse: ({ db }, where) => placesOfOpenTournaments(db, where),
  exportPerson: async ({ db }, userId) => ({ tournaments: await tournamentsOf(db, userId) }),
  erasePerson: ({ db, now }, userId) => eraseFromTournaments(db, userId, now()),
  async warnOfErasing({ deps, person, t }) {
    const count = await countOpenEntries(deps, person.userId);
    return count > 0 && t('tournament-forget', { count });
  },
  medalsOf: async ({ db }, userId, scope) =>
    (await medalsOf(db, userId, scope)).map((row) => ({
      medal: row.medal,
      name: row.name,
      place: placeOf(row),
    })),
  onPlaceGone: ({ db }, scope, channelId) => cancelTournamentsIn(db, scope, channelId),
};
