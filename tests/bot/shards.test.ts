import { it } from 'vitest';
import { DAY } from '../../src/time.js';
import { expectPng } from '../support/player.js';
import { openTable } from '../support/table.js';

it('takes every shard by default, and with a share of them runs only those clocks', async () => {
  const table = await openTable({ shards: 2 });
  const { south, north, discord } = table;
  const abroad = discord.addChannel(discord.addServer());
  expectPng(await table.startGame());
  expectPng(await table.startGame({}, [south.in(abroad), north.in(abroad)]));

  await table.stop();
  await table.start({ shards: { count: 2, ids: [1] } });
  await table.skip(4 * DAY);
  await table.said('called off', abroad);
  // The other shard has been down all along, so its game is owed the time.
  await table.start({ shards: { count: 2, ids: [0] } });
  await table.said('interruption');
  expectPng(await south.move('6L'));
});

it('gives a new shard its downtime back, though the first has taken over the record of it', async () => {
  const table = await openTable({ shards: 1 });
  const { south, north, discord } = table;
  const abroad = discord.addChannel(discord.addServer());
  await table.startGame({}, [south.in(abroad), north.in(abroad)]);
  await table.stop();
  await table.start({ shards: { count: 2, ids: [0] } });
  await table.skip(4 * DAY);
  await table.start({ shards: { count: 2, ids: [1] } });
  await table.said('interruption', abroad);
});

it("posts the end of a game of shard 1 that is resigned from the bot's DM, which shard 0 hears", async () => {
  const table = await openTable({ shards: 2 });
  const { south, north, discord } = table;
  const abroad = discord.addChannel(discord.addServer());
  await table.startGame({}, [south.in(abroad), north.in(abroad)]);
  await table.stop();
  for (const id of [0, 1]) await table.start({ shards: { count: 2, ids: [id] } });
  const inDm = south.in(discord.botDm(south.user));
  await inDm.click(await inDm.click(await inDm.run('me games'), /Resign/), 'Resign');
  await table.said('resigned', abroad);
});
