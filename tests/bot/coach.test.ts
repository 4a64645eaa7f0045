import { describe, expect, it } from 'vitest';
import { newPuzzleControl, puzzleMoveControl } from '../../commands/puzzles/controls.js';
import { decisionsOf } from '../../harness/games.js';
import {
  dailyPuzzle,
  longestDefence,
  lossAfter,
  puzzleById,
  winningTurn,
  winsWithin,
  type Puzzle,
} from '../../src/computer/index.js';
import { puzzlesTo } from '../../src/computer/puzzles.js';
import { appraise } from '../../src/computer/review.js';
import { SEED } from '../../src/computer/scores.js';
import { situationOf } from '../../src/computer/situation.js';
import { postDailyPuzzles } from '../../src/puzzles/daily-posts.js';
import { puzzleExercise } from '../../src/puzzles/exercise.js';
import { endOfDay, today } from '../../src/puzzles/streaks.js';
import {
  addTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  newGame,
  readTurn,
  writeMove,
  writePosition,
  type Game,
  type Turn,
} from '../../src/rules/index.js';
import { buttonsOf, type Message } from '../../src/stand-in/index.js';
import { isOpen, tryMoves } from '../../src/study/exercise.js';
import { gameOf } from '../../src/study/viewer.js';
import { DAY, HOUR, MINUTE } from '../../src/time.js';
import { valueOf, written } from '../support/games.js';
import { expectGif, expectPng, expectTold, labelsOf, type Player } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

/** Noon in the Comoros on 2 March 2027. */
const NOON = Date.UTC(2027, 2, 2, 9);

async function pressTurn(player: Player, message: Message, turn: Turn) {
  for (const move of decisionsOf(turn)) message = await player.press(message, move);
  return message;
}

async function solve(player: Player, puzzle: Puzzle, message: Message) {
  const exercise = puzzleExercise(puzzle);
  for (let tried = await tryMoves(exercise, []); isOpen(tried);) {
    const game = gameOf(tried.viewer);
    const turn = exercise.solution!(game);
    message = await pressTurn(player, message, valueOf(readTurn(currentPosition(game), turn)));
    tried = await tryMoves(exercise, [...tried.kept, turn]);
  }
  return message;
}

const puzzleOn = (message: Message) => puzzleById(Number(/Puzzle (\d+)/.exec(message.content)![1]))!;
const pictured = (message: Message) => message.attachments[0]!.description;
const turnsLosingIn = ({ position }: Puzzle, turns: number) =>
  legalTurns(position).filter((turn) => lossAfter(position, turn, 3) === turns);

