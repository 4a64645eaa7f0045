import { describe, expect, it } from 'vitest';
import { analysePositionItem } from '../../commands/analysis/controls.js';
import { BOARD_LIFE, BOARDS_KEPT } from '../../src/analysis/boards.js';
import { controlId } from '../../src/discord/control.js';
import { translator } from '../../src/language/translate.js';
import { currentPosition, readPosition, readRecord, writePosition } from '../../src/rules/index.js';
import { buttonsOf, type Message } from '../../src/stand-in/index.js';
import { PRACTICE_LIFE } from '../../src/study/practice.js';
import { OPENING, TO_A_QUESTION, valueOf, WIN_IN_ONE, written } from '../support/games.js';
import { expectGif, expectPng, expectTold, labelsOf, type Player } from '../support/player.js';
import { openTable } from '../support/table.js';

const positionAfter = (turns: string) => writePosition(currentPosition(valueOf(readRecord(turns)).game));
const exported = async (player: Player, board: Message) =>
  (await player.use(board, 'export')).attachments[0]!.bytes.toString();

async function tap(player: Player, board: Message, moves: string) {
  for (const move of moves.split(' ')) board = await player.press(board, move);
  return board;
}

it('plays both sides by button and by typing, keeps side lines over a restart, and exports them', async () => {
  const table = await openTable();
  const { south } = table;
  const opened = await expectTold(south, south.run('analyse'), 'You play both sides');
  expectPng(opened);
  const asked = await tap(south, opened, TO_A_QUESTION);
  expect([asked.id, labelsOf(asked).slice(0, 2)]).toEqual([
    opened.id,
    [expect.stringMatching(/sow/i), expect.stringMatching(/stay/i)],
  ]);
  expect(
    (await south.actor.autocomplete('mraha move', 'move', '')).choices!.map(({ value }) => value),
  ).toEqual(['a8R>', 'a8R=']);

  await table.restart();
  await expectTold(south, south.move('3 left'), /waiting for your choice[^]*`a8R>`, `a8R=`/);
  let board = await expectTold(south, south.move('rester'), 'Game: …`2. a5R 3. A3L 4. a8R=`');
  // The first message still asks the question, and its buttons must not answer it a second time.
  await expectTold(south, south.press(asked, 'a8R>'), /had changed[^]*A3L 4. a8R=/);

  board = await south.use(await south.use(board, '⏮'), '▶');
  board = await expectTold(south, south.press(board, 'a5L'), /Side line: `1. A6L\* 2. a5L`[^]*🔀 .* turn 2,/);
  await expectTold(south, south.use(board, 'position'), new RegExp(`^${positionAfter('A6L a5L')}$`));
  await expectTold(south, south.use(board, 'seat-north'), 'South plays from the top');
  board = south.actor.channel.messages.get(board.id)!;
  expectGif(await south.use(board, 'replay'));
  expect(await exported(south, board)).toContain('1. A6L* a5R (1... a5L) 2. A3L a8R= *');
  board = await expectTold(south, south.use(board, '◀'), /Next: `2. a5R 3. A3L 4. a8R=`\n.*`2. a5L`/);
  board = await south.use(await south.press(board, 'a5L'), 'promote');
  expect(await exported(south, await south.use(board, 'prune'))).toContain('1. A6L* a5R 2. A3L a8R= *');
  expect(table.publicMessages()).toEqual([]);

  table.jump(PRACTICE_LIFE);
  await expectTold(south, south.move('a5R'), 'You have no game');
});

