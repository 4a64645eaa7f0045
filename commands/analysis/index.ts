import { BOARD_LIFE } from '../../src/analysis/boards.js';
import { countOpening } from '../../src/analysis/openings.js';
import { UPLOAD_LIFE } from '../../src/analysis/uploads.js';
import type { Feature } from '../../src/discord/command.js';
import { expiring } from '../../src/store/expiry.js';
import { analyse } from './analyse.js';
import { findAnalysis } from './board.js';
import { importGame } from './import.js';
export const ANALYSIS: Feature = {
  commands: [analyse, importGame],
  studyBoards: { analysis: findAnalysis },
  chores: [
    expiring('uploads', 'created_at', UPLOAD_LIFE),
    expiring('analysis_boards', 'used_at', BOARD_LIFE),
  ],
  onGameEnd: countOpening,
};
