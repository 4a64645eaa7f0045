import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { controlOn, isFreshQuestion, revisionOn } from '../../harness/screen.js';
import { DOUBLE_TAP } from '../../src/discord/inbound/routes.js';
import { gameOfRow } from '../../src/games/game-row.js';
import { boardOf } from '../../src/games/screens.js';
import {
  startStandIn,
  type Channel,
  type Message,
  type StandInOptions,
  type User,
} from '../../src/stand-in/index.js';
import { openDatabase } from '../../src/store/database.js';
import { outboxRow } from '../../src/store/outbox.js';
import { playerOf, type Pacing, type Player } from './player.js';
import { readyDatabase } from './scratch.js';

const IN_REAL_TIME: Pacing = {
  finished: () => async () => {},
  read: (message) => isFreshQuestion(message, Date.now()) && sleep(DOUBLE_TAP + 10),
};

/** A stand-in with one server, two players and a spectator, and a database. The caller brings the bot. */
export async function openRoom(options: StandInOptions & { url?: string } = {}, pacing = IN_REAL_TIME) {
  const { url = await readyDatabase(), ...settings } = options;
  const db = await openDatabase(url);
  const discord = await startStandIn(settings);
  onTestFinished(async () => {
    await discord.close();
    await db.destroy();
    expect(discord.violations).toEqual([]);
  });
  const server = discord.addServer();
  const channel = discord.addChannel(server);
  const join = (name: string, details?: Partial<User>) =>
    playerOf(discord, discord.as(discord.addUser(name, details), channel), pacing);
  const [south, north, spectator] = [join('Amina'), join('Bakari'), join('Chamsia')];

  const publicMessages = (place: Channel = channel) =>
    [...place.messages.values()].filter(({ privateTo }) => !privateTo);
  const games = async () =>
    (await db.selectFrom('games').selectAll().orderBy('created_at').execute()).map(gameOfRow);

  /** The board that follows a move which was played: its answer, or else the opponent's own board. */
  async function boardAfter(move: Promise<Message>) {
    const answer = await move;
    const revision = revisionOn(answer);
    expect(revision, answer.content).toBeGreaterThan(0);
    expect(answer.content).not.toContain('I did nothing');
    if (!/to move\.|C’est à/.test(answer.content)) return answer;
    const game = controlOn(answer, 'replay')![0];
    return discord.waitFor((board) => controlOn(board, 'move')?.slice(0, 2).join() === `${game},${revision}`);
  }

  return {
    url,
    db,
    discord,
    server,
    channel,
    south,
    north,
    spectator,
    join,
    publicMessages,
    /** The newest public message. */
    latest: (place?: Channel) => publicMessages(place).at(-1)!,
    /** Waits until a public message says this. */
    said: (words: string | RegExp, place: Channel = channel) =>
      discord.waitFor(
        ({ channelId, privateTo, content }) =>
          channelId === place.id &&
          !privateTo &&
          (typeof words === 'string' ? content.includes(words) : words.test(content)),
      ),
    games,
    /** The newest game, as stored. */
    game: async () => (await games()).at(-1)!,
    /** The outbox's row for the newest game's board. */
    delivery: async () => (await outboxRow(db, boardOf((await games()).at(-1)!)))!,
    /** The first player challenges and moves first. Gives the first board. */
    async startGame(terms = {}, [first, second]: Player[] = [south, north]) {
      await first!.run('challenge', { user: second!.user, first: 'me', ...terms });
      return second!.run('accept');
    },
    boardAfter,
    /** Types whole turns, the two players in turn. Gives the last board. */
    async play(turns: string, players: Player[] = [south, north]) {
      let board;
      for (const [index, turn] of turns.split(' ').entries())
        board = await boardAfter(players[index % 2]!.move(turn));
      return board!;
    },
  };
}
