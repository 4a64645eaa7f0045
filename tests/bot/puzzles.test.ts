import { describe, expect, it, onTestFinished } from 'vitest';
import { newPuzzleControl, puzzleMoveControl } from '../../commands/puzzles/controls.js';
import { IDEAS, winsWithin, type Puzzle } from '../../src/computer/index.js';
import { dailyPuzzle } from '../../src/puzzles/choice.js';
import { postDailyPuzzles } from '../../src/puzzles/daily-posts.js';
import { FIRST_RATING, puzzleProgress } from '../../src/puzzles/progress.js';
import { endOfDay, noteDailyTry, today } from '../../src/puzzles/streaks.js';
import { seededRandom } from '../../src/random.js';
import { legalTurns, writeMove, type Turn } from '../../src/rules/index.js';
import type { Message } from '../../src/stand-in/index.js';
import { openDatabase } from '../../src/store/database.js';
import { migrate } from '../../src/store/migrate.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { expectGif, expectTold, labelsOf, type Player } from '../support/player.js';
import { pressTurn, puzzleOn, solve, turnsLosingIn } from '../support/puzzles.js';
import { contentsOf, restore } from '../support/releases.js';
import { scratchDatabase } from '../support/scratch.js';
import { openTable } from '../support/table.js';

/** Noon in the Comoros on 2 March 2027. */
const NOON = Date.UTC(2027, 2, 2, 9);

const pictured = (message: Message) => message.attachments[0]!.description;

const wrongTurn = ({ position, turns }: Puzzle) =>
  legalTurns(position).find((turn) => !winsWithin(position, turn, turns))!;

async function openFitting(
  player: Player,
  kind: Record<string, string>,
  fits: (puzzle: Puzzle) => boolean,
): Promise<Message> {
  const task = await player.run('puzzle', kind);
  return fits(puzzleOn(task)) ? task : openFitting(player, kind, fits);
}

describe('a puzzle', () => {
  it('defends, refutes a wrong turn, and is not called solved when it was shown', async () => {
    const { south } = await openTable();
    const task = await openFitting(south, { goal: 'win', difficulty: 'medium' }, ({ turns }) => turns === 2);
    const puzzle = puzzleOn(task);
    const wrong = wrongTurn(puzzle);
    const failed = await expectTold(south, pressTurn(south, task, wrong), 'no win in time');
    expectGif(await south.use(failed, '▶ Replay'));
    const helped = await expectTold(south, south.use(failed, 'Show me'), 'That was the turn to find');
    expect((await south.use(helped, 'Show me')).content).toContain('That is the solution');

    const solved = await solve(south, await south.use(failed, 'Try again'), puzzle);
    expect(solved.content).toContain('Solved!');
    await expectTold(south, south.use(solved, /A defence/), 'only start that holds');
  });

  it('of defence punishes a wrong start, and takes typed moves', async () => {
    const { south } = await openTable();
    const task = await openFitting(south, { goal: 'defend', difficulty: 'easy' }, ({ turns }) => turns === 1);
    const [holding] = turnsLosingIn(puzzleOn(task), Infinity) as [Turn];
    await expectTold(south, south.move('Z9'), /cannot read that[^]*`[ab]\d[LR]`/i);
    await expectTold(
      south,
      south.move(writeMove(turnsLosingIn(puzzleOn(task), 1)[0]!)),
      'wins with this reply',
    );
    const message = await south.move(writeMove(holding));
    expect(message.content).toMatch(/Solved!.*cannot force a win/);
    expect(labelsOf(await south.use(message, 'Analyse')).slice(0, 4)).toEqual(labelsOf(task).slice(0, 4));
  });

  it('moves the rating by the first try alone, and is followed by an unseen one near that rating', async () => {
    const table = await openTable();
    const { south } = table;
    const ratingOn = ({ content }: Message) => Number(/puzzle rating: (\d+)/.exec(content)?.[1]);
    const first = await south.run('puzzle', { goal: 'win' });
    let solved = await solve(south, first);
    expect(ratingOn(solved)).toBeGreaterThan(FIRST_RATING);
    expect(ratingOn(await solve(south, first))).toBeNaN();

    const seen = new Set([puzzleOn(first)]);
    for (let count = 0; count < 5; count++) {
      const task = await south.use(solved, /^Another/);
      expect(Math.abs(puzzleOn(task).rating - ratingOn(solved))).toBeLessThan(150);
      seen.add(puzzleOn(task));
      solved = await solve(south, task);
    }
    expect([seen.size, new Set([...seen].map(({ goal }) => goal))]).toEqual([6, new Set(['win'])]);

    const task = await south.use(solved, /^Another/);
    const failed = await pressTurn(south, task, wrongTurn(puzzleOn(task)));
    expect(ratingOn(failed)).toBeLessThan(ratingOn(solved));
    await solve(south, task);
    expect((await puzzleProgress(table.bot.services.deps, south.id)).rating).toBe(ratingOn(failed));
  });

  it.each(IDEAS)('keeps to the theme %s', async (theme) => {
    const { south } = await openTable();
    const task = await south.run('puzzle', { theme });
    for (const message of [task, await south.use(task, /^Another/)])
      expect(puzzleOn(message).themes).toContain(theme);
  });
});

