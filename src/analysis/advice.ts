/** The help that an analysis board may give. */
import type { Computer, ComputerRefusal, Line } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import { livePositions, mayAdvise, refuseLive } from '../games/fair-play.js';
import type { Attempt, GameRefusal } from '../games/refusals.js';
import { accept, currentPosition, gameOutcome, newGame, refuse, type Result } from '../rules/index.js';
import { gameOf } from '../study/viewer.js';
import { openingTurns, type OpeningTurn } from './openings.js';
import type { SavedBoard } from './boards.js';

const LINES = 3;
/** Beyond this the search has looked less closely, and a button could not hold them. */
const TURNS_A_LINE = 6;

/** Whether the computer has anything to say here, and may say it. */
export async function checkLines(deps: Dependencies, saved: SavedBoard): Promise<Attempt<unknown>> {
  const game = gameOf(saved.board);
  return gameOutcome(game)
    ? refuse({ reason: 'position-finished' })
    : mayAdvise(deps, saved, currentPosition(game));
}

/** The best lines. One that runs into a live game stops there, so that it does not say what to play in it. */
export async function bestLines(
  deps: Dependencies,
  computer: Computer,
  saved: SavedBoard,
): Promise<Result<Line[], GameRefusal | ComputerRefusal>> {
  const game = gameOf(saved.board);
  const found = await computer.askedBy(saved.userId).lines(game, saved.board.pending, LINES);
  if (!found.ok) return found;
  // After the search, since a game may have reached this position meanwhile.
  const isLive = await livePositions(deps, saved);
  const position = currentPosition(game);
  if (isLive(position)) return refuseLive(saved);
  return accept(
    found.value.map((line) => {
      const { turns, positions } = newGame(position, line.turns.slice(0, TURNS_A_LINE));
      const live = positions.findIndex(isLive);
      return { ...line, turns: live === -1 ? turns : turns.slice(0, live) };
    }),
  );
}

export async function openingsOn(
  deps: Dependencies,
  saved: SavedBoard,
  guildId: string | null,
): Promise<Attempt<OpeningTurn[]>> {
  const position = await mayAdvise(deps, saved, currentPosition(gameOf(saved.board)));
  return position.ok
    ? accept(await openingTurns(deps, guildId, position.value, saved.board.pending))
    : position;
}
