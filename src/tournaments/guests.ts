/** A server's guests. They have no table of their own: a guest is a name that its tournaments' entries share. */
import type { Dependencies } from '../dependencies.js';
import type { Person } from '../games/game.js';
import { accept, refuse } from '../rules/index.js';
import type { Database, EntrantRow } from '../store/schema.js';
import { officialOf, type Actor } from './actor.js';
import { entrantKey } from './entries.js';
import { guestKey } from './guest-names.js';
import { erasedColumns, rewriteEntry, tournamentsOf } from './personal-data.js';
import type { Attempt } from './refusals.js';
import { personColumns, personOf } from './rows.js';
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

/** The guest with this key, if the actor may link or erase them. */
export async function guestFor(
  db: Database,
  scope: string,
  key: string,
  actor: Actor,
): Promise<Attempt<Guest>> {
  const guest = (await guestsIn(db, scope)).find((each) => keyOfGuest(each) === key);
  if (!guest) return refuse({ reason: 'guest-unknown' });
  return officialOf(guest, actor) ? accept(guest) : refuse({ reason: 'guest-not-yours' });
}

function rewrite({ db, now }: Dependencies, { entries }: Guest, columns: Partial<EntrantRow>): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    for (const { tournamentId, guest } of entries)
      await rewriteEntry(transaction, tournamentId, { guest }, columns, now());
  });
}

/** The guest's results and medals become the member's. Refused if the two have played in one tournament. */
export async function linkGuest(deps: Dependencies, guest: Guest, person: Person): Promise<Attempt<null>> {
  const entered = (await tournamentsOf(deps.db, person.userId)).filter(({ entry }) => entry);
  if (entered.some(({ id }) => guest.entries.some(({ tournamentId }) => tournamentId === id)))
    return refuse({ reason: 'guest-met-member' });
  await rewrite(deps, guest, personColumns(person));
  return accept(null);
}

export function unlinkGuest(deps: Dependencies, guest: Guest): Promise<void> {
  return rewrite(deps, guest, personColumns(null));
}

export function eraseGuest(deps: Dependencies, guest: Guest): Promise<void> {
  return rewrite(deps, guest, erasedColumns());
}
