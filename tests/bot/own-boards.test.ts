import { expect, it } from 'vitest';
import { decisionsOf } from '../../harness/games.js';
import { deadlineOn, movesOn } from '../../harness/screen.js';
import { banksAt } from '../../src/games/timing.js';
import { buttonsOf, menusOf, type Message } from '../../src/stand-in/index.js';
import { HOUR, MINUTE } from '../../src/time.js';
import { SHORT_GAME, WIN_IN_ONE } from '../support/games.js';
import { expectPng, expectTold, labelsOf, menuLabelsOf, type Player } from '../support/player.js';
import { openTable, type Table } from '../support/table.js';

const SECOND = 1000;

/** A player's own board as it is now: their newest private message with a picture. */
const boardOf = (table: Table, { id }: Player) =>
  [...table.channel.messages.values()].findLast(
    ({ privateTo, attachments }) => privateTo === id && attachments.length > 0,
  )!;

const facing = ({ attachments }: Message) =>
  /(South|North): front row/.exec(attachments[0]!.description!)![1];

/** A game in which both have moved and are at their own boards, and South is to move. */
async function seated(pace: string) {
  const table = await openTable();
  const { south, north } = table;
  await south.press(await table.startGame({ pace }), 'A6L');
  await north.press(boardOf(table, north), 'a5R');
  return table;
}

const banks = async (table: Table) => banksAt(await table.game(), table.now())!;
const seconds = (milliseconds: number) => Math.round(milliseconds / SECOND);

it('plays a whole 3+2 game on two boards that stay where they are, and leaves two messages in the channel', async () => {
  const table = await openTable();
  const { south, north } = table;
  const first = await table.startGame({ pace: '3+2' });
  const places = new Set<string>();
  for (const [index, turn] of SHORT_GAME.turns.entries()) {
    const player = index % 2 ? north : south;
    for (const move of decisionsOf(turn)) {
      await player.press(index === 0 ? first : boardOf(table, player), move);
      for (const each of [south, north]) places.add(`${each.name} ${boardOf(table, each).id}`);
      expect(boardOf(table, player).content.split('🏆')[0]).not.toContain('-#');
    }
  }
  expect(places.size).toBe(2);
  await table.said('wins!');
  expect(table.publicMessages().map(({ pinged }) => pinged)).toHaveLength(2);
  for (const player of [south, north])
    expect(labelsOf(boardOf(table, player))).toEqual(['Rematch', 'Review', 'Animate']);
  expect((await south.run('export')).attachments[0]!.bytes.toString()).toContain('[TimeControl "180+2"]');
});

it('opens a board again below the call to an opponent who has none, and it then stays there', async () => {
  const table = await openTable();
  const { south: challenger, north: first } = table;
  await table.startGame({ pace: '3+2', first: 'opponent' });
  const buried = boardOf(table, first);
  const call = await first.press(buried, 'A6L');
  expect(call.pinged).toEqual([challenger.id]);
  const { id } = boardOf(table, first);
  await expect
    .poll(() => table.channel.messages.get(buried.id))
    .toMatchObject({ attachments: [], components: [] });

  await challenger.press(call, 'a5R');
  await first.press(boardOf(table, first), 'A3L');
  for (const player of [first, challenger])
    expect(player.actor.messages().at(-1)!.id).toBe(boardOf(table, player).id);
  expect(boardOf(table, first).id).toBe(id);
});

it('keeps one board for spectators, edited in place, with South at the bottom and no moves', async () => {
  const table = await seated('10m');
  const { south, north, spectator } = table;
  await south.press(boardOf(table, south), 'A3L');
  const shared = await table.said('Bakari to move');
  expect(
    table
      .publicMessages()
      .map(({ id }) => id)
      .at(1),
  ).toBe(shared.id);
  expect(labelsOf(shared)).toEqual(['My board', '▶ Replay']);
  const copy = await spectator.click(shared, 'My board');
  expect([copy.privateTo, movesOn(copy)]).toEqual([spectator.id, []]);
  expect([shared, boardOf(table, south), boardOf(table, north)].map(facing)).toEqual([
    'South',
    'South',
    'North',
  ]);
  // The board that waits has as many rows as the board that moves, so the picture does not shift.
  expect([south, north].map((player) => boardOf(table, player).components.length)).toEqual([3, 3]);
});

it('posts a picture after each turn of a slow game, until both players have opened their boards', async () => {
  const table = await openTable();
  const { south, north } = table;
  await south.click(await table.startGame(), 'My board');
  await south.press(boardOf(table, south), 'A6L');
  expect(table.latest().pinged).toEqual([north.id]);
  expectPng(await north.move('a5R'));
  expect(table.publicMessages()).toHaveLength(4);

  await north.click(table.latest(), 'My board');
  await south.press(boardOf(table, south), 'A3L');
  expect([movesOn(boardOf(table, north)).length > 0, table.publicMessages().length]).toEqual([true, 4]);
});

it('calls a player who has not acted for two minutes, at their turn and during it', async () => {
  const table = await seated('10m');
  const { south, north } = table;
  await table.skip(2.1 * MINUTE);
  const call = await table
    .said(`Your turn, ${south.mention}`)
    .then(() =>
      table.discord.waitFor(({ id, pinged }) => pinged.length > 0 && id > boardOf(table, south).id),
    );
  expect([call.pinged, seconds((deadlineOn(call)! - call.createdAt) / 60)]).toEqual([[south.id], 8]);
  expect(await south.press(call, 'A3L')).toMatchObject({
    privateTo: undefined,
    pinged: [north.id],
    silent: false,
  });
});

