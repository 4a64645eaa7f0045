import type { Command } from '../../src/discord/command.js';
import { cancelTournament } from './cancel.js';
import { createTournamentCommand } from './create.js';
import { joinTournament, leaveTournament } from './entries.js';
import { exportTournament } from './export.js';
import { removeFromTournament } from './remove.js';
import { setTournamentResult } from './result.js';
import { tournamentStandings } from './standings.js';
import { startTournament } from './start.js';

export const TOURNAMENT_COMMANDS: readonly Command[] = [
  createTournamentCommand,
  joinTournament,
  leaveTournament,
  startTournament,
  tournamentStandings,
  exportTournament,
  setTournamentResult,
  removeFromTournament,
  cancelTournament,
];