it('gives three lines to play with a tap, reviews the line, and starts a game from it', async () => {
  const table = await openTable();
  const { south } = table;
  const lines = await expectTold(
    south,
    south.use(await south.run('analyse', { position: WIN_IN_ONE }), /Best lines/),
    /1. \*\*South wins in 1 turn\*\* · A6, entering at the/,
  );
  const offered = labelsOf(lines).filter((label) => /^\d/.test(label!));
  expect(offered).toHaveLength(3);
  const won = await expectTold(south, south.use(lines, offered[0]!), 'South wins: the front row');
  expect(await exported(south, won)).toMatch(/Position "1,2,1[^]*1\. A6[LR] 1-0/);
  await expectTold(south, south.use(won, 'review'), 'Review');

  const levels = await expectTold(south, south.use(await south.use(won, '◀'), 'play'), 'You will play South');
  expect((await south.use(levels, /^2/)).privateTo).toBeUndefined();
  const { history, seats } = await table.game();
  expect([writePosition(history.positions[0]!), seats.north]).toEqual([
    WIN_IN_ONE,
    { kind: 'computer', level: 2 },
  ]);
  // The game is newer than the analysis board.
  await south.move('A6L');
  expect((await table.game()).ending).toMatchObject({ winner: 'south' });
});

it("lets the channel watch a teacher's board, which others can only copy", async () => {
  const { south, north, latest } = await openTable();
  const board = await south.press(await south.run('analyse', { public: true, rules: 'zanzibar' }), 'A7L');
  expect([board.privateTo, board.pinged]).toEqual([undefined, []]);
  await expectTold(north, north.press(board, 'a5R'), 'Only its owner');
  await expectTold(north, north.use(board, 'prune'), 'Only its owner');
  await expectTold(north, north.move('a5R'), 'You have no game');

  await expectTold(north, north.use(board, 'Copy for me'), /Zanzibar[^]*`1. A7L\*`/);
  await expectTold(north, north.move('a5L'), '`1. A7L* 2. a5L`');
  await south.move('a5R');
  expect(await exported(south, latest())).toContain('1. A7L* a5R *');
});

it('keeps the engine, the book and the openings from a live game', async () => {
  const table = await openTable();
  const { south, north, spectator, discord, server } = table;
  const away = south.in(discord.addChannel(server));
  const linesAt = async (player: Player, options: object) =>
    player.use(await player.run('analyse', options), /Best lines/);
  const position = positionAfter('A6L a5R');
  const practising = south.in(discord.addChannel(server));
  await practising.run('play', { position, first: 'me' });
  await table.startGame();
  await table.play('A6L a5R');
  const refused = 'you are still playing';

  let board = await expectTold(away, away.use(await away.run('analyse'), 'Openings'), '` best (');
  board = await expectTold(away, tap(away, board, 'A6L a5R'), refused);
  expect(board.content).not.toContain('book');
  await expectTold(away, away.use(board, /Best lines/), refused);
  await expectTold(away, away.use(board, 'review'), refused);
  await expectTold(away, away.use(await away.use(board, 'play'), /^6/), refused);
  await expectTold(away, away.run('play', { position }), refused);
  await expectTold(practising, practising.run('hint'), refused);
  await expectTold(north, linesAt(north, { position, rules: 'zanzibar' }), refused);
  await expectTold(spectator, linesAt(spectator, { position, public: true }), 'in public');
  await expectTold(
    spectator,
    spectator.use(await spectator.run('analyse', { position }), 'Openings'),
    '**Openings**',
  );

  await north.use(await north.run('resign'), 'Resign');
  await expectTold(
    spectator,
    spectator.use(await spectator.use(table.latest(), /Review/), /analysis board/),
    'Game: `1. A6L* 2. a5R`',
  );
  await expectTold(away, away.use(board, '◀'), /`a5R` .*0 won, 0 drawn, 1 lost/);
  await expectTold(away, away.use(await away.run('analyse'), 'Openings'), /`A6L\*` .*1 won, 0 drawn, 0 lost/);
  const elsewhere = south.in(discord.addChannel(discord.addServer()));
  expect((await elsewhere.use(await elsewhere.run('analyse'), 'Openings')).content).not.toContain('won');
});

it("stops the coach's lines where they run into a live game", async () => {
  const table = await openTable();
  const { south, north, discord, server } = table;
  const away = south.in(discord.addChannel(server));
  const rules = 'kujifunza';
  function liveAfter(turns: string) {
    const channel = discord.addChannel(server);
    const terms = { rules, position: positionAfter(`[Rules "${rules}"] ${turns}`) };
    return table.startGame(terms, [south.in(channel), north.in(channel)]);
  }
  const bytes = Buffer.from(`[Rules "${rules}"] A4L a2R`);
  const imported = await away.run('import', { file: { name: 'game.txt', bytes } });
  const summary = await away.use(imported, 'Review');
  const mistake = await away.use(summary, '⚠️ Turn 2 (North)');
  const better = await away.use(await away.use(mistake, 'The better turn'), '▶');
  expect(better.content).toContain('as the computer would');
  // South's only turn here is A3R.
  await away.run('play', { rules, position: positionAfter(`[Rules "${rules}"] A7L a6R`), first: 'me' });
  await expectTold(away, away.run('hint'), 'What I expect next');

  for (const turns of ['A4L a4L', 'A4L a8L', 'A7L a6R A3R']) await liveAfter(turns);
  table.jump(60_000);
  expect((await away.use(better, '▶')).content).toMatch(/better for.*`a4L`(?![^]*computer would)/);
  expect((await away.run('hint')).content).toMatch(/`A3R`(?![^]*What I expect)/);
  await expectTold(away, away.press(await away.use(mistake, 'Find better'), 'a8L'), 'you are still playing');
});

it('keeps the boards that were worked on before those only looked at, and for a stated time', async () => {
  const table = await openTable();
  const { south, db } = table;
  const worked = await south.press(await south.run('analyse'), 'A7L');
  const looked = await south.run('analyse', { position: OPENING });
  const row = await db
    .selectFrom('analysis_boards')
    .selectAll()
    .where('edited', '=', 0)
    .executeTakeFirstOrThrow();
  await db
    .insertInto('analysis_boards')
    .values(
      Array.from({ length: BOARDS_KEPT - 2 }, (_, index) => ({
        ...row,
        id: `b${index}`,
        used_at: row.used_at + 1,
      })),
    )
    .execute();
  const list = await south.use(await south.run('analyse'), 'boards');
  await expectTold(south, south.press(looked, 'A7L'), 'not stored any more');
  await expectTold(south, south.use(list, buttonsOf(worked)[0]!.custom_id!.split(':')[2]!), '`1. A7L*`');

  await table.restart(BOARD_LIFE + 1000);
  await expect.poll(() => db.selectFrom('analysis_boards').select('id').execute()).toEqual([]);
});

it('fits the longest position in a button', () => {
  const position = valueOf(
    readPosition(
      '10,10,10,0,0,0,0,0/0,0,0,0,10,2,0,0/0,0,0,0,10,10,2,0/0,0,0,0,0,0,0,0 S 0,0 Q -',
      'zanzibar',
    ),
  );
  const longest = { ...position, queens: { south: true, north: true }, blocked: 'A7' } as const;
  expect(controlId(analysePositionItem(longest, translator('fr')).target).length).toBeLessThanOrEqual(100);
});

describe('a typed move', () => {
  async function ratedGameInThread(terms = {}) {
    const table = await openTable();
    await table.startGame({ thread: true, ...terms });
    await expect.poll(async () => (await table.game()).place.parentId).toBe(table.channel.id);
    await table.skip(1000);
    const turns = async () => written((await table.game()).history);
    return { ...table, turns };
  }

  it('is asked about where an older live game could be meant, and goes where the player says', async () => {
    const { south, turns, jump } = await ratedGameInThread();
    await south.run('analyse');
    const asked = await expectTold(south, south.move('7 left'), 'Where shall I play `7 left`?');
    expect([labelsOf(asked), await turns()]).toEqual([
      ['On the analysis board', 'In the game Amina – Bakari'],
      '',
    ]);
    await expectTold(south, south.use(asked, 'On the analysis board'), '`1. A7L*`');
    // The move is North's on the analysis board, and is no legal move in the game.
    await expectTold(south, south.move('5 right'), '`1. A7L* 2. a5R`');
    expect(await turns()).toBe('');

    jump(1000);
    await south.use(await south.move('6 left'), /^In the game/);
    expect(await turns()).toBe('A6L*');
  });

  it('is not played in a game whose thread has had a new board while the player was studying', async () => {
    const { south, north, turns, skip } = await ratedGameInThread();
    await south.move('6 left');
    await skip(1000);
    await north.run('learn');
    await south.run('learn');
    await skip(1000);
    await north.use(await expectTold(north, north.move('5 right'), 'Is it for your game?'), /^In the game/);
    await skip(1000);
    await expectTold(south, south.move('3 left'), 'Is it for your game?');
    await expectTold(south, south.move('7 right'), 'Well done');
    expect(await turns()).toBe('A6L* a5R');
  });

  it('is still asked about once a lesson is passed, and hours later', async () => {
    const { south, turns, jump } = await ratedGameInThread({ pace: '3d' });
    await expectTold(south, south.press(await south.run('learn'), 'A7R'), 'Well done');
    await expectTold(south, south.move('6 left'), 'Where shall I play');
    jump(PRACTICE_LIFE);
    await expectTold(south, south.move('6 left'), 'Where shall I play');
    expect(await turns()).toBe('');
  });

  it('goes to a lesson that was opened after an analysis board, and on from its question', async () => {
    const { south } = await openTable();
    await south.run('analyse');
    await south.use(await south.run('learn'), 'queen');
    await expectTold(south, south.move('3 right'), /The queen[^]*Stay there/);
    await expectTold(south, south.move('stay'), /The queen[^]*Well done/);
  });
});
