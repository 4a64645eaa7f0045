import type { Command, Context, Handled } from '../src/discord/command.js';
import { costly } from '../src/discord/rate-limit.js';
import { facingSide, latestTraces, tracesUpTo } from '../src/discord/views/board.js';
import { sceneResult } from '../src/discord/views/ending.js';
import type { Side } from '../src/rules/index.js';
import { sessionInView } from '../src/sessions/find.js';
import { sideOf, type Session } from '../src/sessions/session.js';
import { gameControl } from './shared/games.js';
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

  run: costly(async (context, options) => {
    const found = await sessionInView(context.deps, context.place, context.person.userId);
    if (!found.ok) return found.refusal;
    const session = found.value;
    return options.getBoolean('whole') ? replayGame(context, session) : replayLatest(context, session);
  }, 'animator'),

  controls: {
    // An earlier board replays its own turn, as long as that has not been taken back.
    replay: costly(
      gameControl(async (context, session, revision, played) => {
        if (Number(revision) === session.revision) return replayLatest(context, session);
        if (Number(played) > session.game.turns.length) return { reason: 'old-board' };
        return sendTurnsGif(context, tracesUpTo(session, Number(played)), viewpoint(context, session));
      }),
      'animator',
    ),
  },
};
