import type { Command, Context, Handled, Options } from '../src/discord/command.js';
import type { Target } from '../src/discord/controls/control.js';
import { boardControl, moveControl } from '../src/discord/controls/games.js';
import { currentPosition, readMove, writeMove } from '../src/rules/index.js';
import { playMove } from '../src/sessions/play.js';
import type { Session } from '../src/sessions/session.js';
import { showSaved } from './shared/boards.js';
import { actionOf, inLiveGame, onGame } from './shared/games.js';
import { moveOption } from './shared/options.js';
import { suggestMoves } from './shared/suggest-moves.js';

async function play(context: Context, session: Session, text: string, revision?: number): Handled {
  return showSaved(context, await playMove(context.deps, session, actionOf(context, revision), text));
}

/** Where the move cannot be played, the button shows the board. */
function playIn({ id, revision, game, pending }: Session, options: Options): Target {
  const move = readMove(currentPosition(game), options.getString('move', true), pending);
  return move.ok
    ? moveControl({ game: id, revision, move: writeMove(move.value) })
    : boardControl({ game: id });
}

export const move: Command = {
  path: 'mraha move',
  options: [{ ...moveOption, required: true }],
  run: inLiveGame(
    (context, session, options) => play(context, session, options.getString('move', true)),
    playIn,
  ),
  suggest: suggestMoves,
  controls: [
    onGame(moveControl, (context, session, args) => play(context, session, args.move, args.revision)),
  ],
};
