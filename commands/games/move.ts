import type { Context, Handled, Options } from '../../src/discord/command.js';
import type { Target } from '../../src/discord/control.js';
import type { SeatedGame } from '../../src/games/game.js';
import { playMove } from '../../src/games/play.js';
import { couldMeanMove } from '../../src/games/shown.js';
import { currentPosition, readMove, writeMove } from '../../src/rules/index.js';
import { boardControl, moveControl } from './controls.js';
import { showSaved } from './showing.js';
import { actionOf, inLiveGame, onGame } from './which-game.js';

async function play(context: Context, game: SeatedGame, text: string, revision?: number): Handled {
  return showSaved(context, await playMove(context.deps, game, actionOf(context, revision), text));
}

/** Where the move cannot be played, the button shows the board. */
function playIn({ id, revision, history, pending }: SeatedGame, options: Options): Target {
  const move = readMove(currentPosition(history), options.getString('move', true), pending);
  return move.ok
    ? moveControl({ game: id, revision, move: writeMove(move.value) })
    : boardControl({ game: id });
}

export const playTyped = inLiveGame(
  (context, game, options) => play(context, game, options.getString('move', true)),
  playIn,
  { couldMean: couldMeanMove },
);

export const moveButtonHandler = onGame(moveControl, (context, game, args) =>
  play(context, game, args.move, args.revision),
);
