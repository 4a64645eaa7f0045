import { expect } from 'vitest';
import { movesOn } from '../../harness/screen.js';
import type { SeatedGame } from '../../src/games/game.js';
import { SIDES } from '../../src/rules/index.js';
import { buttonsOf } from '../../src/stand-in/index.js';
import type { Player } from './player.js';
import { openTable, type Table } from './table.js';

/** Longer than the bot waits before a match's next game, or between two edits of the card. */
const BREATHER = 4000;

/** Lets the bot do and post all that it has to. */
export async function settled(table: Table) {
  const { db, now } = table;
  const isSettled = async () => {
    const steps = await db.selectFrom('tournaments').select('id').where('due_at', '<=', now()).execute();
    const posts = await db
      .selectFrom('outbox')
      .select('due_at')
      .where('state', '=', 'due')
      .where('kind', '<>', 'thread')
      .execute();
    const isIdle = steps.length === 0 && table.bot.services.outbox.load() === 0;
    if (isIdle && posts.length > 0 && posts.every((post) => post.due_at > now())) table.jump(BREATHER);
    return isIdle && posts.length === 0;
  };
  await expect.poll(isSettled, { interval: 5 }).toBe(true);
}

/** A table at which a tournament has been created by the first of `count` players, who have all joined. */
export async function openTournament(count: number, terms: object, given?: Table) {
  const table = given ?? (await openTable());
  const players = Array.from({ length: count }, (_, index) => table.join(`Player ${index + 1}`));
  const organiser = players[0]!;
  const { id: cardId } = await organiser.run('tournament create', { name: 'Cup', ...terms });
  for (const player of players) await player.run('tournament join');

  const settle = () => settled(table);
  const liveGames = async () => (await table.games()).filter(({ ending }) => !ending);
  const placeOf = ({ place }: SeatedGame) => table.discord.channel(place.channelId)!;
  /** South and North, in the game's thread. */
  const seated = (game: SeatedGame) =>
    SIDES.map((side) => players.find(({ id }) => id === game.seats[side].userId)!.in(placeOf(game))) as [
      Player,
      Player,
    ];

  /** Runs a command that asks for confirmation, and gives it. */
  async function confirm(player: Player, path: string, options = {}) {
    const prompt = await player.run(path, options);
    expect(buttonsOf(prompt).length, prompt.content).toBeGreaterThan(1);
    const answer = await player.click(prompt, buttonsOf(prompt)[0]!);
    await settle();
    return answer;
  }

  return {
    ...table,
    players,
    organiser,
    card: () => table.channel.messages.get(cardId)!,
    settle,
    liveGames,
    placeOf,
    seated,
    confirm,
    async begin() {
      await organiser.run('tournament start');
      await settle();
      return liveGames();
    },
    /** Each player makes a turn, and then the `loser` resigns. */
    async lose(game: SeatedGame, loser: Player) {
      await table.play('A6L a5R', seated(game));
      await confirm(loser.in(placeOf(game)), 'resign');
    },
    boardOf: (game: SeatedGame) =>
      table.publicMessages(placeOf(game)).findLast((message) => movesOn(message).length > 0)!,
  };
}
