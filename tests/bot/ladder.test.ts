import { expect, it } from 'vitest';
import { bestTurn } from '../../src/computer/index.js';
import { isComputerToMove } from '../../src/games/game.js';
import { ladderOf } from '../../src/games/ladder.js';
import { newGame, startPosition, writeMove } from '../../src/rules/index.js';
import { WIN_IN_ONE } from '../support/games.js';
import { expectTold, labelsOf } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

/** The game, once the computer has replied and the board is out. */
async function settled(table: Table) {
  await expect.poll(async () => isComputerToMove(await table.game())).toBe(false);
  await expect.poll(async () => (await table.delivery()).state).toBe('delivered');
  return table.game();
}

/** Plays the newest game out, far better than the first rungs can. Gives the last board. */
async function win(table: Table, player = table.south) {
  for (let game = await settled(table); !game.ending; game = await settled(table))
    await player.move(writeMove(bestTurn(game.history, { level: 5, seed: 1 }).turn!));
  return table.latest();
}

async function standing(table: Table) {
  const { rung, rungs } = await ladderOf(table.bot.services.deps, table.south.id);
  return { rung, stars: rungs.slice(0, 3).map(({ stars }) => stars) };
}

it('resumes above the highest rung beaten, and gives the side on which a star is missing', async () => {
  const table = await openTable();
  const { south, discord } = table;
  expect((await south.run('challenge', { user: discord.bot, first: 'me' })).content).toContain(
    'Crab (rung 1)',
  );
  expect((await win(table)).content).toContain(
    '★★☆ For the third star, win without help when you play second.',
  );
  expect(await standing(table)).toEqual({ rung: 2, stars: [2, 0, 0] });

  await south.run('play', { rung: 1 });
  expect((await table.game()).seats.north).toMatchObject({ userId: south.id });
  await win(table);
  expect(await standing(table)).toEqual({ rung: 2, stars: [3, 0, 0] });

  expect((await south.run('play')).content).toContain('Gecko (rung 2)');
  await south.click(await south.run('resign'), /Resign/i);
  expect((await table.game()).ending).toMatchObject({ reason: 'resignation' });
  expect(await standing(table)).toEqual({ rung: 2, stars: [3, 0, 0] });
});

it('gives one star for a win with a hint, and counts level 1 as the first rung', async () => {
  const table = await openTable();
  await table.south.run('play', { level: 1, first: 'me' });
  await table.south.run('hint');
  expect((await win(table)).content).toContain('★☆☆');
  expect(await standing(table)).toEqual({ rung: 2, stars: [1, 0, 0] });
});

it('leads a French speaker by taps from help to the ladder, and from each win to the next rung', async () => {
  const table = await openTable();
  const fatima = table.join('Fatima', { locale: 'fr' });
  const openLadder = async () => fatima.click(await fatima.run('help'), /ordinateur/i);
  await fatima.click(await openLadder(), 'Jouer contre Crabe');
  for (const next of ['Gecko', 'Tenrec']) {
    const result = await win(table, fatima);
    expect(labelsOf(result)[0]).toBe(`Adversaire suivant\u00a0: ${next}`);
    expect((await fatima.click(result, /suivant/)).content).toContain(next);
  }
  await win(table, fatima);

  const ladder = await openLadder();
  expect(ladder.content).toContain('**Souimanga**');
  expect(ladder.attachments[0]!.description).toMatch(/Tenrec\s: 2 étoiles/);
  expect((await fatima.choose(ladder, '12 · Cœlacanthe')).content).toContain('Cœlacanthe (échelon 12)');
});

it('takes a takeback for help, and advice on that position, but not advice on another', async () => {
  const table = await openTable();
  const { south, north } = table;
  await south.run('play', { first: 'me' });
  await south.move('6L');
  const { history } = await settled(table);
  const { computer } = table.bot.services;
  await computer.askedBy({ userId: south.id }).lines(newGame(startPosition('mayotte')), null, 1);
  await computer.askedBy({ userId: north.id }).lines(history, null, 1);
  expect((await table.game()).unaided).toBe(true);
  await computer.askedBy({ userId: south.id }).lines(history, null, 1);
  expect((await table.game()).unaided).toBe(false);

  await north.run('play', { first: 'me' });
  await north.move('6L');
  expect((await settled(table)).unaided).toBe(true);
  await north.run('takeback');
  expect((await table.game()).unaided).toBe(false);

  await table.spectator.run('play', { first: 'me' });
  await computer.askedBy({ userId: table.spectator.id }).book(startPosition('comoros'));
  expect((await table.game()).unaided).toBe(false);
});

it('gives no star for a set position, or for a level between the rungs', async () => {
  const table = await openTable();
  const { south } = table;
  await south.run('play', { rung: 3, first: 'me', position: WIN_IN_ONE });
  await win(table);
  await south.run('play', { level: 2, first: 'me' });
  expect((await win(table)).content).toContain(`${south.name} wins`);
  expect(await standing(table)).toEqual({ rung: 1, stars: [0, 0, 0] });
  await expectTold(south, south.run('play', { level: 2, rung: 3 }), 'not both');
});