describe('a review', () => {
  // South has one turn that holds, with no win in sight, and plays one of those that lose in two.
  const puzzle = puzzlesTo('defend').find(
    (each) =>
      each.position.toMove === 'south' &&
      turnsLosingIn(each, Infinity).length === 1 &&
      turnsLosingIn(each, 2).length > 1 &&
      Math.abs(appraise(situationOf(newGame(each.position)), null, 50_000).score) < 8 * SEED,
  )!;
  const [blunder, otherBlunder] = turnsLosingIn(puzzle, 2) as [Turn, Turn];
  const [holding] = turnsLosingIn(puzzle, Infinity) as [Turn];
  const [played, best] = [writeMove(blunder), writeMove(holding)];
  let game = newGame(puzzle.position, [blunder]);
  while (!gameOutcome(game))
    game = addTurn(game, (game.turns.length % 2 ? winningTurn : longestDefence)(currentPosition(game), 2)!);

  async function finish(table: Table, finished: Game = game) {
    await table.startGame({ position: writePosition(finished.positions[0]!) });
    return table.play(written(finished));
  }

  it('opens a mistake on its punishment, and steps through and replays the better line', async () => {
    const table = await openTable();
    const { south, spectator, discord } = table;
    const progress = await discord.shown(spectator.actor.click(await finish(table), 'Review'));
    expect([progress.privateTo, progress.content]).toEqual([
      spectator.id,
      expect.stringContaining('Analysing'),
    ]);
    const summary = await discord.waitFor(
      ({ id, content }) => id === progress.id && content.includes('### Review'),
    );
    expectPng(summary);
    const [, chances] = /\*\*1\.\*\* `\S+`: chances (\d+)% → 0%; it gives the opponent a win in 2 turns/.exec(
      summary.content,
    )!;
    expect(summary.content).not.toContain(best);
    // The second reader gets the stored review at once.
    expect((await south.actor.run('mraha review')).message!.content).toBe(summary.content);

    const punished = await expectTold(
      spectator,
      spectator.use(summary, `1. ${played} ?`),
      'The reply that punishes it',
    );
    expect(pictured(punished)).toContain(`The reply: 1… ${writeMove(game.turns[1]!)}`);
    const better = await expectTold(
      spectator,
      spectator.use(punished, `Better: ${best}`),
      `keeps a ${chances}% chance`,
    );
    expectGif(await spectator.use(better, '▶ Replay'));
    const sequel = await spectator.use(better, '▶');
    expect(pictured(sequel)).toContain('Then: 1…');

    const start = await expectTold(
      spectator,
      spectator.use(sequel, 'The position before'),
      `${south.mention} ${chances}%`,
    );
    const step = await expectTold(spectator, spectator.use(start, '▶'), /A mistake[^]*Turn 1 of 2/);
    expect(step.content).toContain(
      `${table.north.mention} can win within 2 turns, starting with \`${writeMove(game.turns[1]!)}\``,
    );
    expect(labelsOf(await spectator.use(step, 'Analyse'))[0]).toContain(game.turns[1]!.pit);
  });

  it('sets a mistake as a puzzle, by button or typed, and says why a turn fails', async () => {
    const table = await openTable();
    const { south, north } = table;
    await finish(table);
    expect(labelsOf(await north.run('review'))).not.toContain('Retry my mistakes');
    const task = await expectTold(
      south,
      south.use(await south.run('review'), 'Retry my mistakes'),
      'Mistake 1 of 1',
    );
    const repeated = await expectTold(south, pressTurn(south, task, blunder), 'the turn of the game');
    await expectTold(south, south.use(repeated, 'Show me'), /`[^]*This was the turn to find/);
    await south.use(await south.run('review'), 'Retry my mistakes');
    await expectTold(
      south,
      south.move(writeMove(otherBlunder)),
      /There is better.*North can win within 2 turns/,
    );
    await expectTold(south, south.move(best), 'Found!');
    await expectTold(south, south.move(best), 'no game');
  });

  it('calls a missed win a win, accepts another as good, and can be shown to the channel', async () => {
    const table = await openTable();
    const { south, spectator } = table;
    // A2LRL wins at once and A4LR in two, while A2LL loses.
    await table.startGame({
      position: '0,0,0,0,0,1,1,1/1,1,0,1,1,1,0,0/2,1,0,4,3,5,7,2/1,0,1,3,2,1,2,6 S 8,8 - -',
    });
    await table.play('A2LL');
    await south.run('resign').then((prompt) => south.use(prompt, 'Resign'));
    const summary = await expectTold(south, south.run('review'), 'misses a win on the spot');

    const shown = await south.use(summary, 'Show to the channel');
    expect([shown.privateTo, labelsOf(shown)]).toEqual([undefined, ['Look through it']]);
    const own = await expectTold(spectator, spectator.use(shown, 'Look through it'), '### Review');
    const mistake = await spectator.use(own, /\?$/);
    await expectTold(spectator, spectator.use(mistake, /^Better/), 'which wins on the spot');

    await south.use(summary, 'Retry my mistakes');
    await south.move('4 left');
    await expectTold(south, south.move('right'), /about as good as the computer’s `A2LRL`/);
  });

  it('is made again for a posted button, if it has expired or was saved by 1.0.0', async () => {
    const table = await openTable();
    const { south, db } = table;
    await finish(table);
    const mistake = await south.use(await south.run('review'), /\?$/);
    expect(buttonsOf(mistake).map(({ custom_id }) => custom_id)).toContain(
      `1:better:${(await table.game()).id}:0`,
    );
    const old = {
      positions: [{ advantage: 3, outlook: 0.1, forcedWin: null, best }],
      turns: [],
      mistakes: { south: [], north: [] },
    };
    await db
      .updateTable('reviews')
      .set({ analysis: JSON.stringify(old) })
      .execute();
    await expectTold(south, south.use(mistake, /^Better/), `had \`${best}\``);
    expect((await db.selectFrom('reviews').select('analysis').execute())[0]!.analysis).toContain('"chances"');
  });
});