it.each([
  ['a restart', (table: Table) => table.restart()],
  [
    'a board that Discord no longer has',
    (table: Table) => table.channel.messages.delete(boardOf(table, table.north).id),
  ],
])('calls a player in the channel after %s, and charges them nothing', async (_, lose) => {
  const table = await seated('3+2');
  const { south, north } = table;
  await lose(table);
  await south.press(boardOf(table, south), 'A3L');
  const call = await table.said(`Your turn, ${north.mention}`);
  expect([call.pinged, call.silent, facing(call)]).toEqual([[north.id], false, 'North']);
  await table.skip(10 * SECOND);
  expect(await banks(table)).toMatchObject({ north: 3 * MINUTE });

  await north.press(call, movesOn(call)[0]!);
  expect(boardOf(table, north).id > call.id).toBe(true);
});

it('gives back the time that a dismissed board took, up to half a minute and once a game', async () => {
  const table = await seated('3+2');
  const { south, north } = table;
  await table.skip(40 * SECOND);
  await south.click(await table.said('Amina to move'), 'My board');
  expect(seconds((await banks(table)).south / 5)).toBe(34);

  await table.play('A3L a8R=');
  const before = (await banks(table)).south;
  await table.skip(20 * SECOND);
  await south.run('board');
  expect(before - (await banks(table)).south).toBeGreaterThanOrEqual(19 * SECOND);
  expect(movesOn(boardOf(table, north))).toEqual([]);
});

it('charges a bank for thought less a second, adds the increment, and restores both clocks at a takeback', async () => {
  const table = await seated('5+3');
  const { south, north } = table;
  const think = async (time: number) => {
    const { clock } = await table.game();
    table.freeze(clock.deadline - clock.whole - SECOND + time);
  };
  await think(11 * SECOND);
  await south.press(boardOf(table, south), 'A3L');
  await think(21 * SECOND);
  await north.move('a8R');
  await think(SECOND / 2);
  await north.move('stay');
  expect(await banks(table)).toEqual({ south: 293 * SECOND, north: 283 * SECOND });
  expect(boardOf(table, south).attachments[0]!.description).toMatch(
    /South's clock: 4\D+53.*North's clock: 4\D+43/,
  );

  await south.use(boardOf(table, south), 'Take my turn back');
  await north.click(await table.said('asks for a takeback'), /^Undo/);
  expect(await banks(table)).toEqual({ south: 5 * MINUTE, north: 5 * MINUTE });
});

it('charges a bank nothing for an outage, however long, and gives it nothing either', async () => {
  const table = await seated('3+2');
  await table.skip(MINUTE);
  const before = (await banks(table)).south;
  await table.restart(HOUR);
  await table.said('interruption');
  const after = (await banks(table)).south;
  expect([after >= before - 3 * SECOND, after <= before + 3 * SECOND]).toEqual([true, true]);
});

it('offers a draw, a takeback, resigning and the display in one menu', async () => {
  const table = await seated('2m');
  const board = boardOf(table, table.south);
  expect(menusOf(board)).toHaveLength(1);
  expect(menuLabelsOf(board).slice(-4)).toEqual([
    'Offer a draw',
    'Take my turn back',
    'Resign',
    'Display and language',
  ]);
  const prompt = await table.south.use(board, 'Resign');
  expect(prompt.id).not.toBe(board.id);
  await table.south.click(prompt, 'Resign');
  expect(boardOf(table, table.north).content).toContain('Amina resigned');
});

it('says how to win on each first board, and offers animation after a first game alone', async () => {
  const table = await openTable();
  const { south, north } = table;
  const boards = [await table.startGame(), await south.move('6L'), await north.move('5R')];
  expect(boards.map(({ content }) => content.includes('To win'))).toEqual([true, true, false]);
  await south.click(await south.run('resign'), 'Resign');
  expect(labelsOf(table.latest())).toContain('Animate');
  await table.startGame({ position: WIN_IN_ONE });
  expect(labelsOf(await south.move('A6L'))).toEqual(['Rematch', 'Review']);
});

it('asks the challenger to confirm a live game that is accepted late, on the same terms', async () => {
  const table = await openTable();
  const { south, north } = table;
  const challenge = await south.run('challenge', { first: 'me', pace: '3+2' });
  expectPng(challenge);
  await table.skip(6 * MINUTE);
  const question = await north.click(challenge, 'Accept');
  expect([question.pinged, await table.games()]).toEqual([[south.id], []]);
  await expectTold(table.spectator, table.spectator.click(question, buttonsOf(question)[0]!), 'someone else');
  await south.click(question, 'Begin');
  expect(await table.game()).toMatchObject({ pace: '3+2', seats: { south: { userId: south.id } } });
});

it('mentions nobody whom a message does not call, and keeps a name from formatting anything', async () => {
  const table = await openTable();
  const players = [table.join('**@everyone** <@1> $&'), table.north];
  const uncalled: string[] = [];
  const check = ({ content, pinged }: Message) =>
    uncalled.push(
      ...[...content.matchAll(/(?<!\\)<@(\w+)>/g)].map(([, id]) => id!).filter((id) => !pinged.includes(id)),
    );
  table.discord.events.on('message', check).on('edit', check);
  await table.startGame({}, players);
  await table.play('A6L a5R', players);
  await players[0]!.run('draw');
  await table.north.run('decline');
  await table.north.run('me games');
  await table.north.click(await table.north.run('resign'), 'Resign');
  await table.said(String.raw`\*\*\@everyone\*\* \<\@1\> $& sows from A6. \`A6L*\``.replaceAll('\\`', '`'));
  expect(uncalled).toEqual([]);
});
