import type { Dependencies } from '../../src/dependencies.js';
import type { Feature } from '../../src/discord/command.js';
import type { Drawer, News } from '../../src/discord/outbound/news.js';
import { translator, type Translate } from '../../src/language/translate.js';
import { recordInTournament } from '../../src/tournaments/games.js';
import { refreshTournamentCard } from '../../src/tournaments/news.js';
import { eraseFromTournaments, medalsOf, tournamentsOf } from '../../src/tournaments/personal-data.js';
import {
  cancelTournamentsIn,
  findDamagedTournaments,
  placesOfOpenTournaments,
  tournamentById,
} from '../../src/tournaments/queries.js';
import { moveTournamentsOn } from '../../src/tournaments/run.js';
import { isOpen, type Tournament } from '../../src/tournaments/tournament.js';
import { closingView, incidentView } from './announcements.js';
import { cardView } from './card.js';
import { createTournamentCommand } from './create.js';
import { joinTournament, leaveTournament } from './entries.js';
import { cancelTournament, removeFromTournament, setTournamentResult, startTournament } from './officials.js';
import { exportTournament, tournamentStandings } from './standings.js';

/** A subject's id is its tournament's, perhaps with a number after it. A tournament speaks the language in which it was created. */
function drawer(
  draw: (
    tournament: Tournament,
    t: Translate,
    deps: Dependencies,
    number: number,
  ) => Promise<News> | News | undefined,
): Drawer {
  return async (deps, subjectId) => {
    const [id = '', number] = subjectId.split('-');
    const tournament = await tournamentById(deps.db, id);
    return tournament && draw(tournament, translator(tournament.language), deps, Number(number));
  };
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
  messages: {
    tournament: drawer(async (tournament, t, deps) => ({
      view: await cardView(deps, tournament, t),
      method: 'edit',
      pause: 3000,
    })),
    incident: drawer((tournament, t, _, index) => {
      const incident = tournament.incidents[index];
      return incident && { view: incidentView(tournament, incident, t), method: 'edit', isFinal: true };
    }),
    podium: drawer(async (tournament, t) => ({ view: await closingView(tournament, t), method: 'edit' })),
  },
  chores: [{ what: 'move the tournaments on', every: 1, run: moveTournamentsOn }],
  onGameEnd: ({ db }, game, ending) => recordInTournament(db, game, ending),
  onGamePlaced: async ({ db, now }, { match }) =>
    match && refreshTournamentCard(db, match.tournamentId, now()),
  placesInUse: ({ db }, where) => placesOfOpenTournaments(db, where),
  exportPerson: async ({ db }, userId) => ({ tournaments: await tournamentsOf(db, userId) }),
  erasePerson: eraseFromTournaments,
  async warnOfErasing({ deps, person, t }) {
    const count = (await tournamentsOf(deps.db, person.userId)).filter(
      (each) => each.entry && isOpen(each),
    ).length;
    return count > 0 && t('tournament-forget', { count });
  },
  medalsOf,
  findDamage: findDamagedTournaments,
  onPlaceGone: ({ db }, scope, channelId) => cancelTournamentsIn(db, scope, channelId),
};
