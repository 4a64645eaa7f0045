import type { Dependencies } from '../dependencies.js';
import { accept, refuse, type Result, type Side } from '../rules/index.js';
import { inTransaction } from '../store/database.js';
import { enqueue, HEAD_START, moveScreen, requeue } from '../store/outbox.js';
import { DAY, HOUR } from '../time.js';
import { needsShowing, wasHeldUp } from './clock.js';
import { needsCall } from './following.js';
import { gameOfRow, rowOf } from './game-row.js';
import { openOffers, sideToMove, type Offer, type SeatedGame } from './game.js';
import { isFast } from './paces.js';
import { freeSeats, gameRowById, swapGame } from './queries.js';
import {
  boardOf,
  cardOf,
  expectOwnBoards,
  offerOf,
  publicBoardOf,
  threadAt,
  threadNameAt,
} from './screens.js';
import { venueOf, venueSides } from './venues.js';

/** Whether the boards on screen no longer tell the truth, or the player to move is to be called or reminded. */
function needsBoard(before: SeatedGame, after: SeatedGame): boolean {
  return (
    needsCall(before, after) ||
    after.revision !== before.revision ||
    after.thread !== before.thread ||
    needsShowing(before.clock, after.clock)
  );
}

function changedOffers(before: SeatedGame, after: SeatedGame): Offer[] {
  return after.offers.latest.filter(
    ({ number, state }) => !before.offers.latest.some((was) => was.number === number && was.state === state),
  );
}

/** What a change has to announce in one venue. `dueAt` applies to messages that the change's own interaction may show first. */
async function announceIn(
  { db, now }: Dependencies,
  [before, after]: readonly [SeatedGame, SeatedGame],
  side: Side | undefined,
  dueAt: number,
): Promise<void> {
  const [was, { place, thread }] = [venueOf(before, side), venueOf(after, side)];
  const hasMoved = thread !== was.thread || place.channelId !== was.place.channelId;
  if (hasMoved) await moveScreen(db, publicBoardOf(after, side), place, dueAt);
  for (const offer of hasMoved ? openOffers(after) : [])
    await moveScreen(db, offerOf(after, offer, side), place, now());
  // The game forgets a thread that it leaves, so the names on that thread could not be erased later.
  if (side && hasMoved && was.thread === 'opened')
    await enqueue(db, threadNameAt(was.place), was.place, now());
  // The opponent's board gave the time of a wait, or a deadline that has since moved.
  const hasResumed = after.clock.state === 'running' && wasHeldUp(before.clock, now());
  if (side && side !== sideToMove(after) && hasResumed) await requeue(db, publicBoardOf(after, side), now());
  for (const offer of changedOffers(before, after))
    await enqueue(db, offerOf(after, offer, side), place, offer.state === 'lapsed' ? now() : dueAt);
  const hasEnded = after.ending !== null && before.ending === null;
  if (hasMoved || (hasEnded && thread === 'opened')) await requeue(db, cardOf(after), now());
  // No button works in an archived thread, so the players first get time to ask for a rematch or a review.
  const archiveAt = now() + (isFast(after.pace) ? HOUR : DAY);
  if (hasEnded && thread === 'opened') await enqueue(db, threadAt(place), place, archiveAt);
  else if (hasEnded) await requeue(db, threadAt(place), archiveAt);
}

async function announce(
  deps: Dependencies,
  before: SeatedGame,
  after: SeatedGame,
  dueAt: number,
): Promise<void> {
  for (const side of venueSides(after)) await announceIn(deps, [before, after], side, dueAt);
  if (needsBoard(before, after)) await requeue(deps.db, boardOf(after), dueAt);
  await expectOwnBoards(deps.db, after, before, dueAt);
}

/** Returns undefined if someone else wrote first. */
function save(
  deps: Dependencies,
  before: SeatedGame,
  changed: SeatedGame,
  headStart: number,
): Promise<SeatedGame | undefined> {
  const after = { ...changed, version: before.version + 1 };
  return inTransaction(deps.db, async (db) => {
    if (!(await swapGame(db, rowOf(before), rowOf(after)))) return undefined;
    const within = { ...deps, db };
    await announce(within, before, after, deps.now() + headStart);
    if (after.thread !== before.thread)
      for (const { onGamePlaced } of deps.features) await onGamePlaced?.(within, after);
    if (!after.ending || before.ending) return after;
    // Only the winner of the compare-and-swap gets here, so all that follows a game's end happens once, or not at all.
    await freeSeats(db, after.id);
    for (const { onGameEnd } of deps.features) await onGameEnd?.(within, after, after.ending);
    return gameOfRow((await gameRowById(db, after.id))!);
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

/** For the bot's own changes, where nobody waits for a reason or an answer: undefined, or the same game, means no change. */
export async function tryChange(
  deps: Dependencies,
  game: SeatedGame,
  decide: (current: SeatedGame) => SeatedGame | undefined,
): Promise<SeatedGame | undefined> {
  const attempt = (current: SeatedGame): Result<SeatedGame, undefined> => {
    const changed = decide(current);
    return changed && changed !== current ? accept(changed) : refuse(undefined);
  };
  const result = await changeGame(deps, game, attempt, 0);
  return result.ok ? result.value : undefined;
}
