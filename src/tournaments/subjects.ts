/** The messages of a tournament besides its card, as subjects of the outbox. */
import { requeue, type Subject } from '../store/outbox.js';
import type { Database } from '../store/schema.js';

/** The podium, or the news that it was cancelled. */
export function closingOf(id: string): Subject {
  return { kind: 'podium', id };
}

export function incidentOf(id: string, index: number): Subject {
  return { kind: 'incident', id: `${id}-${index}` };
}

export function readIncidentId(id: string): { tournamentId: string; index: number } {
  const [tournamentId = '', index] = id.split('-');
  return { tournamentId, index: Number(index) };
}

export function tournamentCardOf(id: string): Subject {
  return { kind: 'tournament', id };
}

/** A busy tournament changes faster than Discord lets one message be edited. */
const CARD_INTERVAL = 3000;

export function refreshTournamentCard(db: Database, id: string, now: number): Promise<void> {
  return requeue(db, tournamentCardOf(id), Math.ceil(now / CARD_INTERVAL) * CARD_INTERVAL);
}
