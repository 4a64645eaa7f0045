/** Which messages a tournament has, and when each is due. commands/tournaments draws them. */
import { enqueue, requeue, type Subject } from '../store/outbox.js';
import type { Database } from '../store/schema.js';
import { isOpen, type Tournament } from './tournament.js';

export function tournamentCardOf(id: string): Subject {
  return { kind: 'tournament', id };
}

export function refreshTournamentCard(db: Database, id: string, now: number): Promise<void> {
  return requeue(db, tournamentCardOf(id), now);
}

export async function announce(
  transaction: Database,
  before: Tournament,
  after: Tournament,
  now: number,
): Promise<void> {
  const { id, place } = after;
  const incidents = [...after.incidents.keys()].slice(before.incidents.length);
  const movedOn = after.phase !== before.phase || incidents.length > 0;
  const entriesChanged = after.entrants.length !== before.entrants.length;
  if (movedOn || entriesChanged || after.games.length > before.games.length)
    await refreshTournamentCard(transaction, id, now);
  for (const index of incidents)
    await enqueue(transaction, { kind: 'incident', id: `${id}-${index}` }, place, now);
  if (movedOn && !(isOpen(before) && isOpen(after)))
    await enqueue(transaction, { kind: 'podium', id }, place, now);
}
