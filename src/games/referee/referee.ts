import type { Logger } from 'pino';
import type { Computer } from '../../computer/index.js';
import type { Dependencies } from '../../dependencies.js';
import { repeat } from '../../repeat.js';
import { opponent } from '../../rules/index.js';
import { withoutFlush } from '../../store/database.js';
import type { Place } from '../../store/place.js';
import type { Tasks } from '../../tasks.js';
import { tryChange } from '../change.js';
import { waitsUntil } from '../clock.js';
import { setAside } from '../damaged.js';
import { withCall, withCallIfAway } from '../following.js';
import { gameOfRow } from '../game-row.js';
import { haveBothMoved, sideToMove, withEnding, type SeatedGame } from '../game.js';
import { withYellowCard } from '../match.js';
import { dueGameRows } from '../queries.js';
import { withClock } from '../timing.js';
import { computerPlayer } from './computer-turns.js';
import { giveTimeToRetry, giveTimeToServers, keepTime, type Connection, type Reach } from './outages.js';

/** Does what happens when nobody acts: deadlines, reminders, lapses and the computer's turn. */
export interface Referee {
  /** Has the computer reply, if it is to move in a game that has just been shown. */
  prompt(game: SeatedGame): void;
  /** Gives the player time to try again, before any clock is next looked at. */
  moveWasTurnedAway(userId: string, place: Place): void;
  /** Resolves at once, unless an outage has just ended. It then waits for a round to give that time back. */
  catchUp(): Promise<void>;
  /** Stops the clock of a damaged game, and names it in the log. */
  setAside(game: SeatedGame): Promise<void>;
  /** For tests that have put the clock forward: begins the next round now, unless one is under way. */
  wake(): void;
  /** How many milliseconds ago a round last ended well. */
  roundAge(): number;
  /** Whether the last round reached the database, and was not long ago. */
  isHealthy(): boolean;
  stop(): Promise<void>;
}

export interface RefereeTiming {
  readonly roundInterval: number;
  /** A longer gap between two rounds means the process was frozen or the machine asleep. */
  readonly longestRound: number;
  /** The least time a player's own turn stays in view before the computer's reply replaces it. */
  readonly replyPause: number;
}

export interface RefereeParts {
  readonly deps: Dependencies;
  readonly reach: Reach;
  readonly computer: Computer;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly timing: RefereeTiming;
  /** Called when the outbox may have something new to deliver. */
  readonly onNews: () => void;
}

/** How many games one round deals with; the rest wait for the next. */
const BATCH = 100;
/** An outage is settled as soon as it ends, before players have made moves that it did not touch. */
const WHILE_CUT_OFF = 20;
/** With no round for this long, something hangs. */
const OLDEST_HEALTHY_ROUND = 10_000;

/** What becomes of a game when the referee looks at its clock. */
function whenDue(game: SeatedGame, now: number, heardAt: number): SeatedGame {
  const next = withClock(game, { kind: 'due', heardAt }, now);
  const called = withCall(game);
  if (next.clock.state === 'abandoned')
    return withEnding(
      called,
      { winner: null, reason: waitsUntil(game.clock) ? 'channel-gone' : 'abandoned' },
      now,
    );
  if (next.clock.state !== 'timed-out') return next === game ? game : withCallIfAway(next, now);
  if (!haveBothMoved(game)) return withEnding(called, { winner: null, reason: 'no-show' }, now);
  return (
    withYellowCard(called, now) ??
    withEnding(called, { winner: opponent(sideToMove(game)), reason: 'timeout' }, now)
  );
}

