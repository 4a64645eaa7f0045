import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { decisionsOf, randomGame } from '../../harness/games.js';
import { currentPosition, gameOutcome, readRecord, writeMove, writePosition } from '../../src/rules/index.js';
import { gameWonInFikiri, valueOf, written } from '../support/games.js';
import { expectPng, expectTold, labelsOf, menuLabelsOf } from '../support/player.js';
import { mraha, serve } from '../support/processes.js';
import { openRoom } from '../support/room.js';
import { referenceFile, scratchFolder } from '../support/scratch.js';
import { openTable } from '../support/table.js';

it('plays comoros by slash command to a win in fikiri, through kill -9 and a restart', async () => {
  const room = await openRoom();
  const { south, north, discord } = room;
  const game = gameWonInFikiri('comoros', 1);
  const player = (index: number) => (index % 2 ? north : south);
  const killedAtQuestion = game.turns.findIndex((turn, index) => index > 10 && turn.choices.length > 0);
  const killedUnshown = killedAtQuestion + 5;

  let bot = await serve(room);
  let board = await room.startGame();
  for (const [index, turn] of game.turns.entries()) {
    if (index === killedAtQuestion) {
      const [start, ...answers] = decisionsOf(turn);
      board = await player(index).move(start!);
      await bot.stop('SIGKILL');
      bot = await serve(room);
      // The question is still pending, and the buttons posted before the kill still answer it.
      for (const answer of answers) board = await player(index).press(board, answer);
    } else if (index === killedUnshown) {
      const hold = discord.faults.hold('callback');
      void player(index).actor.run('mraha move', { move: writeMove(turn) });
      await hold.reached;
      await bot.stop('SIGKILL');
      hold.discard();
      const before = room.latest().id;
      bot = await serve(room);
      board = await discord.waitFor(
        ({ id, cause, attachments }) => id > before && !cause && attachments.length > 0,
      );
    } else board = await player(index).move(writeMove(turn));
    const next = index < game.turns.length - 1 ? `-# \`${writeMove(turn).replace('*', '\\*')}\`` : '🏆';
    expect(board.content).toMatch(new RegExp(`^${player(index).name} .*\n${next}`));
    expectPng(board);
  }

  const winner = gameOutcome(game)!.winner === 'south' ? south : north;
  expect(board.content).toContain(`${winner.name} wins!`);
  expect(board.attachments[0]!.description).toContain('fikiri');
  expect(written((await room.game()).history)).toBe(written(game));
  expect(bot.output()).not.toContain('"error"');
});

it.each([
  ['comoros', gameWonInFikiri('comoros', 100)],
  ['kujifunza', randomGame('kujifunza', 3)],
])('plays %s by buttons alone', async (rules, game) => {
  const table = await openTable();
  const { south, north } = table;
  let board = await north.click(
    await south.run('challenge', { user: north.user, first: 'me', rules }),
    'Accept',
  );
  for (const [index, turn] of game.turns.entries()) {
    for (const decision of decisionsOf(turn)) {
      board = await (index % 2 ? north : south).press(board, decision);
      expectPng(board);
    }
  }
  expect(labelsOf(board)).toEqual(['Rematch', 'Review', 'Animate']);
  expect(menuLabelsOf(board)).toEqual(['▶ Replay', expect.stringContaining('Share'), 'Export']);
  expect(written((await table.game()).history)).toBe(written(game));
  // Every earlier board has shrunk to its line.
  await expect
    .poll(() => table.publicMessages().filter(({ attachments }) => attachments.length > 0))
    .toEqual([board]);
});

it('plays mayotte as people type it, rates it apart, and reads its export back', async () => {
  const table = await openTable();
  const { south, north } = table;
  const game = gameWonInFikiri('mayotte', 1);
  await table.startGame({ rules: 'mayotte' });
  await expectTold(south, south.move('5 à gauche'), 'only when she is alone');
  for (const [index, turn] of game.turns.entries()) {
    const spoken = writeMove(turn).replace('L', ' à gauche ').replace('R', ' à droite ');
    expectPng(await (index % 2 ? north : south).move(`« ${spoken} »`));
  }
  const ratings = await table.db.selectFrom('ratings').select(['rules', 'games']).execute();
  expect(ratings).toEqual([south, north].map(() => ({ rules: 'mayotte', games: 1 })));
  expect((await south.run('leaderboard', { rules: 'mayotte' })).content).toContain('Bakari');

  const exported = (await south.run('export')).attachments[0]!.bytes.toString();
  expect(valueOf(readRecord(exported)).game).toEqual(game);
});

const record = referenceFile('games/zanzibar-1994.txt');

it.skipIf(!record)(
  'plays the Zanzibar game of 1994 as printed, and exports it for mraha replay',
  async () => {
    const table = await openTable();
    const { south, north } = table;
    const turns = record!
      .split(/\]\s+(?=1\.)/)[1]!
      .split(/\s+/)
      .filter((word) => /^[ab]?\d[LR>*]*$/i.test(word));
    expect(turns).toHaveLength(52);

    await table.startGame({ rules: 'zanzibar' });
    let stays = 0;
    for (const [index, turn] of turns.entries()) {
      const player = index % 2 ? north : south;
      let board = await player.move(turn);
      if (board.content.includes('Stay there')) {
        stays++;
        board = await player.move('stay');
      }
      expect(board.content).toMatch(new RegExp(`^${player.name} .*\\.\n`));
      expectPng(board);
    }
    expect(stays).toBe(2);
    await south.click(await south.run('resign'), 'Resign');

    const file = join(scratchFolder(), 'game.txt');
    writeFileSync(file, (await south.run('export')).attachments[0]!.bytes);
    const { status, stdout } = await mraha(['replay', file]);
    expect(status).toBe(0);
    expect(stdout).toContain('Turns: 52, all legal\nResult: 0-1');
    expect(stdout.trimEnd().split('\n').at(-1)).toBe(
      writePosition(currentPosition((await table.game()).history)),
    );
  },
);
