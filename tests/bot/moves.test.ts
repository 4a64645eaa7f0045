import { expect, it } from 'vitest';
import { movesOn } from '../../harness/screen.js';
import { menusOf } from '../../src/stand-in/index.js';
import { MINUTE } from '../../src/time.js';
import { TO_A_QUESTION, written } from '../support/games.js';
import { expectGif, expectPng, expectTold, labelsOf } from '../support/player.js';
import { openTable } from '../support/table.js';

it('refuses each wrong move privately, with its own reason, and changes nothing', async () => {
  const table = await openTable();
  const { south, north, spectator } = table;
  await expectTold(south, south.move('6R'), 'no game going');
  const first = await table.startGame();
  const second = await south.move('6 left');
  const before = await table.game();

  await expectTold(spectator, spectator.press(second, 'a5L'), 'not playing in this game');
  await expectTold(south, south.press(second, 'a5L'), 'not your turn');
  await expectTold(south, south.press(first, 'A6R'), 'out of date');
  await expectTold(north, north.move('@everyone **hello**'), 'cannot read that');
  await expectTold(north, north.move('1R'), 'a1 is empty');
  await expectTold(north, north.move('b2R'), 'front row');
  await expectTold(north, north.move('stay'), 'No choice is waiting');
  const refusal = await expectTold(north, north.move('7R'), 'Capturing is compulsory');
  expect(refusal.content).toContain('`a5L`, `a5R`, `a6L`, `a6R`');
  expect(movesOn(await expectTold(north, north.move('5'), 'which way'))).toEqual(['a5L', 'a5R']);
  expect(await table.game()).toEqual(before);

  expect((await north.press(refusal, 'a5R')).privateTo).toBeUndefined();
});

it('plays one move for a double click, and for an event delivered twice', async () => {
  const table = await openTable();
  const { south, north, discord } = table;
  const board = await table.startGame();
  const answers = await Promise.all([south.press(board, 'A6L'), south.press(board, 'A6L')]);
  expect(answers.map(({ privateTo }) => privateTo).sort()).toEqual([south.id, undefined]);

  const answer = await north.actor.run('mraha move', { move: '5R' });
  await south.move('3L');
  // It is North's turn again, where the same words could be taken for a new move.
  discord.faults.redeliver(answer);
  await expect.poll(() => table.outcomes).toContain('repeated');
  expect(written((await table.game()).history)).toBe('A6L* a5R A3L');
  expect(discord.refusals).toEqual([]);
});

it('asks a choice in public without a ping, in place when it came from a button', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  const board = await table.play('A6L a5R A3L');
  const question = await north.press(board, 'a8R');
  expect(question.id).toBe(board.id);
  expect(labelsOf(question).slice(0, 2)).toEqual(['Sow on', 'Stay']);
  await expectTold(north, north.move('7R'), 'waiting for your choice');
  await expectTold(north, north.move('left'), 'stay, or sow on');

  const done = await north.move('RESTER');
  expect(done.content).toContain('-# `a8R=`');
  expect(done.pinged).toEqual([south.id]);
});

it('pings the next player alone, silently if they have just acted in a fast game', async () => {
  const table = await openTable();
  const elsewhere = table.discord.addChannel(table.server);
  const slow = [table.south.in(elsewhere), table.north.in(elsewhere)];
  expect(await table.startGame({ pace: '2m' })).toMatchObject({ pinged: [table.south.id], silent: true });
  await table.skip(2.5 * MINUTE);
  expect(await table.south.move('6←')).toMatchObject({ pinged: [table.north.id], silent: false });
  await table.startGame({ pace: '1d' }, slow);
  expect(await slow[0]!.move('6L')).toMatchObject({ pinged: [table.north.id], silent: false });
});

it('suggests the legal moves with what each does', async () => {
  const table = await openTable();
  const suggested = async ({ actor }: typeof table.south, typed: string) =>
    (await actor.autocomplete('mraha move', 'move', typed)).choices!.map(({ name }) => name);
  expect(await suggested(table.south, '')).toEqual([]);
  await table.startGame();
  expect(await suggested(table.south, '')).toHaveLength(4);
  expect(await suggested(table.south, '7')).toEqual(['A7L — A7 · sow left', 'A7R — A7 · sow right']);
  expect(await suggested(table.north, '')).toEqual([]);
  // Discord's clients sometimes send the suggestion's name instead of its value.
  await table.south.move('A6L — A6 · sow ←');
  await table.play('a5R A3L a8R', [table.north, table.south]);
  expect(await suggested(table.north, '')).toEqual([
    'a8R> — Lift her and sow on',
    'a8R= — Stay in the queen',
  ]);
});