export function startReferee({ deps, reach, computer, tasks, log, timing, onNews }: RefereeParts): Referee {
  const chores = deps.features.flatMap((feature) => feature.chores ?? []);
  const playForComputer = computerPlayer(deps, { computer, tasks, onPlayed: onNews });
  /** The last round of each share that has been served without a break. Any other share gets its gap back, however short. */
  const steady = new Map<number, number>();
  const turnedAway = new Map<string, { userId: string; place: Place }>();
  /** The moves that wait for a round which has yet to begin. */
  const waiting: (() => void)[] = [];
  let isStopped = false;
  let reachedDatabase: boolean | undefined;
  let rounds = 0;
  // Measured by the monotonic clock, since the system clock may be set.
  let lastRoundAt = performance.now();
  const roundAge = (): number => performance.now() - lastRoundAt;

  async function putAside(game: SeatedGame): Promise<void> {
    if (await setAside(deps, game))
      log.error({ game: game.id, damage: game.damage }, 'a stored game cannot be read, and is set aside');
  }

  async function seeTo(game: SeatedGame, { heardAt }: Connection, now: number): Promise<void> {
    if (game.damage) return putAside(game);
    const changed = await tryChange(deps, game, (current) => whenDue(current, now, heardAt));
    // Saving the clock has claimed the computer's overdue turn for this process.
    if (changed) playForComputer(changed, 0);
  }

  async function runClocks(connection: Connection, now: number): Promise<void> {
    for (const row of await dueGameRows(deps.db, connection.share, now, BATCH)) {
      if (row.due_at! > connection.heardAt) reach.probe(connection);
      await seeTo(gameOfRow(row), connection, now).catch((error: unknown) =>
        log.error({ err: error, game: row.id }, 'could not see to a game'),
      );
    }
  }

  const isUnbroken = ({ share, silentSince }: Connection): boolean =>
    steady.has(share.index) && silentSince === undefined;

  async function serve(connection: Connection): Promise<void> {
    const { share, unavailable } = connection;
    // Read once: time lost to a slow write below is not given back until the next round.
    const now = deps.now();
    const lastRound = steady.get(share.index);
    const tolerance = isUnbroken(connection) ? timing.longestRound : 0;
    await keepTime(deps, connection, { now, tolerance });
    steady.set(share.index, now);
    reach.markTimeGivenBack(connection);
    if (unavailable.length > 0)
      await giveTimeToServers(deps, unavailable, Math.max(0, now - (lastRound ?? now)));
    for (const [key, { userId, place }] of [...turnedAway]) {
      // The bot is overloaded, and waiting for the disk once per player would prolong the overload.
      await withoutFlush(deps.db, (db) => giveTimeToRetry({ ...deps, db }, userId, place));
      turnedAway.delete(key);
    }
    await runClocks(connection, now);
    for (const { what, run } of chores.filter(({ every }) => rounds % every === 0))
      await run(deps, share).catch((error: unknown) => log.error({ err: error }, `could not ${what}`));
    onNews();
  }

  /** Gives the pause before the next round. */
  async function goRound(): Promise<number> {
    const connections = reach.connections();
    if (connections.length === 0) return Math.min(timing.roundInterval, WHILE_CUT_OFF);
    try {
      rounds++;
      for (const connection of connections) await serve(connection);
      if (reachedDatabase === false) log.info('the database answers, and the clocks run again');
      reachedDatabase = true;
      lastRoundAt = performance.now();
    } catch (error) {
      if (reachedDatabase !== false)
        log.error({ err: error }, 'the clocks are stopped until the database answers');
      reachedDatabase = false;
      steady.clear();
    }
    return timing.roundInterval;
  }

  const loop = repeat(async () => {
    const served = waiting.splice(0);
    const pause = await goRound();
    for (const release of served) release();
    return waiting.length > 0 ? 0 : pause;
  });

  return {
    prompt: (game) => playForComputer(game, timing.replyPause),
    moveWasTurnedAway: (userId, place) =>
      void turnedAway.set(`${userId} ${place.channelId}`, { userId, place }),
    async catchUp() {
      if (isStopped || reach.connections().every(isUnbroken)) return;
      loop.wake();
      await new Promise<void>((release) => waiting.push(release));
    },
    setAside: putAside,
    wake: () => loop.wake(),
    roundAge,
    isHealthy: () => reachedDatabase === true && roundAge() < OLDEST_HEALTHY_ROUND,
    stop() {
      isStopped = true;
      for (const release of waiting.splice(0)) release();
      return loop.stop();
    },
  };
}
