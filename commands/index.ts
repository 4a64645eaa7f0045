import type { Command } from '../src/discord/command.js';
import { accept } from './accept.js';
import { callOff } from './admin/call-off.js';
import { defaults } from './admin/defaults.js';
import { analyse } from './analyse/index.js';
import { board } from './board.js';
import { challenge } from './challenge.js';
import { decline } from './decline.js';
import { exportGame } from './export.js';
import { help } from './help.js';
import { hint } from './hint.js';
import { importGame } from './import.js';
import { leaderboard } from './leaderboard.js';
import { learn } from './learn.js';
import { data } from './me/data.js';
import { display } from './me/display.js';
import { forget } from './me/forget.js';
import { games } from './me/games.js';
import { language } from './me/language.js';
import { move } from './move.js';
import { draw, takeback } from './offers.js';
import { play } from './play.js';
import { preview } from './preview.js';
import { profile } from './profile.js';
import { puzzle } from './puzzle.js';
import { replay } from './replay.js';
import { resign } from './resign.js';
import { review } from './review.js';
import { rules } from './rules.js';
import { TOURNAMENT_COMMANDS } from './tournament/index.js';

export const COMMANDS: readonly Command[] = [
  challenge,
  accept,
  decline,
  play,
  move,
  board,
  preview,
  replay,
  draw,
  takeback,
  resign,
  learn,
  rules,
  hint,
  review,
  analyse,
  puzzle,
  exportGame,
  importGame,
  ...TOURNAMENT_COMMANDS,
  leaderboard,
  profile,
  help,
  language,
  display,
  games,
  data,
  forget,
  defaults,
  callOff,
];
