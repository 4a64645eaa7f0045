import { expect, onTestFinished } from 'vitest';
import { isFreshQuestion } from '../../harness/screen.js';
import { connectBot, type Bot, type BotOptions } from '../../src/cli/bot.js';
import { createLog } from '../../src/cli/log.js';
import { drawFirstBoards } from '../../src/cli/render.js';
import { DOUBLE_TAP } from '../../src/discord/inbound/routes.js';
import { seededRandom } from '../../src/random.js';
import { openDatabase } from '../../src/store/database.js';
import { openRoom } from './room.js';
import { until } from './until.js';
import { animator, computer } from './workers.js';

const TIMING = { roundInterval: 100, longestRound: Infinity, replyPause: 0, slowUpload: Infinity };

await drawFirstBoards();

/** A room with the real bot running in this process, on a clock that the test can put forward. */
export async function openTable({
  startAt,
  prepare,
  ...options
}: Parameters<typeof openRoom>[0] & {
  startAt?: number;
  /** Runs before the bot starts. */
  prepare?: (room: Awaited<ReturnType<typeof openRoom>>) => unknown;
} = {}) {
  let skipped = startAt ? startAt - Date.now() : 0;
  let frozenAt: number | undefined;
  const now = () => frozenAt ?? Date.now() + skipped;
  const outcomes: string[] = [];
  let expected = 0;
  const room = await openRoom(
    { now, ...options },
    {
      finished() {
        const count = (expected = Math.max(expected, outcomes.length) + 1);
        return () => until('the bot has finished', () => outcomes.length >= count);
      },
      read: (message) => isFreshQuestion(message, now()) && (skipped += DOUBLE_TAP),
    },
  );
  const { discord, db, url } = room;
  prepare?.(room);

  const errors: string[] = [];
  const log = createLog('error', discord.token, { write: (line) => void errors.push(line) });
  const running = new Set<Bot>();
  const ownComputer = { ...computer };

  /** Waits until the bot has looked at its clocks as they are now. */
  async function tick() {
    const seenAt = async () =>
      (await db.selectFrom('uptime').selectAll().execute()).map((row) => row.seen_at);
    // A round notes the time first, so the one after it shows that it is over.
    for (let round = 0; round < 2; round++) {
      const since = now();
      await until('the referee has been round', async () => {
        for (const { services } of running) services.referee.wake();
        return (await seenAt()).some((time) => time > since && time <= now());
      });
    }
  }

  async function start(extra: Partial<BotOptions> = {}): Promise<Bot> {
    const deps = { db: await openDatabase(url), now, random: seededRandom(running.size + 1) };
    const { token, apiUrl } = discord;
    const observe = (_name: string, outcome: string) => void outcomes.push(outcome);
    const options = { token, apiUrl, deps, log, observe, ...extra, timing: { ...TIMING, ...extra.timing } };
    // Copies, which a test may tamper with.
    const bot = await connectBot(options, { computer: ownComputer, animator: { ...animator } });
    running.add(bot);
    await tick();
    return bot;
  }

  async function stop() {
    await Promise.all([...running].map((bot) => bot.stop().then(() => bot.services.deps.db.destroy())));
    running.clear();
  }

  /** Asserts that every error logged so far matches `pattern`. Returns those errors, and clears the list. */
  function allowErrors(pattern: RegExp) {
    expect(errors.filter((line) => !pattern.test(line))).toEqual([]);
    return errors.splice(0);
  }

  onTestFinished(async () => {
    await stop();
    expect(errors).toEqual([]);
  });

  return {
    ...room,
    bot: await start(),
    /** The bot's computer, without the gate in front of it. */
    computer: ownComputer,
    /** Keeps the computer from choosing a turn until the function that this gives is called. */
    holdThinking() {
      let think!: () => void;
      const mayThink = new Promise<void>((resolve) => (think = resolve));
      ownComputer.chooseTurn = (...asked) => mayThink.then(() => computer.chooseTurn(...asked));
      return think;
    },
    now,
    /** How each interaction ended, in order. */
    outcomes,
    /** What the bot has logged as an error. Any line left here at the end fails the test. */
    errors,
    allowErrors,
    /** Like `allowErrors`, but at least one must have been logged. */
    expectErrors(pattern: RegExp) {
      expect(errors).not.toEqual([]);
      return allowErrors(pattern);
    },
    start,
    stop,
    tick,
    /** Puts the clock forward while the bot is not looking. */
    jump: (milliseconds: number) => void (skipped += milliseconds),
    /** Holds the clock still, for what depends on milliseconds. */
    freeze: (time: number) => void (frozenAt = time),
    /** Lets time pass with the bot running. */
    async skip(milliseconds: number) {
      skipped += milliseconds;
      await tick();
    },
    async restart(downFor = 0) {
      await stop();
      skipped += downFor;
      await start();
    },
  };
}

export type Table = Awaited<ReturnType<typeof openTable>>;
