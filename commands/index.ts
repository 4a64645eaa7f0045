import type { Command } from '../src/discord/command.js';
import { analyse } from './analysis/analyse.js';
import { importGame } from './analysis/import.js';
import { hint } from './coach/hint.js';
import { review } from './coach/review.js';
import { learn } from './course/learn.js';
import { rules } from './course/rules.js';
import { accept } from './games/accept.js';
import { callOff } from './games/call-off.js';
import { challenge } from './games/challenge.js';
import { decline } from './games/decline.js';
import { exportGame } from './games/export.js';
import { move } from './games/move.js';
import { games } from './games/my-games.js';
import { draw, takeback } from './games/offers.js';
import { play } from './games/play.js';
import { preview } from './games/preview.js';
import { replay } from './games/replay.js';
import { resign } from './games/resign.js';
import { board } from './games/show-board.js';
import { help } from './home/help.js';
import { data } from './players/data.js';
import { display } from './players/display.js';
import { forget } from './players/forget.js';
import { language } from './players/language.js';
import { leaderboard } from './players/leaderboard.js';
import { profile } from './players/profile.js';
import { puzzle } from './puzzles/puzzle.js';
import { defaults } from './servers/defaults.js';
import { TOURNAMENT_COMMANDS } from './tournaments/index.js';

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
