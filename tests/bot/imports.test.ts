import { expect, it } from 'vitest';
import { MAX_RECORD_BYTES, readRecord } from '../../src/rules/index.js';
import { gameWonInFikiri, valueOf, written } from '../support/games.js';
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
  const game = gameWonInFikiri('zanzibar', 1);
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
  const first = await expectTold(north, north.click(opened, '▶'), `Turn 1 of ${game.turns.length}`);
  expect(first.id).toBe(opened.id);
  expectGif(await north.click(first, '▶ Replay'));
  const last = await north.click(first, '⏭');
  expect(last.attachments[0]!.description).toContain('wins');
  expectPng(await expectTold(north, north.click(last, 'Review'), '### Review'));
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

it('reports an illegal turn with its number and the legal ones, and refuses what is no record', async () => {
  const { south, db } = await openTable();
  await expectTold(
    south,
    paste(south, '1. A6L a5R 2. A7R'),
    /Move 2 \(South\), `A7R`, is not legal.*`A3L`, `A3R`/,
  );
  await expectTold(south, upload(south, Buffer.alloc(MAX_RECORD_BYTES + 1, 'a')), 'larger than 1 MB');
  await expectTold(south, upload(south, ' \n'), 'holds no turns');
  await expectTold(south, upload(south, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff])), 'I do not read');
  expect(await db.selectFrom('imports').selectAll().execute()).toEqual([]);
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
