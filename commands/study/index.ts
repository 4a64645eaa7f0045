import type { Feature } from '../../src/discord/command.js';
import { expiring } from '../../src/store/expiry.js';
import { eraseStudies, exportStudies } from '../../src/study/personal-data.js';
import { PRACTICE_KEPT } from '../../src/study/practice.js';
import { move } from './move.js';
import { preview } from './preview.js';

export const STUDY: Feature = {
  commands: [move, preview],
  exportPerson: exportStudies,
  erasePerson: eraseStudies,
  chores: [expiring('practice', 'used_at', PRACTICE_KEPT)],
};
