/** Decisions about who plays: entering, leaving, sitting out and coming back. */
import { createHash } from 'node:crypto';
import type { Person } from '../games/game.js';
import { accept, refuse } from '../rules/index.js';
import { byOfficial, officialOf, wrongPhase, type Actor } from './actor.js';
import type { Decision } from './change.js';
import { formatOf } from './formats/index.js';
import { guestKey } from './guest-names.js';
import { withReinstatement, withWithdrawal } from './incidents.js';
import { isStillIn, progressOf } from './progress.js';
import type { Attempt } from './refusals.js';
import {
  isErased,
  isOnWood,
  isOpen,
  MIN_PLAYERS,
  newEntrant,
  seedOf,
  sitsOut,
  withdrawalOf,
  withIncident,
  type Entrant,
  type History,
  type Identity,
  type Official,
  type Seed,
  type Tournament,
} from './tournament.js';

/** Entries close at the start, but for a Swiss that has a round still to pair. */
export function takesEntries(tournament: Tournament): boolean {
  if (tournament.phase !== 'playing') return tournament.phase === 'entries';
  return progressOf(tournament).roundsToPair > 0;
}

/** A guest who has an entrant's very name is taken for that entrant, since no table could tell the two apart. */
export function isEntered({ entrants }: Pick<History, 'entrants'>, { person, guest }: Identity): boolean {
  if (person) return entrants.some((entrant) => entrant.person?.userId === person.userId);
  return entrants.some((entrant) =>
    [entrant.guest, entrant.person?.name].some((name) => name && guestKey(name) === guestKey(guest!)),
  );
}

/** Enters all who are not in yet, or nobody if they do not all fit. */
function withEntrants(tournament: Tournament, newcomers: readonly Entrant[]): Attempt<Tournament> {
  if (!takesEntries(tournament)) return wrongPhase(tournament);
  if (!isOnWood(tournament) && newcomers.some(({ person }) => !person))
    return refuse({ reason: 'tournament-guests-wood-only' });
  const entrants = [...tournament.entrants];
  for (const newcomer of newcomers)
    if (!isEntered({ entrants }, newcomer))
      entrants.push(isOnWood(tournament) ? newcomer : { ...newcomer, guest: null });
  const most = formatOf(tournament).mostPlayers;
  return entrants.length > most
    ? refuse({ reason: 'tournament-full', most })
    : accept({ ...tournament, entrants });
}

export function joining(person: Person, lot: number): Decision {
  const entrant = newEntrant({ person, guest: null }, lot);
  return (tournament) => {
    if (!takesEntries(tournament) || !isEntered(tournament, entrant))
      return withEntrants(tournament, [entrant]);
    const isWithdrawn = withdrawalOf(tournament, seedOf(tournament, person.userId)!);
    return refuse({ reason: isWithdrawn ? 'tournament-withdrawn' : 'tournament-already-in' });
  };
}

export function adding(actor: Actor, newcomers: readonly Entrant[]): Decision {
  return byOfficial(actor, (tournament) => withEntrants(tournament, newcomers));
}

/** Names an entrant in a control: seeds change until the start, and a guest's name may not fit in an id. */
export function entrantKey({ person, guest, erasedAs }: Identity & Partial<Entrant>): string {
  if (person) return person.userId;
  if (guest === null) return erasedAs ?? '';
  return `g${createHash('sha256').update(guestKey(guest)).digest('hex').slice(0, 12)}`;
}

export function seedOfKey({ entrants }: History, key: string): Seed | undefined {
  const seed = entrants.findIndex((entrant) => entrantKey(entrant) === key);
  return seed < 0 ? undefined : seed;
}

/** A decision about the entrant with this key, which an official can make, or that entrant. */
function about(
  actor: Actor,
  key: string,
  decide: (tournament: Tournament, player: Seed, by: Official | undefined) => Attempt<Tournament>,
): Decision {
  return (tournament) => {
    const [player, by, isOwn] = [
      seedOfKey(tournament, key),
      officialOf(tournament, actor),
      key === actor.userId,
    ];
    if (!by && !isOwn) return refuse({ reason: 'tournament-officials-only' });
    if (player !== undefined) return decide(tournament, player, by);
    return refuse({ reason: isOwn ? 'tournament-not-in' : 'tournament-not-entered' });
  };
}

function without(tournament: Tournament, player: Seed, cause: 'left' | Official): Attempt<Tournament> {
  if (!isOpen(tournament)) return wrongPhase(tournament);
  if (tournament.phase === 'entries')
    return accept({ ...tournament, entrants: tournament.entrants.toSpliced(player, 1) });
  if (!isStillIn(tournament, progressOf(tournament), player)) return refuse({ reason: 'tournament-out' });
  return accept(withWithdrawal(tournament, player, cause));
}

export function leaving(actor: Actor): Decision {
  return about(actor, actor.userId, (tournament, player) => without(tournament, player, 'left'));
}

/** Leaving before the start, which needs no confirmation, and so must not turn into a withdrawal. */
export function unentering(actor: Actor): Decision {
  return (tournament) =>
    tournament.phase === 'entries' ? leaving(actor)(tournament) : wrongPhase(tournament);
}

export function removing(actor: Actor, key: string): Decision {
  return about(actor, key, (tournament, player, by) => without(tournament, player, by ?? 'left'));
}

export function reinstating(actor: Actor, key: string): Decision {
  return about(actor, key, (tournament, player, by) => {
    if (!by) return refuse({ reason: 'tournament-officials-only' });
    if (tournament.phase === 'cancelled') return wrongPhase(tournament);
    if (!withdrawalOf(tournament, player) || isErased(tournament.entrants[player]!))
      return refuse({ reason: 'tournament-not-withdrawn' });
    return withReinstatement(tournament, player, by);
  });
}

/** Sits a player out of `round`, which must be the next, or puts them back in it. */
export function resting(actor: Actor, key: string, round: number, isResting: boolean): Decision {
  return about(actor, key, (tournament, player) => {
    if (tournament.phase !== 'playing') return wrongPhase(tournament);
    if (round !== tournament.round + 1) return refuse({ reason: 'tournament-round-called' });
    if (!takesEntries(tournament) || withdrawalOf(tournament, player))
      return refuse({ reason: 'tournament-out' });
    const after = withIncident(tournament, { kind: 'rest', player, round, isResting });
    const playing = after.entrants.filter(
      (_, each) => !withdrawalOf(after, each) && !sitsOut(after, each, round),
    );
    return isResting && playing.length < MIN_PLAYERS
      ? refuse({ reason: 'tournament-needed' })
      : accept(after);
  });
}
