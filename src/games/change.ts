import type { Dependencies } from '../dependencies.js';
import { accept, refuse, type Result } from '../rules/index.js';
import { enqueue, HEAD_START, requeue } from '../store/outbox.js';
import type { Database } from '../store/schema.js';
import { gameOfRow, rowOf } from './game-row.js';
import { isComputerToMove, type Offer, type SeatedGame } from './game.js';
import { freeSeats, gameRowById, swapGame } from './queries.js';
import { boardOf, cardOf, offerOf } from './subjects.js';

/** Whether the board on screen no longer tells the truth, or a reminder has fallen due. */
function needsBoard(before: SeatedGame, after: SeatedGame): boolean {
  const [was, is] = [before.clock, after.clock];
  if (after.revision !== before.revision || after.thread !== before.thread) return true;
  if (!was || !is) return was !== is;
  if (!is.running) return was.running || (is.deadline !== was.deadline && !isComputerToMove(after));
  return was.running && was.deadline === is.deadline && was.remindAt !== null && is.remindAt === null;
}

function changedOffers(before: SeatedGame, after: SeatedGame): Offer[] {
  return after.offers.latest.filter(
    ({ number, state }) => !before.offers.latest.some((was) => was.number === number && was.state === state),
  );
}

/** What a change has to announce. `dueAt` is for the part that whoever made it may be about to show. */
async function announce(
  transaction: Database,
  before: SeatedGame,
  after: SeatedGame,
  now: number,
  dueAt: number,
): Promise<void> {
  if (needsBoard(before, after)) await enqueue(transaction, boardOf(after), after.place, dueAt);
  for (const offer of changedOffers(before, after))
    await enqueue(transaction, offerOf(after, offer), after.place, offer.state === 'lapsed' ? now : dueAt);
  const endsInThread = after.ending && !before.ending && after.thread === 'opened';
  if (endsInThread || after.thread !== before.thread) await requeue(transaction, cardOf(after), now);
}

/** Returns undefined if someone else wrote first. */
async function save(
  deps: Dependencies,
  before: SeatedGame,
  changed: SeatedGame,
  headStart: number,
): Promise<SeatedGame | undefined> {
  const { db, now } = deps;
  const after = { ...changed, version: before.version + 1 };
  // With nothing to announce it is only a note, such as that a board was shown, and need not wait for the disk.
  if (!needsBoard(before, after) && changedOffers(before, after).length === 0)
    return (await swapGame(db, rowOf(before), rowOf(after))) ? after : undefined;

  return db.transaction().execute(async (transaction) => {
    if (!(await swapGame(transaction, rowOf(before), rowOf(after)))) return undefined;
    await announce(transaction, before, after, now(), now() + headStart);
    // Whoever wins the swap ends the game, so all that follows happens once, and with it or not at all.
    const within = { ...deps, db: transaction };
    if (after.thread !== before.thread)
      for (const { onGamePlaced } of deps.features) await onGamePlaced?.(within, after);
    if (!after.ending || before.ending) return after;
    await freeSeats(transaction, after.id);
    for (const { onGameEnd } of deps.features) await onGameEnd?.(within, after, after.ending);
    return gameOfRow((await gameRowById(transaction, after.id))!);
  });
}

/**
 * The one way a stored game changes. `decide` is pure: if another click or process has written since
 * `game` was read, it is asked again about the game as it now stands.
 */
export async function changeGame<Refusal>(
  deps: Dependencies,
  game: SeatedGame,
  decide: (current: SeatedGame) => Result<SeatedGame, Refusal>,
  headStart = HEAD_START,
): Promise<Result<SeatedGame, Refusal | { readonly reason: 'game-gone' }>> {
  const decision = decide(game);
  if (!decision.ok) return decision;
  const saved = await save(deps, game, decision.value, headStart);
  if (saved) return accept(saved);
  const row = await gameRowById(deps.db, game.id);
  return row ? changeGame(deps, gameOfRow(row), decide, headStart) : refuse({ reason: 'game-gone' });
}

/** For the bot's own changes, where nobody waits for a reason or an answer: undefined means no change. */
export async function tryChange(
  deps: Dependencies,
  game: SeatedGame,
  decide: (current: SeatedGame) => SeatedGame | undefined,
): Promise<SeatedGame | undefined> {
  const attempt = (current: SeatedGame): Result<SeatedGame, undefined> => {
    const changed = decide(current);
    return changed ? accept(changed) : refuse(undefined);
  };
  const result = await changeGame(deps, game, attempt, 0);
  return result.ok ? result.value : undefined;
}
