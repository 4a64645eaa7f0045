import { on, type Command, type Context, type Handled } from '../src/discord/command.js';
import { replayControl } from '../src/discord/controls/games.js';
import { costly } from '../src/discord/inbound/costly.js';
import { facingSide, latestTraces, tracesUpTo } from '../src/discord/views/board.js';
import { sceneResult } from '../src/discord/views/ending.js';
import type { Side } from '../src/rules/index.js';
import { lastFinishedSession, sessionToWatch } from '../src/sessions/find.js';
import { sideOf, type Session } from '../src/sessions/session.js';
import { inGameInView, inNamedGame } from './shared/games.js';
import { sendGif, sendTurnsGif } from './shared/gif.js';

function viewpoint({ person }: Context, session: Session): Side {
  return sideOf(session, person.userId) ?? facingSide(session);
}

function replayLatest(context: Context, session: Session): Handled {
  return sendTurnsGif(
    context,
    latestTraces(session),
    viewpoint(context, session),
    sceneResult(session.ending),
  );
}

async function replayGame(context: Context, session: Session): Handled {
  const { animator, t } = context;
  const { game, ending } = session;
  if (game.turns.length === 0) return { reason: 'nothing-to-replay' };
  const line = t('replay-game', { turns: game.turns.length });
  return sendGif(context, { lines: [line], description: line }, () =>
    animator.gameGif(game, viewpoint(context, session), t.language, sceneResult(ending)),
  );
}

export const replay: Command = {
  path: 'mraha replay',
  options: [{ name: 'whole', type: 'boolean' }],

  run: costly(
    inGameInView(
      (context, session, options) =>
        (options.getBoolean('whole') ? replayGame : replayLatest)(context, session),
      ({ id, revision, game }) => replayControl({ game: id, revision, played: game.turns.length }),
      async ({ deps, place, person }) => {
        const own = await lastFinishedSession(deps, place, person.userId);
        return own.ok ? own : sessionToWatch(deps, place, person.userId);
      },
    ),
    'animator',
  ),

  controls: [
    // An earlier board replays its own turn, as long as that has not been taken back.
    on(
      replayControl,
      costly(
        inNamedGame(async (context, session, { revision, played }) => {
          if (revision === session.revision) return replayLatest(context, session);
          if (played > session.game.turns.length) return { reason: 'old-board' };
          return sendTurnsGif(context, tracesUpTo(session, played), viewpoint(context, session));
        }),
        'animator',
      ),
    ),
  ],
};
