import type { Dependencies } from '../dependencies.js';
import { requeueDelivered } from '../store/outbox.js';
import { tryChange } from './change.js';
import { everyLiveGame } from './find.js';
import { withNewBoard, type SeatedGame } from './game.js';
import { withNewTurn } from './timing.js';

/** After a backup is restored, the boards on screen may show turns, and even results, that the database has lost. */

/** More than any game has of boards or offers. */
const LEAP = 100_000;

/**
 * The buttons of the lost boards and offers carry the next numbers, so the game leaps past them. The leap varies,
 * since the same backup may be restored twice.
 */
function restored(game: SeatedGame, { now, random }: Dependencies): SeatedGame {
  const leap = Math.floor(LEAP * (1 + random()));
  const offers = { ...game.offers, count: game.offers.count + leap };
  const leapt = { ...game, revision: game.revision + leap };
  return withNewTurn(withNewBoard(leapt, { offers, isRestored: true }), now());
}

/** Stops the clock of every live game until its board has been posted again, and draws the open cards again. */
export async function showGamesAgain(deps: Dependencies): Promise<void> {
  for await (const game of everyLiveGame(deps.db)) {
    await tryChange(deps, game, (current) =>
      current.ending || current.damage ? undefined : restored(current, deps),
    );
  }
  await requeueDelivered(deps.db, 'card', deps.now());
}
