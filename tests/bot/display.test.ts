import { afterEach, describe, expect, it, vi } from 'vitest';
import { moveRows } from '../../commands/shared/move-buttons.js';
import { randomGame } from '../../harness/games.js';
import { movesOn } from '../../harness/screen.js';
import { animatedBoard } from '../../src/discord/board-file.js';
import { payloadOf } from '../../src/discord/message.js';
import { tellTurn } from '../../src/language/turns.js';
import type { Animator } from '../../src/render/index.js';
import { legalStarts, RULESET_IDS, writeMove } from '../../src/rules/index.js';
import { CAPTURE, en, fr, sceneAfter } from '../render/scenes.js';
import { WIN_IN_ONE } from '../support/games.js';
import { expectGif, expectPng, expectTold, labelsOf } from '../support/player.js';
import { openTable } from '../support/table.js';

it('tells each turn, explains the first of each kind, and names both players in every shrunken board', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  const third = await table.play('A6L a5R');
  expect(third.content.split('\n').slice(0, 2)).toEqual([
    `${north.name} plays a5 and takes **1 seed**.`,
    '-# `a5R` Adds a seed to a5; a5 takes 1 from A4, sown in a8; ends in a8.',
  ]);
  expect(third.content).toContain('playable pit');
  expect(third.attachments[0]!.description).toMatch(new RegExp(`^${south.user.name} to play`));

  await south.run('takeback');
  await north.run('accept');
  let board = await table.said('taken back');
  const explained = [];
  for (const [index, player] of [south, north, south, north, south, north].entries()) {
    do board = await player.press(board, movesOn(board)[0]!);
    while ((await table.game()).pending);
    explained.push(/-# (.*playable pit.*)/.exec(board.content)?.[1] + ` for ${index % 2}`);
  }
  const given = explained.filter((text) => !text.startsWith('undefined'));
  expect([given.length > 0, given.length < 6, new Set(given).size]).toEqual([true, true, given.length]);
  const boards = () => table.publicMessages().filter(({ content }) => /takes|sows|taken back/.test(content));
  await expect.poll(() => boards().filter(({ attachments }) => attachments.length > 0)).toEqual([board]);
  for (const { content } of boards().slice(0, -1))
    expect([content.includes(south.name), content.includes(north.name)], content).toEqual([true, true]);
});

