/** Which messages a tournament has, and when each is due. commands/tournaments draws them. */
import { chunks } from '../chunks.js';
import type { Dependencies } from '../dependencies.js';
import { enqueue, requeue, type Subject } from '../store/outbox.js';
import type { Database } from '../store/schema.js';
import { progressOf } from './progress.js';
import { openTournamentIds, tournamentById } from './queries.js';
import { roundOf } from './rounds.js';
import { isOnWood, isOpen, type History, type Incident, type Tournament } from './tournament.js';

/** As many tables as one message, one menu and one picture can hold. */
export const TABLES_A_POST = 16;

/** As many people as one message can call. */
export const CALLED_A_POST = 64;

/** The gap that keeps two posts in order. */
const POST_INTERVAL = 1000;

/** A subject's id is its tournament's, followed by any numbers that say which message of its kind it is. */
function subjectOf(kind: string, id: string, ...numbers: number[]): Subject {
  return { kind, id: [id, ...numbers].join('-') };
}

export function tournamentCardOf(id: string): Subject {
  return subjectOf('tournament', id);
}

/** A round of many tables takes several posts, each a `part`. A new draw has new posts. */
function roundPostOf({ id, startedAt }: Tournament, round: number, part: number): Subject {
  return subjectOf('round', id, round, part, startedAt!);
}

export function refreshTournamentCard(db: Database, id: string, now: number): Promise<void> {
  return requeue(db, tournamentCardOf(id), now);
}

/** A tournament that ends again after a correction has a new podium, since an edit would tell nobody. */
export function reopeningsOf({ incidents }: History): number {
  return incidents.filter((incident) => 'effect' in incident && incident.effect === 'reopening').length;
}

function closingOf(tournament: Tournament): Subject {
  const reopenings = reopeningsOf(tournament);
  return subjectOf('podium', tournament.id, ...(reopenings > 0 ? [reopenings] : []));
}

/** What each post of a round shows, by its subject's id. Online it is only the pairings, which never change. */
function roundPostsOf(tournament: Tournament): Map<string, string> {
  const posts = new Map<string, string>();
  if (tournament.round === 0 || tournament.damage) return posts;
  const progress = progressOf(tournament);
  for (let round = 1; round <= tournament.round; round++) {
    const state = round === tournament.round && [tournament.phase, progress.roundsToPair, progress.finished];
    const { tables } = roundOf(progress, round);
    // A round in which every match was forfeited beforehand is never called.
    if (tables.every(({ pairing }) => pairing === 'none') && round < tournament.round) continue;
    chunks(tables, TABLES_A_POST).forEach((part, index) => {
      const shown = [state, part.map(({ players, score, result }) => [players, score, result])];
      posts.set(roundPostOf(tournament, round, index).id, isOnWood(tournament) ? JSON.stringify(shown) : '');
    });
  }
  return posts;
}

/** For when a name has been erased or linked. Only the rounds of an open tournament are worth an edit each. */
export async function refreshNames(db: Database, tournament: Tournament, now: number): Promise<void> {
  const rounds = isOpen(tournament)
    ? [...roundPostsOf(tournament).keys()].map((id) => ({ kind: 'round', id }))
    : [];
  for (const subject of [tournamentCardOf(tournament.id), closingOf(tournament), ...rounds])
    await requeue(db, subject, now);
}

/** For when a restored backup has lost some of what the open tournaments' messages show. */
export async function showTournamentsAgain({ db, now }: Dependencies): Promise<void> {
  for (const id of await openTournamentIds(db))
    await refreshNames(db, (await tournamentById(db, id))!, now());
}

function shownOnCard({ terms, start, notice, phase, round, entrants, games, incidents }: Tournament): string {
  return JSON.stringify([
    terms,
    start,
    notice,
    phase,
    round,
    entrants.length,
    games.length,
    incidents.length,
  ]);
}

/** On wood the round's post shows each result, and a message for each would drown it. */
function isAnnounced(tournament: Tournament, incident: Incident): boolean {
  if (incident.kind === 'rest') return false;
  if (incident.kind === 'stop') return incident.cause !== 'no-pairing';
  const isResult = incident.kind === 'ruling' || incident.kind === 'clearing';
  return !(isResult && isOnWood(tournament) && !incident.effect);
}

/** The version makes each notice a new message. After a start is moved, an edit of the old one would call nobody. */
function noticesOf({ id, version, notice, entrants }: Tournament): Subject[] {
  if (notice !== 'near') return notice ? [subjectOf('waiting', id, version)] : [];
  const members = entrants.filter(({ person }) => person);
  return chunks(members, CALLED_A_POST).map((_, part) => subjectOf('reminder', id, part, version));
}

export async function announce(
  db: Database,
  before: Tournament,
  after: Tournament,
  now: number,
): Promise<void> {
  const { id, place } = after;
  const post = (subject: Subject, dueAt = now): Promise<unknown> => enqueue(db, subject, place, dueAt);
  const incidents = [...after.incidents.entries()].slice(before.incidents.length);
  if (shownOnCard(before) !== shownOnCard(after) || before.weekly !== after.weekly)
    await refreshTournamentCard(db, id, now);
  for (const [index, incident] of incidents)
    if (isAnnounced(after, incident)) await post(subjectOf('incident', id, index, after.version));
  if (after.notice !== before.notice) for (const subject of noticesOf(after)) await post(subject);

  const [shown, toShow] = [roundPostsOf(before), roundPostsOf(after)];
  for (const [id, content] of shown)
    if (toShow.get(id) !== content) await requeue(db, { kind: 'round', id }, now);
  for (const [index, id] of [...toShow.keys()].filter((id) => !shown.has(id)).entries())
    await post({ kind: 'round', id }, now + POST_INTERVAL * index);

  if (!isOpen(before) && incidents.length > 0) await requeue(db, closingOf(before), now);
  if (isOpen(before) && !isOpen(after)) await post(closingOf(after));
}

export async function announceEndOfSeries(
  db: Database,
  { id, place }: Tournament,
  now: number,
): Promise<void> {
  await enqueue(db, subjectOf('series-end', id), place, now + POST_INTERVAL);
}

/** `lastEvening` is the last that the season counts. */
export async function announceSeason(db: Database, lastEvening: Tournament, now: number): Promise<void> {
  await enqueue(db, subjectOf('season', lastEvening.id), lastEvening.place, now);
}
