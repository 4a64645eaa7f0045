import type { Dependencies } from '../../src/dependencies.js';
import type { Feature } from '../../src/discord/command.js';
import type { WordedView } from '../../src/discord/message.js';
import type { Drawer } from '../../src/discord/outbound/news.js';
import { translator, type Translate } from '../../src/language/translate.js';
import { recordInTournament } from '../../src/tournaments/games.js';
import { refreshTournamentCard, showTournamentsAgain } from '../../src/tournaments/news.js';
import {
  eraseFromTournaments,
  medalsOf,
  tournamentsOf,
  woodRecordOf,
} from '../../src/tournaments/personal-data.js';
import {
  findDamagedTournaments,
  placesOfOpenTournaments,
  tournamentById,
} from '../../src/tournaments/queries.js';
import { cancelTournamentsIn, moveTournamentsOn } from '../../src/tournaments/run.js';
import { isOpen, type Tournament } from '../../src/tournaments/tournament.js';
import { addToTournament } from './add.js';
import { closingView, incidentView, reminderView, waitingView } from './announcements.js';
import { cardView } from './card.js';
import { listTournamentsCommand } from './club.js';
import { joinTournament, leaveTournament } from './entries.js';
import { exportTournament } from './export.js';
import { cancelTournament, nextRound, startTournament } from './officials.js';
import { removeFromTournament } from './players.js';
import { setTournamentResult } from './results.js';
import { roundView } from './round-post.js';
import { closedSeasonView, seasonCommand } from './season.js';
import { createTournamentCommand, editTournament } from './settings.js';
import { tournamentStandings } from './standings.js';
import { nameOf } from './words.js';

type View = WordedView | undefined;

/** A busy tournament changes faster than Discord lets one message be edited. */
const EDIT_PAUSE = 3000;

/**
 * A subject's id is its tournament's, perhaps with numbers after it. A tournament speaks the language in which it
 * was created. A `final` message is never brought up to date.
 */
function drawer(
  kind: 'kept' | 'final',
  draw: (tournament: Tournament, numbers: number[], t: Translate, deps: Dependencies) => Promise<View> | View,
): Drawer {
  return async (deps, subjectId) => {
    const [id = '', ...numbers] = subjectId.split('-');
    const tournament = await tournamentById(deps.db, id);
    const view =
      tournament && (await draw(tournament, numbers.map(Number), translator(tournament.language), deps));
    return view && { view, method: 'edit', pause: EDIT_PAUSE, isFinal: kind === 'final' };
  };
}

export const TOURNAMENTS: Feature = {
  commands: [
    createTournamentCommand,
    editTournament,
    joinTournament,
    leaveTournament,
    addToTournament,
    removeFromTournament,
    startTournament,
    setTournamentResult,
    nextRound,
    cancelTournament,
    tournamentStandings,
    exportTournament,
    listTournamentsCommand,
    seasonCommand,
  ],
  messages: {
    tournament: drawer('kept', (tournament, _, t, deps) => cardView(deps, tournament, t)),
    round: drawer('kept', (tournament, [round = 1, part = 0, draw = tournament.startedAt], t) => {
      if (draw !== null && draw === tournament.startedAt) return roundView(tournament, round, part, t);
      return tournament.damage
        ? undefined
        : { t, lines: [t('tournament-draw-undone', { name: nameOf(tournament) })] };
    }),
    podium: drawer('kept', (tournament, [reopenings = 0], t) => closingView(tournament, reopenings, t)),
    incident: drawer('final', (tournament, [index = 0], t) => {
      const incident = tournament.incidents[index];
      return incident && incidentView(tournament, incident, t);
    }),
    reminder: drawer('final', (tournament, [part = 0], t) => reminderView(tournament, part, t)),
    waiting: drawer('final', (tournament, _, t) => waitingView(tournament, t)),
    season: drawer('final', (tournament, _, t, deps) => closedSeasonView(deps, tournament, t)),
    'series-end': drawer('final', (tournament, _, t) => ({
      t,
      lines: [t('tournament-series-ended', { name: nameOf(tournament) })],
    })),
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
  woodRecordOf,
  findDamage: findDamagedTournaments,
  onPlaceGone: cancelTournamentsIn,
  onRestored: showTournamentsAgain,
};
