import { REVIEW_LIFE } from '../../src/coach/gate.js';
import type { Feature } from '../../src/discord/command.js';
import { expiring } from '../../src/store/expiry.js';
import { hint } from './hint.js';
import { findRetry } from './retry.js';
import { review } from './review.js';

export const COACH: Feature = {
  commands: [hint, review],
  studyBoards: { retry: findRetry },
  chores: [expiring('reviews', 'created_at', REVIEW_LIFE)],
};