it('offers a menu where the moves would fill more than four rows', async () => {
  const board = await (await openTable()).startGame({ rules: 'kujifunza' });
  expect(menusOf(board).map(({ options }) => options.length)[0]).toBe(16);
});

it('previews a move privately, through its question, and plays it from there', async () => {
  const table = await openTable();
  const { south, north } = table;
  await table.startGame();
  const board = await table.play('A6L a5R A3L');
  await expectTold(south, south.click(board, 'Preview'), 'not your turn');
  const first = await expectTold(north, north.click(board, 'Preview'), 'Preview');
  const second = await expectTold(north, north.pick(first, 'a8R'), 'whether to stay');
  expect(second.id).toBe(first.id);
  expectPng(second);
  expect((await north.run('preview', { move: '8' })).content).toBe(second.content);
  expect((await table.game()).pending).toBeNull();

  const stayed = await north.click(second, /👁.*Stay/);
  const sown = await north.click(stayed, /👁.*Sow on/);
  expect([stayed, sown].map(({ content }) => /`(a8R.)/.exec(content)![1])).toEqual(['a8R=', 'a8R>']);
  expect(labelsOf(sown)).toEqual([expect.stringMatching(/👁.*Stay/), expect.stringMatching(/^Play/)]);

  const question = await north.click(second, /^Play/);
  expect(question).toMatchObject({ privateTo: undefined, pinged: [] });
  expect(movesOn(question)).toEqual(['a8R>', 'a8R=']);
  await expectTold(north, north.click(second, /^Play/), 'out of date');
});

it('replays the last turn, an earlier one and the whole game as private GIFs', async () => {
  const table = await openTable();
  const { south, spectator } = table;
  await table.startGame();
  await expectTold(south, south.run('replay'), 'No turn has been played');
  const earlier = await table.play('A6L');
  await table.north.move('a5R');
  expectGif(await expectTold(south, south.run('replay'), '`a5R`'));
  expectGif(await expectTold(spectator, spectator.click(earlier, '▶ Replay'), '`A6L*`'));
  expectGif(await expectTold(spectator, spectator.run('replay', { whole: true }), '2 turns'));
});

it('brings the board back, for spectators too, and as text', async () => {
  const table = await openTable();
  const { south, spectator } = table;
  const first = await table.startGame();
  const again = await south.run('board');
  expect([again.privateTo, again.id > first.id]).toEqual([undefined, true]);
  expectPng(await expectTold(spectator, spectator.run('board'), 'Amina to move'));
  const text = await expectTold(spectator, spectator.run('board', { text: true }), /```[^]*\[ 6\] +2 +2/);
  expect(text.attachments).toEqual([]);
  expectPng(await south.press(again, 'A7R'));
});

it('resigns only after confirmation, and exports completed turns only', async () => {
  const table = await openTable();
  const { south, north } = table;
  await expectTold(south, south.run('export'), 'not played in this channel');
  await table.startGame();
  await table.play(TO_A_QUESTION);
  const exported = async () => (await south.run('export')).attachments[0]!.bytes.toString();
  expect(await exported()).toMatch(/\[South "Amina"\]\n\[North "Bakari"\][^]*\n1\. A6L\* a5R 2\. A3L \*\n$/);

  await north.click(await north.run('resign'), 'No, play on');
  expect((await table.game()).ending).toBeNull();
  await north.click(await north.run('resign'), 'Resign');
  expect(table.latest().content).toContain(`${south.mention} wins:** ${north.name} resigned`);
  expect(await exported()).toContain('2. A3L 1-0');
});

it('words private replies for their reader, and the board for the player to move', async () => {
  const table = await openTable();
  const { south } = table;
  const north = table.join('Djamila', { locale: 'fr' });
  await table.startGame({}, [south, north]);
  await expectTold(north, north.move('6R'), 'à vous');
  const board = await south.move('6L');
  expect(board.content).toContain(`À vous, ${north.mention}`);
  expect(board.attachments[0]!.description).toContain('rangée avant');

  await expectTold(south, south.run('me language', { language: 'fr' }), 'français');
  expect((await north.move('5 droite')).content).toContain(`À vous, ${south.mention}`);
  await table.restart();
  await expectTold(south, south.run('help'), 'Vous débutez');
  await south.run('me language', { language: 'auto' });
  await expectTold(south, south.run('help'), 'New here');
});
