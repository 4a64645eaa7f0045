import type { Feature } from '../../src/discord/command.js';
import { erasePlayer, exportPlayer } from '../../src/players/personal-data.js';
import { rateEndedGame } from '../../src/players/ratings.js';
import { data } from './data.js';
import { display } from './preferences.js';
import { forget } from './privacy.js';
import { language } from './language.js';
import { leaderboard } from './leaderboard.js';
import { profile } from './profile.js';

export const PLAYERS: Feature = {
  commands: [leaderboard, profile, language, display, data, forget],
  onGameEnd: rateEndedGame,
  exportPerson: exportPlayer,
  erasePerson: erasePlayer,
};
