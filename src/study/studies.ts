import type { Dependencies } from '../dependencies.js';
import { gameById, lastFinishedGame, liveGamesOf } from '../games/find.js';
import { sideOf, type SeatedGame } from '../games/game.js';
import { recordOf } from '../games/record.js';
import type { Attempt } from '../games/refusals.js';
import { accept, refuse, type AnnotatedRecord, type GameRecord, type Side } from '../rules/index.js';
import type { Place } from '../store/place.js';
import { importedRecord } from './imports.js';
import { viewerOf } from './viewer.js';

/** A finished game or an import, opened to be looked through. */
export interface Study extends GameRecord, AnnotatedRecord {
  /** The id of the game or of the import. */
  readonly id: string;
  /** The game as it was played here. An import has none. */
  readonly seated?: SeatedGame;
  /** The side that the reader played, if any. */
  readonly side?: Side;
}

/** Anyone who can see a game may study it, once it is over. */
function studyOf(seated: SeatedGame, userId: string): Attempt<Study> {
  if (seated.damage) return refuse({ reason: 'game-damaged', game: seated });
  if (!seated.ending) return refuse({ reason: 'review-unfinished' });
  // The tags leave out the players' names, which could not be erased from someone else's analysis board.
  const record = recordOf(seated);
  return accept({
    ...record,
    tree: viewerOf(record.game).tree,
    id: seated.id,
    seated,
    side: sideOf(seated, userId),
  });
}

/** A finished game of this place, or an import of the user's. */
export async function studyById(
  deps: Dependencies,
  id: string,
  place: Place,
  userId: string,
): Promise<Attempt<Study>> {
  const found = await gameById(deps, id, place);
  if (found.ok) return studyOf(found.value, userId);
  const record = await importedRecord(deps, id, userId);
  return record ? accept({ ...record, id }) : found;
}

/** The last game that a player finished here. */
export async function lastStudy(deps: Dependencies, place: Place, userId: string): Promise<Attempt<Study>> {
  const finished = await lastFinishedGame(deps, place, userId);
  if (finished.ok) return studyOf(finished.value, userId);
  const [live] = await liveGamesOf(deps, userId, place);
  return live ? studyOf(live, userId) : finished;
}
