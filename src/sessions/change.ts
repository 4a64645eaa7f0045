import { accept, refuse, type Result } from '../rules/index.js';
import { freeSeats, gameById, swapGame } from '../store/games.js';
import type { Dependencies } from '../dependencies.js';
import { rateGame } from './ratings.js';
import { rowOf, sessionOf } from './session-row.js';
import type { Session } from './session.js';

/** Returns undefined if someone else wrote first. */
async function save({ db }: Dependencies, before: Session, changed: Session): Promise<Session | undefined> {
  const after = { ...changed, version: before.version + 1 };
  const { ending } = after;
  if (!ending || before.ending) return (await swapGame(db, rowOf(before), rowOf(after))) ? after : undefined;

  // Whoever wins the swap ends the game, so its ratings change once, and with it or not at all.
  return db.transaction().execute(async (transaction) => {
    if (!(await swapGame(transaction, rowOf(before), rowOf(after)))) return undefined;
    await freeSeats(transaction, after.id);
    const ratings = await rateGame(transaction, after, ending);
    if (!ratings) return after;
    const rated = { ...after, version: after.version + 1, ending: { ...ending, ratings } };
    await swapGame(transaction, rowOf(after), rowOf(rated));
    return rated;
  });
}

/**
 * The one way a stored game changes. `decide` is pure: if another click or process has written since
 * `session` was read, it is asked again about the game as it now stands.
 */
export async function changeSession<Refusal>(
  deps: Dependencies,
  session: Session,
  decide: (current: Session) => Result<Session, Refusal>,
): Promise<Result<Session, Refusal | { readonly reason: 'game-gone' }>> {
  const decision = decide(session);
  if (!decision.ok) return decision;
  const saved = await save(deps, session, decision.value);
  if (saved) return accept(saved);
  const row = await gameById(deps.db, session.id);
  return row ? changeSession(deps, sessionOf(row), decide) : refuse({ reason: 'game-gone' });
}

/** For the bot's own housekeeping, where nobody waits for a reason: undefined means no change. */
export async function tryChange(
  deps: Dependencies,
  session: Session,
  decide: (current: Session) => Session | undefined,
): Promise<Session | undefined> {
  const result = await changeSession(deps, session, (current) => {
    const changed = decide(current);
    return changed ? accept(changed) : refuse(undefined);
  });
  return result.ok ? result.value : undefined;
}
