import { expect, it } from 'vitest';
import { runOutOfTime } from '../../harness/games.js';
import { verify } from '../../harness/verify.js';
import type { Player } from '../support/player.js';
import { serve } from '../support/processes.js';
import { openRoom } from '../support/room.js';
import { playGames } from '../support/trial.js';

it('makes each move, computer reply and rating change once, with every event delivered to both', async () => {
  const room = await openRoom({ keepFiles: false });
  const bots = await Promise.all([serve(room, { LOG_LEVEL: 'debug' }), serve(room, { LOG_LEVEL: 'debug' })]);
  const { moves } = await verify(room.db, await playGames(room, [1, 2, 3]));
  const repeats = bots.map((bot) => bot.output().match(/"outcome":"repeated"/g)?.length ?? 0);
  expect(repeats[0]! + repeats[1]!).toBeGreaterThanOrEqual(moves);
  expect(room.discord.refusals).toEqual([]);
  expect(bots.map((bot) => bot.output()).join()).not.toContain('"level":"error"');
});

it('ends each game that runs out of time once', async () => {
  const room = await openRoom();
  const { db, discord, server } = room;
  const bots = await Promise.all([serve(room), serve(room)]);
  const places = Array.from({ length: 8 }, () => discord.addChannel(server));
  // Of one pair's short games, only the first would be rated.
  const rivals = places.map((place, index) => room.join(`Player ${index}`).in(place));
  const steps: ((south: Player, north: Player) => Promise<unknown>)[] = [
    (south, north) => south.run('challenge', { user: north.user, first: 'me' }),
    (_, north) => north.run('accept'),
    (south) => south.move('A6L'),
    (_, north) => north.move('a5R'),
  ];
  for (const step of steps) {
    for (const rival of rivals) await step(room.south.in(rival.actor.channel), rival);
    // Unlike a person, the test could answer a message before the process that sent it has recorded it.
    await expect
      .poll(() => db.selectFrom('outbox').select('kind').where('state', '=', 'due').execute())
      .toEqual([]);
  }
  await expect
    .poll(async () => (await room.games()).every(({ clock }) => clock.state === 'running'))
    .toBe(true);
  await runOutOfTime(db, await room.games());
  for (const place of places) await room.said('ran out of time', place);
  await Promise.all(bots.map((bot) => bot.stop()));

  const notices = places
    .flatMap(room.publicMessages)
    .filter(({ content }) => content.includes('ran out of time'));
  expect(notices).toHaveLength(places.length);
  const ratings = await db.selectFrom('ratings').select('games').orderBy('games').execute();
  expect(ratings.map(({ games }) => games)).toEqual([...rivals.map(() => 1), 8]);
});
