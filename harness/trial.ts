/**
 * Seeded games played through whatever goes wrong. The players only ever answer the newest board, and repeat their
 * move until the board changes, so a board that the bot fails to post leaves its game stuck.
 */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_TAP } from '../src/discord/inbound/routes.js';
import { pick, seededRandom } from '../src/random.js';
import { RULESET_IDS } from '../src/rules/index.js';
import {
  buttonsOf,
  menusOf,
  type Actor,
  type Answer,
  type Message,
  type Server,
  type StandIn,
} from '../src/stand-in/index.js';
import { calledOn, controlOn, isFreshQuestion, movesOn, press, revisionOn } from './screen.js';

/** What the players of one game saw and sent. */
export interface Diary {
  /** The host's. */
  readonly channelId: string;
  /** Every board and every public message, as posted and as edited. */
  readonly seen: Message[];
  /** The moves sent, by the revision of the board that they answered. */
  readonly sent: Map<number, string>;
  /** When each of those moves was last sent. */
  readonly sentAt: Map<number, number>;
  /** The revisions whose move the bot answered with the next board. */
  readonly confirmed: Set<number>;
  /** Whether the player to move walked away. */
  left: boolean;
}

export interface Habits {
  /** Awaited before each action. */
  readonly pause: () => Promise<unknown>;
  /** Lets the time pass that it takes to read a question, by default in real time. */
  readonly read?: (milliseconds: number) => unknown;
  readonly now?: () => number;
  /** The guest's server, for a game across servers. */
  readonly abroad?: Server;
  /** The revision at which the player to move walks away. */
  readonly leavesAt?: number;
}

/** A game is stuck after this long without a change. */
const STUCK_AFTER = 90_000;
const RETRY_AFTER = 210;

/** A refusal may offer moves too, but only a board has a menu to resign from. */
function isNews(message: Message): boolean {
  return !message.privateTo || controlOn(message, 'resign') !== undefined;
}

/** Uses a button or a line of a menu, by the end of its control's id. */
async function tap(actor: Actor, message: Message | undefined, ending: string): Promise<Message | undefined> {
  if (!message) return undefined;
  const button = buttonsOf(message).find(({ custom_id }) => custom_id?.endsWith(ending));
  const line = menusOf(message)
    .flatMap(({ options }) => options)
    .find(({ value }) => value.endsWith(ending));
  if (!button && !line) return message;
  return (await (button ? actor.click(message, button) : actor.pick(message, line!.value))).message;
}

/** Someone whose answer was lost asks, before starting a second game. */
async function hasNoGame(actor: Actor): Promise<boolean> {
  const { message } = await actor.run('mraha me games');
  return message !== undefined && /no (live )?game/i.test(message.content);
}

/** Gets an invitation's code by taps. Undefined if an answer is lost on the way. */
async function codeFrom(host: Actor, pace: string): Promise<string | undefined> {
  let { message } = await host.run('mraha help');
  for (const ending of [':find', 'invite-pace:comoros', pace, ':yes'])
    message = await tap(host, message, ending);
  return /code:(\S+)`/.exec(message?.content ?? '')?.[1];
}

/** Gives a code. False if an answer is lost on the way. */
async function giveCode(guest: Actor, code: string): Promise<boolean> {
  return (await tap(guest, (await guest.run('mraha find', { code })).message, ':yes')) !== undefined;
}

/** Types a move. An answer to a question is typed as its last sign alone, the form most likely to be played twice. */
function type(actor: Actor, move: string): Promise<Answer> {
  return actor.run('mraha move', { move: move.length > 3 ? move.at(-1)! : move });
}

/** The first is played on the channel's boards, and the others on the players' own. */
const PACES = ['3d', '30s', '3+2', '3+2'] as const;

/** Every third game is against the computer. Half of the moves are typed. */
export async function playThrough(
  discord: StandIn,
  server: Server,
  seed: number,
  { pause, read = sleep, now = Date.now, abroad, leavesAt = Infinity }: Habits,
): Promise<Diary> {
  const channel = discord.addChannel(server);
  const channels = [channel, abroad ? discord.addChannel(abroad) : channel];
  const players = ['Host', 'Guest'].map((name, index) => discord.as(discord.addUser(name), channels[index]!));
  const [host, guest] = [players[0]!, players[1]!];
  const random = seededRandom(seed);
  const user = seed % 3 === 0 && !abroad ? discord.bot : guest.user;
  const pace = leavesAt < Infinity ? '30s' : PACES[seed % PACES.length]!;
  // An unanswered challenge is sent again. With `thread: false`, the repeat cannot start a second game.
  const terms = { rules: pick(RULESET_IDS, random), user, pace, thread: false };
  const diary: Diary = {
    channelId: channel.id,
    seen: [],
    sent: new Map(),
    sentAt: new Map(),
    confirmed: new Set(),
    left: false,
  };
  const see = (message: Message): unknown =>
    channels.some(({ id }) => id === message.channelId) && isNews(message) && diary.seen.push(message);

  /** An invitation that the guest has yet to get an answer to. */
  let code: string | undefined;

  /** Returns whether the game moved on. */
  async function act(messages: readonly Message[], newest: number): Promise<boolean> {
    if (newest < 0 && abroad) {
      const call = messages.findLast((message) => controlOn(message, 'search-yes'));
      if (call) await host.click(call, 'Begin');
      else if (code) code = (await giveCode(guest, code)) ? undefined : code;
      else if (await hasNoGame(host)) code = await codeFrom(host, pace);
      return false;
    }
    if (newest < 0) {
      const challenge = messages.findLast((message) => controlOn(message, 'accept'));
      await (challenge ? guest.click(challenge, 'Accept') : host.run('mraha challenge', terms));
      return false;
    }
    const board = messages.findLast(
      (message) => revisionOn(message) === newest && movesOn(message).length > 0,
    );
    if (!board || (diary.left = newest >= leavesAt)) return false;
    const move = diary.sent.get(newest) ?? pick(movesOn(board), random);
    diary.sent.set(newest, move);
    const player = user.bot ? host : calledOn(board, players);
    if (newest % 4 < 2 && isFreshQuestion(board, board.editedAt ?? 0)) await read(DOUBLE_TAP);
    diary.sentAt.set(newest, now());
    const { message } = await (newest % 4 < 2 ? press(player, board, move) : type(player, move));
    if (!message || revisionOn(message) <= newest || message.content.includes('I did nothing')) return false;
    assert(!diary.confirmed.has(newest), `game ${seed}: the move at revision ${newest} was confirmed twice`);
    diary.confirmed.add(newest);
    return true;
  }

  discord.events.on('message', see).on('edit', see);
  for (let [revision, changedAt] = [-1, Date.now()]; ;) {
    await pause();
    const messages = [...new Set(channels)].flatMap((each) => [...each.messages.values()]).filter(isNews);
    const results = messages.filter((message) => !message.privateTo && controlOn(message, 'export'));
    if (channels.every(({ id }) => results.some(({ channelId }) => channelId === id))) break;
    const newest = Math.max(...messages.map(revisionOn), -1);
    if (newest > revision) [revision, changedAt] = [newest, Date.now()];
    // After each fault the bot posts a new board for a player who has walked away.
    const since = diary.left ? Math.max(...messages.map(({ createdAt }) => createdAt)) : changedAt;
    assert(Date.now() - since < STUCK_AFTER, `game ${seed} is stuck at: ${messages.at(-1)?.content}`);
    if (!(await act(messages, newest))) await sleep(RETRY_AFTER);
  }
  discord.events.off('message', see).off('edit', see);
  return diary;
}
