import { expect, it, onTestFinished } from 'vitest';
import { boardsOf, changeBoard, ownBoard } from '../../src/analysis/boards.js';
import { boardOfRecord } from '../../src/analysis/edits.js';
import { readAnnotatedRecord } from '../../src/rules/index.js';
import { openDatabase } from '../../src/store/database.js';
import { playAll } from '../../src/study/viewer.js';
import { TO_A_QUESTION, valueOf } from '../support/games.js';
import { restore } from '../support/releases.js';
import { scratchDatabase } from '../support/scratch.js';

const RECORDS = [
  '[Rules "mayotte"] [South "Zaï \\"]na"] {Opening} 1. A7L*?! {Bold} 1... a5R (1... a5L 2. A6R (2. A6L)) 2. A6R* a6R* 0-1',
  '[Rules "zanzibar"] [Position "0,0,0,0,0,0,0,1/0,2,1,6,0,0,0,0/0,0,0,1,7,2,0,0/0,1,0,0,0,0,0,0 N 21,22 Q -"] *',
  `[Rules "comoros"] ${TO_A_QUESTION.split(' ').slice(0, -1).join(' ')} *`,
];

it('opens the analysis boards of 1.1.0 as they were, and passes over a damaged one', async () => {
  const boards = [
    {
      ...playAll(boardOfRecord(valueOf(readAnnotatedRecord(RECORDS[0]!)), 'north', 1), ['a5L']),
      showsOpenings: true,
    },
    boardOfRecord(valueOf(readAnnotatedRecord(RECORDS[1]!)), 'mover'),
    playAll(boardOfRecord(valueOf(readAnnotatedRecord(RECORDS[2]!)), 'south'), ['a8R']),
  ];
  const stored = boards.map(({ tree, result, tags, ...rest }) =>
    JSON.stringify({ record: { tree, result, tags }, ...rest }),
  );
  const rows = [...stored, '{"record":'].map(
    (json, id) => `insert into analysis_boards values ('b${id}', 'user', 0, null, 1, '${json}', ${9 - id});`,
  );
  const db = await openDatabase(await restore(await scratchDatabase(), '1.1.0', rows.join('\n')));
  onTestFinished(() => db.destroy());
  const deps = { db, now: Date.now, random: Math.random, features: [] };

  const opened = await boardsOf(deps, 'user');
  expect(opened.map(({ board }) => board)).toEqual(boards);
  expect(boards.map(({ path, pending }) => [path.length, pending?.pit])).toEqual([
    [2, undefined],
    [0, undefined],
    [3, 'a8'],
  ]);
  for (const saved of opened) await changeBoard(deps, saved, saved.board);
  expect((await boardsOf(deps, 'user')).map(({ board }) => board)).toEqual(expect.arrayContaining(boards));
  expect(await ownBoard(deps, 'b3', 'user')).toMatchObject({ refusal: { reason: 'analysis-gone' } });
});
