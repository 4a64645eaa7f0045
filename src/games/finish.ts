import { countOpenings } from '../analysis/opening-tally.js';
import { rateGame } from '../players/ratings.js';
import type { Database } from '../store/schema.js';
import { rowOf } from './game-row.js';
import type { Ending, Session } from './game.js';
import { recordInTournament } from './match.js';
import { freeSeats, swapGame } from './queries.js';

/** All that follows the end of a game, in the transaction that ends it. */
export async function finishGame(transaction: Database, session: Session, ending: Ending): Promise<Session> {
  await freeSeats(transaction, session.id);
  await recordInTournament(transaction, session, ending);
  await countOpenings(transaction, [rowOf(session)]);
  const ratings = await rateGame(transaction, session, ending);
  if (!ratings) return session;
  const rated = { ...session, version: session.version + 1, ending: { ...ending, ratings } };
  await swapGame(transaction, rowOf(session), rowOf(rated));
  return rated;
}
