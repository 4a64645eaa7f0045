/** The messages of a tournament besides its card, as subjects of the outbox. */
import type { Subject } from '../store/outbox.js';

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
