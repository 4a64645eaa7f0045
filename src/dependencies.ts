import type { Ending, SeatedGame } from './games/game.js';
import type { Random } from './random.js';
import type { Place, Region, Share } from './store/place.js';
import type { Database } from './store/schema.js';

/** The database, the time, chance and the features. They are passed in, so a test can skip three days or replay a seed. */
export interface Dependencies {
  readonly db: Database;
  readonly now: () => number;
  readonly random: Random;
  readonly features: readonly Hooks[];
}

/** Work that the referee does in its rounds. */
export interface Chore {
  /** For the log, after "could not". */
  readonly what: string;
  /** The chore runs once in this many rounds, for each share that can be reached. A round takes a second. */
  readonly every: number;
  readonly run: (deps: Dependencies, share: Share) => Promise<void>;
}

export interface Medal {
  /** 1 for gold, 2 for silver, 3 for bronze. */
  readonly medal: number;
  /** The name and place of the tournament. */
  readonly name: string;
  readonly place: Place;
}

/** What a feature does when something happens elsewhere. This is how games call on features that they do not know. */
export interface Hooks {
  readonly chores?: readonly Chore[];
  /** Runs in the transaction that ends a game, which is `deps.db`. */
  readonly onGameEnd?: (deps: Dependencies, game: SeatedGame, ending: Ending) => Promise<void>;
  /** Runs in the transaction that settles where a game is played, which is `deps.db`. */
  readonly onGamePlaced?: (deps: Dependencies, game: SeatedGame) => Promise<void>;
  /** The places where the feature has something going on, which are checked for deletion at each login. */
  readonly placesInUse?: (deps: Dependencies, region: Region) => Promise<Place[]>;
  /** The bot has just joined a server, where it may post in `place`. Runs once. */
  readonly onServerJoined?: (deps: Dependencies, place: Place) => Promise<void>;
  /** The bot has lost a server, or only `channelId` and its threads. */
  readonly onPlaceGone?: (deps: Dependencies, scope: string, channelId?: string) => Promise<void>;
  /** The database is a restored backup, so Discord may show moves that the database has lost. Runs in a transaction, which is `deps.db`. */
  readonly onRestored?: (deps: Dependencies) => Promise<void>;
  /** What the feature stores about a user, under the keys that it gets in their file. */
  readonly exportPerson?: (deps: Dependencies, userId: string) => Promise<Record<string, unknown>>;
  /** Runs in the transaction that erases a user, which is `deps.db`. */
  readonly erasePerson?: (deps: Dependencies, userId: string) => Promise<void>;
  /** For a profile: the medals that a user has won in one server, the best first. */
  readonly medalsOf?: (deps: Dependencies, userId: string, scope: string) => Promise<Medal[]>;
  /** For a profile: the matches that a user has played on wooden boards in one server. They change no rating. */
  readonly woodRecordOf?: (
    deps: Dependencies,
    userId: string,
    scope: string,
  ) => Promise<{ won: number; drawn: number; lost: number }>;
  /** A line for `mraha doctor` on each stored thing that cannot be read. */
  readonly findDamage?: (db: Database) => Promise<string[]>;
}