it('shows each player their own boards as they chose, and the last one to all as a picture', async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  await expectTold(south, south.run('me display', { board: 'spoken' }), 'in sentences');
  await north.run('me display', { board: 'text' });

  const spoken = await table.startGame();
  expect(spoken.attachments).toEqual([]);
  expect(spoken.content).toContain('Your 5, the queen: six seeds, facing none.');
  expect(labelsOf(spoken)[0]).toBe('your 6 · sow left');
  const text = await south.press(spoken, 'A6L');
  expect(text.content).toMatch(/sows from A6[^]*```[^]*\[ 7\]/);
  expect(text.content).not.toContain('Attach Files');
  expectPng(await spectator.run('board'));

  const reply = await north.press(text, 'a5R');
  expect(reply.content).toContain('North 5 takes 1 from your 4');
  for (const command of ['board', 'preview', 'replay', 'learn', 'puzzle']) {
    const message = await south.run(command);
    expect(message.content).toContain('Your back row');
    expect([message.content, ...labelsOf(message)].join().replace(/`.*?`/g, '')).not.toMatch(
      /\b[ab][1-8]\b/i,
    );
  }
  await south.click(await south.run('resign'), 'Resign');
  expectPng(await table.said('wins'));
});

it('animates the board of a player who asked, unless the animator is at work', async () => {
  const table = await openTable();
  const { south, north } = table;
  await north.run('me display', { board: 'animated' });
  await table.startGame();
  await south.move('A6L');
  // The first may come still, if the worker is slow to start.
  await expect.poll(async () => (await north.run('board')).attachments[0]!.name).toBe('board.gif');
  expectGif(table.latest());
  vi.spyOn(table.bot.services.animator, 'waiting').mockReturnValue(1);
  expectPng(await north.run('board'));
});

it('faces the winner at the end, and replays a player their own game, with a way back and a way to show it', async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  await table.startGame({ position: WIN_IN_ONE });
  const end = await south.move('A6L');
  expect(end.attachments[0]!.description).toMatch(
    new RegExp(`^${south.user.name} wins.*?\\. South: front row`),
  );
  await table.startGame({}, [north, spectator]);
  await north.move('A7L');

  const replay = await expectTold(south, south.run('replay'), `${south.name} plays A6 and takes`);
  await south.actor.click(replay, 'Show to the channel');
  const shown = await table.said(/^-# Shown by Amina\n.* takes/);
  expectGif(shown);
  expect(shown).toMatchObject({ privateTo: undefined, pinged: [] });
  const back = await table.discord.shown(south.actor.click(replay, 'Back to the game'));
  expect(back.content).toContain(`${south.name} wins`);
});

describe('an animated board gives way to the picture', () => {
  afterEach(() => void vi.useRealTimers());
  const gif = Buffer.from('GIF89a');

  it.each<[string, Animator['gif'], number, string]>([
    ['not when it is ready in time', async () => gif, 0, 'board.gif'],
    ['when it takes too long', () => new Promise(() => {}), 0, 'board.png'],
    ['when it fails', () => Promise.reject(new Error('no worker')), 0, 'board.png'],
    ['when it would be slow to upload', async () => Buffer.alloc(600_000), 0, 'board.png'],
    ['when the answer is already late', async () => gif, 1000, 'board.png'],
  ])('%s', async (_, make, waited, name) => {
    vi.useFakeTimers();
    const animator = { gif: make, waiting: () => 0, close: async () => {} };
    const file = animatedBoard(sceneAfter(CAPTURE), en, { animator, askedAt: performance.now() - waited });
    await vi.advanceTimersByTimeAsync(1200);
    expect((await file).name).toBe(name);
  });
});

it.each(['text', 'spoken', 'picture'] as const)(
  'keeps a %s board whole under too many words',
  async (display) => {
    const lines = Array.from({ length: 30 }, () => tellTurn(CAPTURE, fr));
    const surface = { t: fr, canAttach: false, commandIds: new Map() };
    const { content } = await payloadOf({ lines, scene: sceneAfter(CAPTURE), display }, surface);
    const alone = await payloadOf({ lines: [], scene: sceneAfter(CAPTURE), display }, surface);
    expect(content).toHaveLength(2000);
    expect(content.endsWith(alone.content)).toBe(true);
    expect(content.includes('Joindre des fichiers')).toBe(display === 'picture');
  },
);

it.each(RULESET_IDS)('gives each playable pit of %s a column, in the order of the board', (rules) => {
  for (const position of randomGame(rules, 2).positions) {
    const moves = legalStarts(position);
    const rows = moveRows(position, moves, (move) => ({ name: 'move', parts: [move] }), fr);
    const grid = rows.map((row) =>
      row.components.flatMap(
        (each) => each.options?.map(({ value }) => value) ?? each.custom_id.split(':').slice(1).join(':'),
      ),
    );
    const offered = grid
      .flat()
      .filter((id) => !id.startsWith('blank'))
      .map((id) => id.replace('move:', ''));
    expect(offered.sort()).toEqual(moves.map(writeMove).sort());
    if (rows[0]?.components[0].options) continue;

    const cells = grid.map((row) => row.map((id) => id.split(':')[1].replace('*', '')));
    const pits = [...new Set(moves.map(({ pit }) => pit))].sort(
      (one, other) => one[1] - other[1] || one.localeCompare(other),
    );
    const width = pits.length > 8 ? 5 : 4;
    for (const row of cells) {
      expect(new Set(row.map((cell) => cell[2])).size).toBe(1);
      expect(row.map((cell) => pits.indexOf(cell.slice(0, 2)) % width)).toEqual([...row.keys()]);
    }
    for (const pit of pits)
      expect(
        cells
          .flat()
          .filter((cell) => cell.startsWith(pit))
          .map((cell) => cell[2])
          .join(''),
      ).toMatch(/^L?R?$/);
    for (const { label } of rows.flatMap((row) => row.components))
      expect(label).toMatch(/^(·|⇤ \w\d|\w\d [←→⇥])$/);
  }
});
