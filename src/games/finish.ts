import { countOpenings } from '../analysis/opening-tally.js';
import { rateGame } from '../players/ratings.js';
import type { Database } from '../store/schema.js';
import { rowOf } from './game-row.js';
import type { Ending, SeatedGame } from './game.js';
import { recordInTournament } from './match.js';
import { freeSeats, swapGame } from './queries.js';

/** All that follows the end of a game, in the transaction that ends it. */
export async function finishGame(
  transaction: Database,
  game: SeatedGame,
  ending: Ending,
): Promise<SeatedGame> {
  await freeSeats(transaction, game.id);
  await recordInTournament(transaction, game, ending);
  await countOpenings(transaction, [rowOf(game)]);
  const ratings = await rateGame(transaction, game, ending);
  if (!ratings) return game;
  const rated = { ...game, version: game.version + 1, ending: { ...ending, ratings } };
  await swapGame(transaction, rowOf(game), rowOf(rated));
  return rated;
}
