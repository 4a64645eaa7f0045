/** What games and challenges store about a person. */
import { sql } from 'kysely';
import type { Dependencies } from '../dependencies.js';
import { opponent, SIDES, type Side } from '../rules/index.js';
import { enqueue, requeue } from '../store/outbox.js';
import { placeOf } from '../store/place.js';
import type { Database } from '../store/schema.js';
import { seatsOfRow } from './game-row.js';
import { readRatingChanges } from './rating-changes.js';
import { threadNameAt } from './screens.js';
import { LOBBY_SCOPE } from './venues.js';

const EXPORTED_COLUMNS = [
  'id',
  'guild_id',
  'channel_id',
  'rules',
  'start',
  'turns',
  'pending',
  'level',
  'rung',
  'unaided',
  'pace',
  'banks',
  'rated',
  'winner',
  'termination',
  'created_at',
  'ended_at',
  'rating_changes',
] as const;

/** Read straight from the rows, since replaying years of games would hold up every other player. */
async function ownGames(db: Database, userId: string): Promise<object[]> {
  const sides = SIDES.map((side) =>
    db
      .selectFrom('games')
      .select(EXPORTED_COLUMNS)
      .select([sql.lit(side).as('side'), `${side}_name as name`, `${side}_username as username`])
      .select([`${side}_language as language`, `${side}_acted_at as acted_at`, `${side}_venue as venue`])
      .where(`${side}_id`, '=', userId)
      .execute(),
  );
  return (await Promise.all(sides))
    .flat()
    .sort((one, other) => other.created_at - one.created_at)
    .map(({ rating_changes: changes, ...game }) => ({
      ...game,
      rating_change: readRatingChanges(changes)?.[game.side] ?? null,
    }));
}

async function ownChallenges(db: Database, userId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('challenges')
    .selectAll()
    .where((is) => is.or({ challenger_id: userId, opponent_id: userId }))
    .execute();
  return rows.map((row) =>
    row.challenger_id === userId
      ? { ...row, opponent_id: null, opponent_name: null }
      : { ...row, challenger_id: null, challenger_name: null, challenger_username: null },
  );
}

/** An opponent's id and name are the opponent's data, and are left out. */
export async function exportGames({ db }: Dependencies, userId: string): Promise<Record<string, unknown>> {
  return { games: await ownGames(db, userId), challenges: await ownChallenges(db, userId) };
}

/** Thrown to roll back the erasing of someone who still has a live game. */
export class StillPlaying extends Error {}

/** Deletes the games in which no other person has a seat. */
async function deleteLoneGames(db: Database, userId: string, side: Side): Promise<void> {
  const lone = db
    .selectFrom('games')
    .select('id')
    .where(`${side}_id`, '=', userId)
    .where(`${opponent(side)}_id`, 'is', null);
  await db.deleteFrom('reviews').where('id', 'in', lone).execute();
  // A row that is still due stays, so that the outbox can close its board on finding the game gone.
  await db.deleteFrom('outbox').where('subject_id', 'in', lone).where('state', '<>', 'due').execute();
  await db.deleteFrom('games').where('id', 'in', lone).execute();
}

/** The bot named these threads after their players. */
async function renameThreads(db: Database, userId: string, side: Side, now: number): Promise<void> {
  const rows = await db
    .selectFrom('games')
    .selectAll()
    .where(`${side}_id`, '=', userId)
    .where((is) => is.or({ thread: 'opened', scope: LOBBY_SCOPE }))
    .execute();
  for (const row of rows) {
    const ofSeats = Object.values(seatsOfRow(row)).flatMap(
      (seat) => (seat.kind === 'person' && seat.venue) || [],
    );
    for (const { place, thread } of [{ place: placeOf(row), thread: row.thread }, ...ofSeats])
      if (thread === 'opened') await enqueue(db, threadNameAt(place), place, now);
  }
}

/** Opponents keep their games, with an anonymous player in the user's seat. */
export async function eraseFromGames({ db, now }: Dependencies, userId: string): Promise<void> {
  const seat = await db
    .selectFrom('live_seats')
    .select('game_id')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  if (seat) throw new StillPlaying();
  const challenges = await db
    .deleteFrom('challenges')
    .where((is) => is.or({ challenger_id: userId, opponent_id: userId }))
    .returning(['id', 'state'])
    .execute();
  for (const { id, state } of challenges)
    if (state === 'open') await requeue(db, { kind: 'card', id }, now());
  for (const side of SIDES) {
    await renameThreads(db, userId, side, now());
    await deleteLoneGames(db, userId, side);
    await db
      .updateTable('games')
      .set(`${side}_id`, null)
      .set(`${side}_name`, null)
      .set(`${side}_username`, null)
      .set(`${side}_language`, null)
      .set(`${side}_acted_at`, null)
      .set(`${side}_venue`, null)
      .set({ version: sql`version + 1` })
      .where(`${side}_id`, '=', userId)
      .execute();
  }
}
