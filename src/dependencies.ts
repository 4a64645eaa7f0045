import type { Random } from './random.js';
import type { Database } from './store/schema.js';

/** The database, the time and chance. They are passed in, so a test can skip three days or replay a seed. */
export interface Dependencies {
  readonly db: Database;
  readonly now: () => number;
  readonly random: Random;
}
