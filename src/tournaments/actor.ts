import { refuse } from '../rules/index.js';
import type { Attempt } from './refusals.js';
import { isOpen, type Official, type Tournament } from './tournament.js';

/** Who asks for a change. */
export interface Actor {
  readonly userId: string;
  readonly managesServer: boolean;
}

export function officialOf(
  { organiserId }: Pick<Tournament, 'organiserId'>,
  { userId, managesServer }: Actor,
): Official | undefined {
  if (userId === organiserId) return 'organiser';
  return managesServer ? 'manager' : undefined;
}

/** A decision that only the organiser or a manager may ask for. */
export function byOfficial<Decided>(
  actor: Actor,
  decide: (tournament: Tournament, by: Official) => Decided,
): (tournament: Tournament) => Decided | Attempt<never> {
  return (tournament) => {
    const by = officialOf(tournament, actor);
    return by ? decide(tournament, by) : refuse({ reason: 'tournament-officials-only' });
  };
}

/** The refusal for something that cannot be done in the tournament's present phase. */
export function wrongPhase(tournament: Tournament): Extract<Attempt<never>, { ok: false }> {
  const reason = tournament.phase === 'entries' ? 'tournament-not-started' : 'tournament-started';
  return { ok: false, refusal: { reason: isOpen(tournament) ? reason : 'tournament-over' } };
}
