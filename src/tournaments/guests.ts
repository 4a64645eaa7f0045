/** A server's guests. They have no table of their own: a guest is a name that its tournaments' entries share. */
import type { Database } from '../store/schema.js';
import { entrantKey } from './entries.js';
import { guestKey } from './guest-names.js';
import { personOf } from './rows.js';
import type { Identity } from './tournament.js';

export interface Guest extends Identity {
  readonly guest: string;
  /** Whoever first entered them may link or erase them, as may the server's managers. */
  readonly organiserId: string | null;
  readonly entries: readonly { readonly tournamentId: string; readonly guest: string }[];
}

/** In the order of the alphabet. One who has been linked has their member as `person`. */
export async function guestsIn(db: Database, scope: string): Promise<Guest[]> {
  const rows = await db
    .selectFrom('tournament_entrants')
    .innerJoin('tournaments', 'id', 'tournament_id')
    .selectAll('tournament_entrants')
    .select('organiser_id')
    .where('scope', '=', scope)
    .where('guest', 'is not', null)
    .orderBy('created_at')
    .execute();
  const guests = new Map<string, Guest>();
  for (const row of rows) {
    const guest = row.guest!;
    const known = guests.get(guestKey(guest)) ?? { guest, organiserId: row.organiser_id, entries: [] };
    const entries = [...known.entries, { tournamentId: row.tournament_id, guest }];
    guests.set(guestKey(guest), { ...known, person: personOf(row), entries });
  }
  return [...guests.values()].sort((one, other) => one.guest.localeCompare(other.guest));
}

/** Who these names are: a guest known here, as first spelt and as the member that they have become, or a new one. */
export async function identitiesOf(
  db: Database,
  scope: string,
  names: readonly string[],
): Promise<Identity[]> {
  const known = new Map((await guestsIn(db, scope)).map((each) => [guestKey(each.guest), each]));
  return names.map((name) => {
    const { person = null, guest = name } = known.get(guestKey(name)) ?? {};
    return { person, guest };
  });
}

export function keyOfGuest({ guest }: Guest): string {
  return entrantKey({ person: null, guest });
}