describe('the daily puzzle', () => {
  it('gets harder from Monday to Sunday, in every week of a year', () => {
    const monday = Date.UTC(2027, 2, 1) / DAY;
    for (let week = 0; week < 52; week++) {
      const puzzles = Array.from({ length: 7 }, (_, day) => dailyPuzzle(monday + 7 * week + day));
      expect(puzzles.toSorted((one, other) => one.rating - other.rating)).toEqual(puzzles);
      expect([puzzles[0]!.difficulty, puzzles[6]!.difficulty]).toEqual(['easy', 'hard']);
    }
  });

  it('keeps a streak of 1.1.0, even if today’s is solved before yesterday’s in the grace hour', async () => {
    const day = today({ now: () => NOON });
    const url = await restore(
      await scratchDatabase(),
      '1.1.0',
      `update players set puzzle_day = ${day - 1}, puzzle_streak = 4, puzzle_best_streak = 4;`,
    );
    const db = await openDatabase(url);
    onTestFinished(() => db.destroy());
    await migrate(db);
    const { user_id } = await db.selectFrom('players').select('user_id').executeTakeFirstOrThrow();
    const deps = { db, now: () => endOfDay(day) + 10 * MINUTE, random: seededRandom(1), features: [] };
    await noteDailyTry(deps, user_id, day + 1, true);
    expect((await noteDailyTry(deps, user_id, day, true)).streak).toEqual({ days: 6, best: 6, isKept: true });
    expect(await puzzleProgress(deps, user_id)).toMatchObject({ streak: 6, isTodaySolved: true });
  });

  it('is the same for everyone, and keeps a streak', async () => {
    const table = await openTable({ startAt: NOON });
    const { south, north } = table;
    const solveDaily = async () =>
      (await solve(south, await south.run('puzzle'), dailyPuzzle(today(table)))).content;
    const first = await expectTold(
      south,
      south.run('puzzle'),
      `Deadline: <t:${Date.UTC(2027, 2, 2, 21) / 1000}:t>`,
    );
    expect(pictured(await north.run('puzzle'))).toBe(pictured(first));

    expect(await solveDaily()).toMatch(/Solved[^]*Streak: 1 day/);
    expect(await solveDaily()).toContain('Streak: 1 day');
    await table.restart(DAY);
    expect(pictured(await south.run('puzzle'))).not.toBe(pictured(first));
    expect(await solveDaily()).toContain('Streak: 2 days');
    await table.skip(2 * DAY);
    expect(await solveDaily()).toContain('Streak: 1 day (best: 2)');
  });

  it('still counts just after midnight, and says when it no longer does', async () => {
    const table = await openTable({ startAt: NOON });
    const { south, north } = table;
    const day = today(table);
    await solve(south, await south.run('puzzle'), dailyPuzzle(day));
    await table.skip(endOfDay(day + 1) - table.now() - MINUTE);
    const [inTime, late] = [await south.run('puzzle'), await north.run('puzzle')];

    await table.skip(20 * MINUTE);
    await expectTold(
      south,
      solve(south, inTime, dailyPuzzle(day + 1)),
      /March 3[^]*Streak: 2 days.*next one is out/,
    );
    await expectTold(south, solve(south, await south.run('puzzle'), dailyPuzzle(day + 2)), 'Streak: 3 days');
    await table.skip(HOUR);
    await expectTold(north, solve(north, late, dailyPuzzle(day + 1)), 'no longer counts');
  });

  it('is shown to the channel without its answer', async () => {
    const table = await openTable({ startAt: NOON });
    const { south, north } = table;
    const puzzle = dailyPuzzle(today(table));
    const task = await south.run('puzzle');
    const wrong = wrongTurn(puzzle);
    expect(labelsOf(await pressTurn(north, await north.run('puzzle'), wrong))).not.toContain('Show me');
    const shown = await south.use(await solve(south, task, puzzle), 'Show to the channel');
    expect([shown.privateTo, pictured(shown)]).toEqual([undefined, pictured(task)]);
    expect(shown.content).not.toContain('`');
  });

  it('is posted once a day in the chosen channel, until that is turned off', async () => {
    const table = await openTable({ startAt: NOON });
    const { discord, server, bot } = table;
    const manager = table.join('Manager', { permissions: ['ManageGuild'] });
    const [channel, closed] = [discord.addChannel(server), discord.addChannel(server)];
    discord.faults.denyBot(closed, ['SendMessages']);
    await expectTold(manager, manager.run('mraha-admin defaults', { puzzles: closed }), 'I cannot post in');
    await expectTold(manager, manager.run('mraha-admin defaults', { puzzles: channel }), `<#${channel.id}>`);
    await table.said(/2.mars/, channel);

    // Other processes reach the new day at the same moment.
    table.jump(DAY);
    await Promise.all([1, 2, 3].map(() => postDailyPuzzles(bot.services.deps, { index: 0, count: 1 })));
    await table.said(/3.mars/, channel);
    await table.restart(2 * HOUR);
    const settings = await manager.run('mraha-admin defaults', { puzzles: channel });
    await table.tick();
    await expectTold(
      manager,
      manager.use(await manager.use(settings, 'Daily puzzle'), 'Do not post it'),
      'not posted',
    );
    await table.restart(DAY);
    expect(table.publicMessages(channel).map(({ editedAt }) => editedAt ?? null)).toEqual([null, null]);
    expect(await table.db.selectFrom('outbox').selectAll().execute()).toEqual([]);
  });

  async function postingTable() {
    const table = await openTable({ startAt: NOON });
    await table
      .join('Manager', { permissions: ['ManageGuild'] })
      .run('mraha-admin defaults', { puzzles: table.channel });
    return { ...table, post: await table.said('🎯') };
  }

  it('names on its post those who solved it, as text, until they are erased', async () => {
    const table = await postingTable();
    const { north, post } = table;
    const solver = table.join('*Zaïna*');
    const puzzle = dailyPuzzle(today(table));
    await pressTurn(north, await north.use(post, 'Chercher en privé'), wrongTurn(puzzle));
    await solve(solver, await solver.use(post, 'Chercher en privé'), puzzle);
    await table.skip(MINUTE);
    const named = await table.said('Résolu par \\*Zaïna\\*.');
    expect([named.id, named.pinged, pictured(named)]).toEqual([post.id, [], pictured(post)]);
    const data = (await solver.run('me data')).attachments[0]!.bytes.toString();
    expect(JSON.parse(data)).toMatchObject({
      puzzleTries: [{ puzzle_id: puzzle.id, result: 'solved' }],
      puzzleDays: [{ day: today(table) }],
      puzzlePosts: [{ name: '*Zaïna*' }],
    });

    await solver.use(await solver.run('me forget'), 'Erase everything');
    await table.skip(MINUTE);
    await expect.poll(() => table.latest().content).not.toContain('Zaïna');
    expect((await contentsOf(table.db)).join()).not.toContain(solver.id);
  });

  it('does not bring back a post that was deleted', async () => {
    const table = await postingTable();
    table.channel.messages.delete(table.post.id);
    await solve(table.south, await table.south.run('puzzle'), dailyPuzzle(today(table)));
    await table.skip(MINUTE);
    await expect
      .poll(() => table.db.selectFrom('outbox').select('state').execute())
      .toEqual([{ state: 'delivered' }]);
    expect(table.publicMessages()).toEqual([]);
  });

  it('is not posted after a restart if its day has ended', async () => {
    const table = await postingTable();
    await table.stop();
    // The bot stopped between claiming the day and posting its puzzle.
    table.jump(DAY);
    await postDailyPuzzles({ ...table.bot.services.deps, db: table.db }, { index: 0, count: 1 });
    await table.restart(DAY);
    await table.said(/4.mars/);
    expect(table.publicMessages().map(({ content }) => /(\d).mars/.exec(content)![1])).toEqual(['2', '4']);
  });

  it('forgets a channel that is deleted', async () => {
    const { discord, channel, db } = await postingTable();
    discord.faults.deleteChannel(channel);
    await expect.poll(() => db.selectFrom('puzzle_channels').selectAll().execute()).toEqual([]);
  });
});

it('reads the puzzle buttons that 1.0.0 posted', () => {
  expect(newPuzzleControl.parse(['hard'])).toEqual({ difficulty: 'hard', goal: 'win' });
  expect(puzzleMoveControl.parse(['313', '20812', 'A3R,A2L', 'A7R'])).toEqual({
    puzzle: 313,
    from: '20812',
    moves: 'A3R,A2L',
    move: 'A7R',
  });
});
