import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { FEATURES } from '../../commands/index.js';
import { openingTurns } from '../../src/analysis/openings.js';
import { bookTurns } from '../../src/computer/index.js';
import { currentPosition, readRecord, writeMove } from '../../src/rules/index.js';
import { connect, openDatabase } from '../../src/store/database.js';
import { countOpenings } from '../../src/store/migrations/0004-count-openings.js';
import { valueOf } from '../support/games.js';
import { restore } from '../support/releases.js';
import { scratchDatabase } from '../support/scratch.js';

it('counts the finished games between people that were stored before, past a damaged one', async () => {
  const url = await restore(await scratchDatabase(), '1.0.0');
  const old = await connect(url);
  const model = await old
    .selectFrom('games')
    .selectAll()
    .where('winner', 'is not', null)
    .executeTakeFirstOrThrow();
  const games = [
    { turns: 'A6L* a5R', winner: 'south' },
    { turns: 'A6L* a5L', winner: 'north', north_id: null },
    { turns: 'A6L* a5R', winner: null, termination: 'agreement' },
    { turns: 'A7L*', winner: 'north' },
    // None of these counts.
    { turns: 'A6L* b1L', winner: 'south' },
    { turns: 'A6L*', start: 'nonsense', winner: 'south' },
    { turns: 'A6L*', rules: sql<'comoros'>`'oware'`, winner: 'south' },
    { turns: 'A6L*', rules: 'zanzibar', winner: 'south' },
    { turns: 'A6L*', computer_side: 'north', winner: 'south' },
    { turns: 'A6L*', winner: null, termination: 'moderator' },
    { turns: 'A6L*', winner: null, termination: null, ended_at: null },
    { turns: 'A6L*', guild_id: 'another', winner: 'south' },
  ] as const;
  const usual = {
    ...model,
    guild_id: 'club',
    rules: 'comoros',
    start: null,
    computer_side: null,
    rematch_of: null,
  } as const;
  for (const [index, game] of games.entries())
    await old
      .insertInto('games')
      .values({ ...usual, id: `g${index}`, ...game })
      .execute();
  await old.destroy();

  const db = await openDatabase(url);
  onTestFinished(() => db.destroy());
  async function scoresAfter(turns: string) {
    const position = currentPosition(valueOf(readRecord(`[Rules "comoros"] ${turns}`)).game);
    const listed = await openingTurns(
      { db, now: Date.now, random: Math.random, features: FEATURES },
      'club',
      position,
      null,
      bookTurns(position),
    );
    return Object.fromEntries(
      listed.map(({ turn, score }) => [writeMove(turn), [score.wins, score.draws, score.losses]]),
    );
  }
  expect(await scoresAfter('')).toEqual({
    'A6L*': [1, 1, 1],
    'A6R*': [0, 0, 0],
    'A7L*': [0, 0, 1],
    'A7R*': [0, 0, 0],
  });
  expect(await scoresAfter('A6L')).toMatchObject({ a5L: [1, 0, 0], a5R: [0, 1, 1] });
});

it('counts in its migration exactly as 1.1.0 did while the games were played', async () => {
  const db = await connect(await restore(await scratchDatabase(), '1.1.0'));
  onTestFinished(() => db.destroy());
  const tally = () => db.selectFrom('openings').selectAll().orderBy('position').orderBy('turn').execute();
  const released = await tally();
  await db.deleteFrom('openings').execute();
  await countOpenings(db, await db.selectFrom('games').selectAll().execute());
  expect(released).not.toEqual([]);
  expect(await tally()).toEqual(released);
});
