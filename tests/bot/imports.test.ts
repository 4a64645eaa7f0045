import { expect, it } from 'vitest';
import { MAX_RECORD_BYTES, readRecord } from '../../src/rules/index.js';
import { menusOf, type Message } from '../../src/stand-in/index.js';
import { IMPORTS_KEPT } from '../../src/study/imports.js';
import { shortGame, valueOf, written } from '../support/games.js';
import { expectGif, expectPng, expectTold, type Player } from '../support/player.js';
import { openTable } from '../support/table.js';

const upload = (player: Player, bytes: Buffer | string) =>
  player.run('import', { file: { name: 'game.txt', bytes: Buffer.from(bytes) } });

async function paste(player: Player, record: string) {
  const { modal } = await player.actor.run('mraha import');
  return player.submit(modal!, { record });
}

it('reads back an exported game unchanged, to step through and review after a restart', async () => {
  const table = await openTable();
  const { south, north } = table;
  const game = shortGame('zanzibar');
  await table.startGame({ rules: 'zanzibar' });
  await table.play(written(game));
  const exported = (await south.run('export')).attachments[0]!.bytes;
  expect(valueOf(readRecord(exported.toString())).game).toEqual(game);

  const opened = await expectTold(north, upload(north, exported), `${game.turns.length} turns, all legal`);
  expect(opened.content).toContain('South: `Amina` · North: `Bakari` · Zanzibar rules');
  expect((await table.db.selectFrom('imports').select('record').execute())[0]!.record).toBe(
    exported.toString(),
  );

  await table.restart();
  const first = await expectTold(north, north.use(opened, '▶'), `Turn 1 of ${game.turns.length}`);
  expect(first.id).toBe(opened.id);
  expectGif(await north.use(first, '▶ Replay'));
  const last = await north.use(first, '⏭');
  expect(last.attachments[0]!.description).toContain('wins');
  expectPng(await expectTold(north, north.use(last, 'Review'), 'Review of'));
});

it('takes a pasted game, and says which rules fitted', async () => {
  const { south } = await openTable();
  await expectTold(
    south,
    paste(south, 'Our game\r\n1.\u00a0a6l A5R {good} 2. a3l'),
    'the Comoros rules fitted',
  );
  await expectTold(south, paste(south, 'B7R'), 'the Kujifunza rules fitted');
  await expectTold(
    south,
    upload(south, Buffer.from('\ufeff1. A6L* a5R\r\n', 'utf16le')),
    '2 turns, all legal',
  );
});

it('says what it doubts in a record that it opens', async () => {
  const { south } = await openTable();
  await expectTold(south, paste(south, '1. A7L* a5R 3. A6R*'), /⚠️ .* missing at number 2/);
});

it('reports an illegal turn with its number and the legal ones, and refuses what is no record', async () => {
  const { south, db } = await openTable();
  await expectTold(
    south,
    paste(south, '1. A6L a5R 2. A7R'),
    /At number 2, South’s turn `A7R` is not legal.*`A3L`, `A3R`/,
  );
  await expectTold(south, upload(south, Buffer.alloc(MAX_RECORD_BYTES + 1, 'a')), 'larger than 1 MB');
  await expectTold(south, upload(south, ' \n'), 'holds no turns');
  await expectTold(south, upload(south, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff])), 'I do not read');
  expect(await db.selectFrom('imports').selectAll().execute()).toEqual([]);
});

it('drops the review of an import along with it, since nothing could erase it later', async () => {
  const { south, db, jump } = await openTable();
  await south.use(await upload(south, 'A7L'), 'Review');
  const kept = async () => (await db.selectFrom('reviews').select('id').execute()).length;
  for (let count = 0; count < IMPORTS_KEPT; count++) {
    expect(await kept()).toBe(1);
    jump(60_000);
    await upload(south, 'A7L');
  }
  expect(await kept()).toBe(0);
});

it('keeps the names of a record as text', async () => {
  const { south, north } = await openTable();
  const opened = await paste(
    south,
    `[South "\` @everyone ${north.mention} **x**"]\n[North "[a](https://example.org)"]\nA6L`,
  );
  const outsideCode = opened.content.replace(/`[^`]*`/g, '');
  expect(opened.content).toContain('@everyone');
  expect(outsideCode).not.toMatch(/everyone|<@|example|\*\*x/);
  expect(opened.pinged).toEqual([]);
});

it('shows side lines and comments on the analysis board, as text, and exports them again', async () => {
  const { south } = await openTable();
  const turns = '1. A7L*?! {**Bold** ` @everyone} 1... a5R (1... a5L) 2. A6R* a6R* 0-1';
  const opened = await expectTold(south, paste(south, turns), 'its side lines and comments');
  expect(opened.content).not.toContain('South: South');
  const board = await south.use(await south.use(opened, 'Analyse'), '▶');
  expect(board.content).toMatch(/💬 `\?! \*\*Bold\*\* ' @everyone`[^]*`2. a5L`/);
  expect((await south.use(board, 'export')).attachments[0]!.bytes.toString()).toContain(turns);
});

it('offers to open a game up to a wrong turn, and warns of a paste that fills the form', async () => {
  const { south } = await openTable();
  const refused = await expectTold(
    south,
    paste(south, '1. A7L* a5R 2. B6R'),
    /^At number 2, South’s turn `B6R`/,
  );
  await expectTold(south, south.use(refused, 'Open the 2 legal turns'), 'could be read:** 2 turns');
  await south.use(await paste(south, '1. A7L* a5R (1... a5L) 2. B6R'), 'Open the 2 legal turns');
  await expectTold(
    south,
    paste(south, '1. A7L a5R {'.padEnd(4000, 'x')),
    /may have been cut.*attach it as a file/,
  );
  await expectTold(
    south,
    paste(south, `1. A7L {${'x'.repeat(3987)}} a5R`),
    /may have been cut[^]*2 turns, all legal/,
  );
});

it("offers a file's games by name, a page or a search at a time", async () => {
  const table = await openTable();
  const { south } = table;
  const names = (message: Message) => menusOf(message)[0]!.options.map(({ label }) => label);
  const games = Array.from(
    { length: 2000 },
    (_, index) => `[South "Zaïna ${index}"]\n[North "B"]\n1. A7L {\0} ${index === 26 ? 'a5R' : ''} 1-0\n`,
  );
  const first = await expectTold(south, upload(south, games.join('\n')), /2,000 games[^]*Page 1 of 80/);

  await table.restart();
  const second = await south.use(first, /Next/);
  expect([second.id, ...names(second).slice(0, 2)]).toEqual([
    first.id,
    '26. Zaïna 25 – B',
    '27. Zaïna 26 – B',
  ]);
  await expectTold(south, south.use(second, '26'), '2 turns, all legal');

  const { modal } = await south.actor.click(second, 'Find…');
  expect(names(await south.submit(modal!, { search: 'ZAINA: 199' }))).toEqual(['200. Zaïna 199 – B']);
  await upload(south, games.slice(0, 2).join('\n'));
  await expectTold(south, south.use(second, '26'), 'Send this one again');
});

it('dates an export by the day in the Comoros', async () => {
  const table = await openTable({ startAt: Date.parse('2030-03-01T22:00Z') });
  await table.startGame();
  const [file] = (await table.south.run('export')).attachments;
  expect(file!.bytes.toString()).toContain('[Date "2030-03-02"]');
});
