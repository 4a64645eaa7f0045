import type { Feature } from '../../src/discord/command.js';
import { erasePlayer, exportPlayer } from '../../src/players/personal-data.js';
import { rateEndedGame } from '../../src/players/ratings.js';
import { leaderboard } from './leaderboard.js';
import { display, language } from './preferences.js';
import { data, forget } from './privacy.js';
import { profile } from './profile.js';

export const PLAYERS: Feature = {
  commands: [leaderboard, profile, language, display, data, forget],
  onGameEnd: rateEndedGame,
  exportPerson: exportPlayer,
  erasePerson: erasePlayer,
};
