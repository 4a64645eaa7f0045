import { sql, type SelectQueryBuilder } from 'kysely';
import type { Dependencies } from '../dependencies.js';
import type { Pace } from '../games/paces.js';
import type { RulesetId } from '../rules/index.js';
import { inShare, type Share } from '../store/place.js';
import type { Database, SearchRow, Tables } from '../store/schema.js';
import { mayMeet } from './notes.js';

export function searchById(db: Database, id: string): Promise<SearchRow | undefined> {
  return db.selectFrom('searches').selectAll().where('id', '=', id).executeTakeFirst();
}

export function searchByCode(db: Database, code: string): Promise<SearchRow | undefined> {
  return db.selectFrom('searches').selectAll().where('code', '=', code).executeTakeFirst();
}

export function searchesOf(db: Database, userId: string): Promise<SearchRow[]> {
  return db.selectFrom('searches').selectAll().where('user_id', '=', userId).execute();
}

/** Those that are waiting, or waiting for a confirmation. */
export async function openSearchesOf(db: Database, userId: string): Promise<SearchRow[]> {
  return (await searchesOf(db, userId)).filter(({ due_at }) => due_at !== null);
}

/** False if the user has an open search of the same kind. */
export async function insertSearch(db: Database, search: SearchRow): Promise<boolean> {
  const query = db
    .insertInto('searches')
    .values(search)
    .onConflict((conflict) => conflict.doNothing());
  return (await query.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows === 1n;
}

/** The searches that a user could take. The state and kind are literals, so that SQLite uses the partial index. */
function waitingFor(
  { db, now }: Dependencies,
  userId: string,
): SelectQueryBuilder<Tables, 'searches', object> {
  return db
    .selectFrom('searches')
    .where('state', '=', sql.lit('waiting'))
    .where('kind', '=', sql.lit('open'))
    .where('user_id', '<>', userId)
    .where('expires_at', '>', now())
    .where(mayMeet(userId, sql.ref<string>('searches.user_id')));
}

/** The search on equal terms that is nearest in rating. It takes one step each way along an index, however many wait. */
export async function nearestSearch(
  deps: Dependencies,
  { user_id, rules, pace, rating }: SearchRow,
): Promise<SearchRow | undefined> {
  const next = (side: '>=' | '<', order: 'asc' | 'desc'): Promise<SearchRow[]> =>
    waitingFor(deps, user_id)
      .selectAll()
      .where((is) => is.and({ rules, pace }))
      .where('rating', side, rating)
      .orderBy('rating', order)
      .orderBy('created_at', order)
      .limit(sql.lit(1))
      .execute();
  const gap = (other: SearchRow): number => Math.abs(other.rating - rating);
  return [...(await next('>=', 'asc')), ...(await next('<', 'desc'))].sort(
    (one, other) => gap(one) - gap(other),
  )[0];
}

export interface Waiting {
  readonly rules: RulesetId;
  readonly pace: Pace;
  readonly count: number;
}

/** How many people a user could play, on each of the terms that somebody is waiting on, the most first. */
export async function waitingCounts(deps: Dependencies, userId: string): Promise<Waiting[]> {
  const rows = await waitingFor(deps, userId)
    .select(['rules', 'pace', (is) => is.fn.countAll().as('count')])
    .groupBy(['rules', 'pace'])
    .orderBy('count', 'desc')
    .execute();
  return rows.map(({ rules, pace, count }) => ({ rules, pace: pace as Pace, count: Number(count) }));
}

const BATCH = 100;

export function dueSearches(db: Database, share: Share, now: number): Promise<SearchRow[]> {
  return db
    .selectFrom('searches')
    .selectAll()
    .where('due_at', '<=', now)
    .where(inShare(share))
    .orderBy('due_at')
    .limit(sql.lit(BATCH))
    .execute();
}

/** Searches on equal terms pair at once, so few ever wait. The limit keeps the cost flat if many do. */
const WATCHED = 50;

/** Of the searches that end soonest, those that wait for anyone and have a private message. */
export function watchedSearches(db: Database): Promise<Pick<SearchRow, 'id' | 'user_id'>[]> {
  const soonest = db
    .selectFrom('searches')
    .select(['id', 'user_id', 'kind', 'state'])
    .where('due_at', 'is not', null)
    .orderBy('due_at')
    .limit(sql.lit(WATCHED));
  return db
    .selectFrom(soonest.as('soonest'))
    .innerJoin('outbox', 'outbox.subject_id', 'soonest.id')
    .select(['soonest.id', 'soonest.user_id'])
    .where((is) => is.and({ 'soonest.state': 'waiting', 'soonest.kind': 'open', screen: 'own' }))
    .execute();
}
