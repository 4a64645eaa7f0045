/** What the lobby remembers of a player: their consent, whom they will not meet again, and what earns them a wait. */
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Dependencies } from '../dependencies.js';
import { haveBothMoved, sideToMove, type Ending, type SeatedGame } from '../games/game.js';
import { isAcrossServers } from '../games/venues.js';
import { opponent } from '../rules/index.js';
import { newId } from '../store/ids.js';
import type { Tables } from '../store/schema.js';
import { DAY, HOUR } from '../time.js';

type Note = Tables['lobby_notes'];

/** So many lapses within the period earn a pause, counted from the latest. */
const LAPSES = { most: 3, period: 7 * DAY, pause: DAY };
const WRONG_CODES = { most: 5, period: HOUR };

export async function addNote(
  { db, now }: Dependencies,
  userId: string,
  kind: Note['kind'],
  about = newId(),
): Promise<void> {
  await db
    .insertInto('lobby_notes')
    .values({ user_id: userId, kind, about, created_at: now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** When a user's notes of one kind were made within a period, the latest first. */
async function notedAt(
  { db, now }: Dependencies,
  userId: string,
  kind: Note['kind'],
  period = now(),
): Promise<number[]> {
  const notes = await db
    .selectFrom('lobby_notes')
    .select('created_at')
    .where((is) => is.and({ user_id: userId, kind }))
    .where('created_at', '>', now() - period)
    .orderBy('created_at', 'desc')
    .execute();
  return notes.map((note) => note.created_at);
}

export async function hasConsented(deps: Dependencies, userId: string): Promise<boolean> {
  return (await notedAt(deps, userId, 'consent')).length > 0;
}

/** Undefined unless the user has left too many searches unconfirmed, or games unplayed. */
export async function pausedUntil(deps: Dependencies, userId: string): Promise<number | undefined> {
  const lapses = await notedAt(deps, userId, 'lapse', LAPSES.period);
  const until = lapses.length >= LAPSES.most ? lapses[0]! + LAPSES.pause : 0;
  return until > deps.now() ? until : undefined;
}

/** Undefined if the user may try a code now. */
export async function codesLockedUntil(deps: Dependencies, userId: string): Promise<number | undefined> {
  const oldest = (await notedAt(deps, userId, 'wrong-code', WRONG_CODES.period))[WRONG_CODES.most - 1];
  return oldest && oldest + WRONG_CODES.period;
}

/** Whether neither of two users has blocked the other. The second may be a column. */
export function mayMeet(userId: string, other: string | Expression<string>): Expression<SqlBool> {
  const blocks = (by: unknown, blocked: unknown): Expression<SqlBool> =>
    sql`exists (select 1 from lobby_notes n where n.user_id = ${by} and n.kind = 'block' and n.about = ${blocked})`;
  return sql`not ${blocks(userId, other)} and not ${blocks(other, userId)}`;
}

export async function isBlocked({ db }: Dependencies, userId: string, other: string): Promise<boolean> {
  return !(await db
    .selectNoFrom(sql`1`.as('one'))
    .where(mayMeet(userId, other))
    .executeTakeFirst());
}

/** Runs when a game ends. A game across servers that was left unplayed counts against whoever left it. */
export async function noteUnplayed(
  deps: Dependencies,
  game: SeatedGame,
  { reason, winner }: Ending,
): Promise<void> {
  const isLeft =
    reason === 'no-show' || reason === 'channel-gone' || (reason === 'resignation' && !haveBothMoved(game));
  const seat = game.seats[winner ? opponent(winner) : sideToMove(game)];
  if (isLeft && isAcrossServers(game) && seat.kind === 'person') await addNote(deps, seat.userId, 'lapse');
}

export async function deleteSpentNotes({ db, now }: Dependencies): Promise<void> {
  await db
    .deleteFrom('lobby_notes')
    .where('kind', 'in', ['lapse', 'wrong-code'])
    .where('created_at', '<=', now() - LAPSES.period)
    .execute();
}
