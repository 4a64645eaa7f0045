import type { Command, Context, Handled } from '../src/discord/command.js';
import { playMove } from '../src/sessions/play.js';
import type { Session } from '../src/sessions/session.js';
import { gameControl, inLiveGame, showSaved } from './shared/games.js';
import { moveOption } from './shared/options.js';
import { suggestMoves, withoutLabel } from './shared/suggest-moves.js';

async function play(context: Context, session: Session, revision: number, text: string): Handled {
  return showSaved(
    context,
    await playMove(context.deps, session, { person: context.person, revision, text }),
  );
}

export const move: Command = {
  path: 'mraha move',
  options: [{ ...moveOption, required: true }],
  run: inLiveGame((context, session, options) =>
    play(context, session, session.revision, withoutLabel(options.getString('move', true))),
  ),
  suggest: suggestMoves,
  controls: {
    move: gameControl((context, session, revision, text) => play(context, session, Number(revision), text)),
  },
};
