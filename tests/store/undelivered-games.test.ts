/** The database of 1.0.0 as a kill or an outage may have left it. */
import { expect, it } from 'vitest';
import { movesOn } from '../../harness/screen.js';
import { MINUTE } from '../../src/time.js';
import { expectPng } from '../support/player.js';
import { releaseFile, restore } from '../support/releases.js';
import { scratchDatabase } from '../support/scratch.js';
import { openTable } from '../support/table.js';

const { dumpedAt } = JSON.parse(releaseFile('1.0.0.json'));
const [AT_A_QUESTION, AGAINST_COMPUTER, RESIGNED] = ['74fb8f8fdd9ada', 'be200fbf8162f3', '7be11141cac5bf'];

async function upgradeFrom(changes: string) {
  const url = await restore(await scratchDatabase(), '1.0.0', changes);
  // The stand-in numbers its channels as it did when the dump was made.
  const table = await openTable({
    url,
    startAt: dumpedAt,
    prepare: ({ discord, server }) => discord.addChannel(server),
  });
  return { ...table, second: [...table.server.channels][1]! };
}

it('delivers the question, offer, challenge and reply that were saved and never shown', async () => {
  const due = dumpedAt + MINUTE;
  const table = await upgradeFrom(`
    update games set owed = 'board', due_at = ${due}, offers = replace(offers, '"postBy":null', '"postBy":${due}')
      where id = '${AT_A_QUESTION}';
    update games set turns = 'A7R* a7R*', revision = 2, due_at = ${due} where id = '${AGAINST_COMPUTER}';
    update challenges set message_id = null;`);
  const { north, spectator, second, discord } = table;
  expect((await table.games()).find(({ id }) => id === AT_A_QUESTION)!.clock.state).toBe('stopped');
  await table.skip(2 * MINUTE);

  const question = await discord.waitFor((message) => movesOn(message).includes('a8R='));
  expect(question.pinged).toEqual([north.id]);
  expect((await table.said('offers a draw')).pinged).toEqual([north.id]);
  await table.said('challenges you', second);
  const reply = await discord.waitFor(
    (message) => message.channelId === second.id && movesOn(message).length > 0,
  );
  expectPng(await spectator.in(second).press(reply, movesOn(reply)[0]!));
  expect((await north.run('accept')).content).toContain('Draw agreed');
});

it('shows a result that was waiting for an interaction, and keeps no erased id from its line', async () => {
  const table = await upgradeFrom(`
    update games set owed = 'board', due_at = null, north_id = null where id = '${RESIGNED}';`);
  await table.spectator.run('help');
  expect(table.latest().content).toContain('an anonymous player resigned');
  const outbox = await table.db.selectFrom('outbox').selectAll().where('subject_id', '=', RESIGNED).execute();
  expect(JSON.stringify(outbox)).not.toContain(table.north.id);
});

it('survives rows that cannot be read, and keeps them as they are', async () => {
  const damage = { turns: 'A6L* B9X', offers: '{"open"' };
  const table = await upgradeFrom(
    `update games set turns = '${damage.turns}', offers = '${damage.offers}' where id = '${AT_A_QUESTION}';`,
  );
  expectPng(await table.spectator.in(table.second).move('a6L'));
  expect(
    await table.db.selectFrom('games').selectAll().where('id', '=', AT_A_QUESTION).executeTakeFirst(),
  ).toMatchObject(damage);
});
