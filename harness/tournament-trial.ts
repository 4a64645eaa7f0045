/**
 * A tournament played through whatever goes wrong. Its players act only on a board that they can see, and
 * resign after two turns. One player never turns up, and another leaves midway.
 */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { chunks } from '../src/chunks.js';
import { gameOfRow } from '../src/games/game-row.js';
import { haveBothMoved, sideToMove, type SeatedGame } from '../src/games/game.js';
import type { Pace } from '../src/games/paces.js';
import { liveRowsIn } from '../src/games/queries.js';
import { pick, seededRandom } from '../src/random.js';
import { SIDES } from '../src/rules/index.js';
import {
  buttonsOf,
  type Actor,
  type Channel,
  type Message,
  type StandIn,
  type User,
} from '../src/stand-in/index.js';
import type { Database } from '../src/store/schema.js';
import type { FormatId } from '../src/tournaments/tournament.js';
import { runOutOfTime } from './games.js';
import { controlOn, movesOn, press } from './screen.js';

export interface Entry {
  readonly format: FormatId;
  readonly players: number;
  readonly games: number;
  readonly pace: Pace;
}

export interface Venue {
  readonly discord: StandIn;
  readonly db: Database;
  /** Awaited before each round of actions. */
  readonly pause: () => Promise<unknown>;
}

const STUCK_AFTER = 90_000;
const RETRY_AFTER = 100;
/** Each types again until answered, so a whole field at once would bury a bot that is being killed. */
const JOINING_AT_ONCE = 8;

/** A command may be lost with the process, so it is typed until the answer says that it has had its effect. */
async function insist(actor: Actor, command: string, done: RegExp, options = {}): Promise<void> {
  for (const since = Date.now(); Date.now() - since < STUCK_AFTER; await sleep(RETRY_AFTER)) {
    const { message } = await actor.run(`mraha tournament ${command}`, options);
    if (message && done.test(message.content)) return;
  }
  assert.fail(`"${command}" was never answered`);
}

async function runAndConfirm(actor: Actor, command: string): Promise<Message | undefined> {
  const { message } = await actor.run(command);
  const confirm = message && buttonsOf(message)[0];
  return confirm ? (await actor.click(message, confirm)).message : message;
}

export function podiumsIn({ messages }: Channel): Message[] {
  return [...messages.values()].filter(({ content }) => content.includes('🥇 **<@'));
}

/** Plays the tournament, and resolves with its channel once the podium is posted. */
export async function playTournament(
  { discord, db, pause }: Venue,
  { players, ...terms }: Entry,
  seed: number,
): Promise<Channel> {
  const channel = discord.addChannel(discord.addServer());
  const users = Array.from({ length: players }, (_, index) => discord.addUser(`Player ${index + 1}`));
  const [organiser, absentee, leaver] = users.map((user) => discord.as(user, channel)) as [
    Actor,
    Actor,
    Actor,
  ];
  const random = seededRandom(seed);

  await insist(organiser, 'create', /🏆|already has/, terms);
  for (const group of chunks(users, JOINING_AT_ONCE))
    await Promise.all(
      group.map((user) => insist(discord.as(user, channel), 'join', /You are in|already joined/)),
    );
  await insist(organiser, 'start', /started/);

  function userAt({ seats }: SeatedGame, side: (typeof SIDES)[number]): User {
    const seat = seats[side];
    return users.find(({ id }) => seat.kind === 'person' && seat.userId === id)!;
  }

  async function act(game: SeatedGame): Promise<unknown> {
    const thread = discord.channel(game.place.channelId)!;
    const user = userAt(game, sideToMove(game));
    const board = discord
      .as(user, thread)
      .messages()
      .findLast(
        (message) => controlOn(message, 'move')?.slice(0, 2).join() === `${game.id},${game.revision}`,
      );
    if (!board) return undefined;
    if (haveBothMoved(game))
      return runAndConfirm(discord.as(userAt(game, pick(SIDES, random)), thread), 'mraha resign');
    if (user !== absentee.user) return press(discord.as(user, thread), board, movesOn(board)[0]!);
    // This saves waiting out the five minutes of a first turn.
    return runOutOfTime(db, [game]);
  }

  const begun = new Set<string>();
  let hasLeft = false;
  for (let movedAt = Date.now(); podiumsIn(channel).length === 0; await sleep(RETRY_AFTER)) {
    await pause();
    const live = (await liveRowsIn(db, channel.server!.id)).map(gameOfRow);
    if (live.some(({ id }) => !begun.has(id))) movedAt = Date.now();
    for (const { id } of live) begun.add(id);
    assert(
      Date.now() - movedAt < STUCK_AFTER,
      `the ${terms.format} is stuck, with ${live.length} games live`,
    );
    await Promise.all(live.map(act));
    if (!hasLeft && begun.size > (players * terms.games) / 2)
      hasLeft = /Done|no match left/.test(
        (await runAndConfirm(leaver, 'mraha tournament leave'))?.content ?? '',
      );
  }
  return channel;
}
