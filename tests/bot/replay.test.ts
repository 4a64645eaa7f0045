import { expect, it } from 'vitest';
import { buttonsOf } from '../../src/stand-in/index.js';
import { expectGif, expectPng, expectTold, labelsOf } from '../support/player.js';
import { openTable } from '../support/table.js';
import { until } from '../support/until.js';

it('steps through a turn from the board before it, in one private message', async () => {
  const table = await openTable();
  const { south, spectator } = table;
  await table.startGame();
  await table.play('A6L a6L A4L a6L A2L>');
  const replay = await spectator.run('replay');
  expectGif(replay);
  let step = await expectTold(spectator, spectator.use(replay, 'Step by step'), 'is about to play A2');
  expect(step.attachments[0]!.description).toMatch(/^Before the turn\./);
  // The steps outlive the board that they came from.
  await south.run('board');
  await table.north.move('a3R');

  const told = [];
  while (!buttonsOf(step).find(({ label }) => label === '▶')!.disabled) {
    step = await spectator.use(step, '▶');
    expectPng(step);
    expect(step.id).toBe(replay.id);
    told.push(step.content);
  }
  expect(told).toEqual([
    'Adds a seed to A2; A2 takes 2 from a7, sown from A1 to A2.',
    'Then lifts 3 seeds from A2, sown from A3 to A5.',
    'Then lifts 9 seeds from A5, sown from A6 to B3; ends in B3.',
  ]);
  expect((await spectator.use(step, '◀')).content).toBe(told.at(-2));
});

it('steps in still pictures for a player who has animated boards', async () => {
  const table = await openTable();
  const { south } = table;
  await south.run('me display', { board: 'animated' });
  await table.startGame();
  await table.play('A6L');
  const start = await south.use(await south.run('replay'), 'Step by step');
  expectPng(await south.use(start, '▶'));
});

it('lets a player skip their own turn to step through the computer’s reply', async () => {
  const table = await openTable();
  const { south } = table;
  await south.run('play', { level: 1, first: 'me' });
  await south.move('A6L');
  await until('the computer has replied', async () => (await table.game()).history.turns.length === 2);
  const start = await south.use(await south.run('replay'), 'Step by step');
  const reply = await expectTold(south, south.use(start, '⏭'), /is about to play a\d/);
  expect(labelsOf(reply)).toEqual(['◀', '▶', 'Back to the game']);
});
