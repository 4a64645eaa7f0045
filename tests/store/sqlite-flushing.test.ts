import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { openTable } from '../support/table.js';

const FULL = 2;

it('waits for the disk to save a move, but not to note its event or its board', async () => {
  const table = await openTable();
  await table.startGame();
  await table.said('against');
  await expect.poll(() => table.bot.services.outbox.load()).toBe(0);
  const { db } = table.bot.services.deps;
  await sql`create temp table writes (what, synchronous)`.execute(db);
  for (const [what, write] of Object.entries({
    event: 'insert on events',
    move: 'update of turns on games',
    shown: 'update of message_id on outbox',
  })) {
    const note = `insert into writes select '${what}', synchronous from pragma_synchronous`;
    await sql.raw(`create temp trigger on_${what} after ${write} begin ${note}; end`).execute(db);
  }

  await table.play('A6L a5R');
  const { rows } = await sql`select what, synchronous = ${FULL} as flushed from writes`.execute(db);
  const turn = [
    { what: 'event', flushed: 0 },
    { what: 'move', flushed: 1 },
    { what: 'shown', flushed: 0 },
  ];
  expect(rows).toEqual([...turn, ...turn]);
});
