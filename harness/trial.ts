/**
 * Seeded games played through whatever goes wrong, then held against the database. The players only ever
 * press what the newest board offers, so a board that the bot fails to post leaves its game stuck.
 */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor, Message, Server, StandIn } from '../src/stand-in/index.js';
import { pick, seededRandom } from '../src/random.js';
import { RULESET_IDS } from '../src/rules/index.js';
import { sessionOf } from '../src/sessions/session-row.js';
import { computerSide } from '../src/sessions/session.js';
import type { Database } from '../src/store/schema.js';
import { decisionsOf } from './games.js';
import { calledOn, controlOn, movesOn, press } from './screen.js';

/** What the players of one game sent, by the revision of the board that they answered. */
export interface Diary {
  readonly channelId: string;
  readonly sent: Map<number, string>;
  /** The revisions whose move the bot answered with the next board. */
  readonly confirmed: Set<number>;
}

const STUCK_AFTER = 90_000;
const RETRY_AFTER = 210;

const revisionOf = (message: Message): number =>
  Number((controlOn(message, 'move') ?? controlOn(message, 'replay'))?.[1] ?? -1);

/**
 * Every third game is against the computer. `pause` is awaited before each action. A game is stuck if it
 * stands still long after `lastFaultAt`: a bot that keeps dying may never live long enough to move it on.
 */
export async function playThrough(
  discord: StandIn,
  server: Server,
  seed: number,
  pause = (): Promise<unknown> => sleep(10),
  lastFaultAt = (): number => 0,
): Promise<Diary> {
  const channel = discord.addChannel(server);
  const [host, guest] = ['Host', 'Guest'].map((name) => discord.as(discord.addUser(name), channel)) as [
    Actor,
    Actor,
  ];
  const random = seededRandom(seed);
  // Without a thread to go to, a challenge that is repeated for want of an answer starts no second game.
  const terms = {
    rules: pick(RULESET_IDS, random),
    user: seed % 3 === 0 ? discord.bot : guest.user,
    thread: false,
  };
  const diary: Diary = { channelId: channel.id, sent: new Map(), confirmed: new Set() };

  /** Returns whether the game moved on. */
  async function act(messages: readonly Message[]): Promise<boolean> {
    const newest = Math.max(...messages.map(revisionOf), -1);
    if (newest < 0) {
      const challenge = messages.findLast((message) => controlOn(message, 'accept'));
      await (challenge ? guest.click(challenge, 'Accept') : host.run('mraha challenge', terms));
      return false;
    }
    const board = messages.findLast((message) => revisionOf(message) === newest)!;
    if (movesOn(board).length === 0) return false;
    const move = diary.sent.get(newest) ?? pick(movesOn(board), random);
    diary.sent.set(newest, move);
    const { kind, message } = await press(calledOn(board, [host, guest]), board, move);
    if (kind === 'deferred-update' || !message || message.privateTo) return false;
    assert(!diary.confirmed.has(newest), `game ${seed}: the move at revision ${newest} was confirmed twice`);
    diary.confirmed.add(newest);
    return true;
  }

  for (let movedAt = Date.now(); ;) {
    await pause();
    const messages = [...channel.messages.values()].filter(({ privateTo }) => !privateTo);
    if (messages.some((message) => controlOn(message, 'rematch'))) return diary;
    const sent = diary.sent.size;
    if (!(await act(messages))) await sleep(RETRY_AFTER);
    if (diary.sent.size > sent) movedAt = Date.now();
    const still = Date.now() - Math.max(movedAt, lastFaultAt());
    assert(still < STUCK_AFTER, `game ${seed} is stuck at: ${messages.at(-1)?.content}`);
  }
}

/** Throws unless the stored games are exactly what the players sent, and each was rated once. */
export async function verify(
  db: Database,
  diaries: readonly Diary[],
): Promise<{ games: number; moves: number }> {
  const sessions = (await db.selectFrom('games').selectAll().execute()).map(sessionOf);
  assert.equal(sessions.length, diaries.length, 'games stored');
  for (const { channelId, sent } of diaries) {
    const session = sessions.find(({ place }) => place.channelId === channelId)!;
    const { turns, positions } = session.game;
    const decisions = turns.flatMap((turn, index) =>
      positions[index]!.toMove === computerSide(session) ? [undefined] : decisionsOf(turn),
    );
    assert(session.ending, `game ${session.id} has not ended`);
    assert.equal(session.revision, decisions.length, `revisions of game ${session.id}`);
    assert.deepEqual(
      [...decisions.entries()].filter(([, move]) => move),
      [...sent],
      `moves of game ${session.id}`,
    );
  }
  const ratings = await db.selectFrom('ratings').select('games').execute();
  const rated = sessions.filter((session) => !computerSide(session));
  assert.deepEqual(
    ratings.map(({ games }) => games),
    Array(2 * rated.length).fill(1),
    'games rated',
  );
  return { games: sessions.length, moves: diaries.reduce((sum, { sent }) => sum + sent.size, 0) };
}