describe('a puzzle', () => {
  it('defends, refutes a wrong turn, and is not called solved when it was shown', async () => {
    const { south } = await openTable();
    let task = await south.run('puzzle', { difficulty: 'medium' });
    while (!task.content.includes('Win in 2 turns'))
      task = await south.run('puzzle', { difficulty: 'medium' });
    const puzzle = puzzleOn(task);
    const wrong = legalTurns(puzzle.position).find((turn) => !winsWithin(puzzle.position, turn, 2))!;
    const failed = await expectTold(south, pressTurn(south, task, wrong), 'no win in time');
    expectGif(await south.use(failed, '▶ Replay'));
    const helped = await expectTold(south, south.use(failed, 'Show me'), 'That was the turn to find');
    expect((await south.use(helped, 'Show me')).content).toMatch(/That is the solution.\*\*$/);

    const solved = await solve(south, puzzle, await south.use(failed, 'Try again'));
    expect(solved.content).toMatch(/Solved!\*\*$/);
    await expectTold(south, south.use(solved, /A defence/), 'only start that holds');
  });

  it('of defence punishes a wrong start, and takes typed moves', async () => {
    const { south } = await openTable();
    let task = await south.run('puzzle', { goal: 'defend', difficulty: 'easy' });
    while (puzzleOn(task).turns > 1) task = await south.run('puzzle', { goal: 'defend', difficulty: 'easy' });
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
});

describe('the daily puzzle', () => {
  it('is the same for everyone, and keeps a streak', async () => {
    const table = await openTable({ startAt: NOON });
    const { south, north } = table;
    const solveDaily = async () =>
      (await solve(south, dailyPuzzle(today(table)), await south.run('puzzle'))).content;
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
    await solve(south, dailyPuzzle(day), await south.run('puzzle'));
    await table.skip(endOfDay(day + 1) - table.now() - MINUTE);
    const [inTime, late] = [await south.run('puzzle'), await north.run('puzzle')];

    await table.skip(20 * MINUTE);
    await expectTold(
      south,
      solve(south, dailyPuzzle(day + 1), inTime),
      /March 3[^]*Streak: 2 days.*next one is out/,
    );
    await expectTold(south, solve(south, dailyPuzzle(day + 2), await south.run('puzzle')), 'Streak: 3 days');
    await table.skip(HOUR);
    await expectTold(north, solve(north, dailyPuzzle(day + 1), late), 'no longer counts');
  });

  it('is shown to the channel without its answer', async () => {
    const table = await openTable({ startAt: NOON });
    const { south, north } = table;
    const puzzle = dailyPuzzle(today(table));
    const task = await south.run('puzzle');
    const wrong = legalTurns(puzzle.position).find(
      (turn) => !winsWithin(puzzle.position, turn, puzzle.turns),
    )!;
    expect(labelsOf(await pressTurn(north, await north.run('puzzle'), wrong))).not.toContain('Show me');
    const shown = await south.use(await solve(south, puzzle, task), 'Show to the channel');
    expect([shown.privateTo, pictured(shown)]).toEqual([undefined, pictured(task)]);
    expect(shown.content).not.toContain('`');
  });

  it('is posted once a day in the chosen channel, until that is turned off', async () => {
    const table = await openTable({ startAt: NOON });
    const { south, discord, server, bot } = table;
    const manager = table.join('Manager', { permissions: ['ManageGuild'] });
    const [channel, closed] = [discord.addChannel(server), discord.addChannel(server)];
    discord.faults.denyBot(closed, ['SendMessages']);
    await expectTold(manager, manager.run('mraha-admin defaults', { puzzles: closed }), 'I cannot post in');
    await expectTold(manager, manager.run('mraha-admin defaults', { puzzles: channel }), `<#${channel.id}>`);
    const post = await table.said(/2.mars/, channel);
    const solver = south.in(channel);
    await expectTold(
      south,
      solve(solver, dailyPuzzle(today(table)), await solver.use(post, 'Chercher en privé')),
      'Streak: 1 day',
    );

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
    expect(
      await table.db.selectFrom('outbox').select('state').where('state', '!=', 'closed').execute(),
    ).toEqual([]);
  });

  it('forgets a channel that is deleted', async () => {
    const table = await openTable();
    const channel = table.discord.addChannel(table.server);
    await table
      .join('Manager', { permissions: ['ManageGuild'] })
      .run('mraha-admin defaults', { puzzles: channel });
    await table.said('🎯', channel);
    table.discord.faults.deleteChannel(channel);
    await expect.poll(() => table.db.selectFrom('puzzle_channels').selectAll().execute()).toEqual([]);
  });
});

it('reads the puzzle buttons that 1.0.0 posted', () => {
  expect(newPuzzleControl.parse(['hard'])).toEqual({ difficulty: 'hard', goal: 'win' });
  expect(puzzleMoveControl.parse(['313', '20812', 'A3R,A2L', 'A7R'])).toEqual({
    puzzle: 313,
    day: 20_812,
    moves: 'A3R,A2L',
    move: 'A7R',
  });
});
