import type { Command, Context, Handled } from '../src/discord/command.js';
import { costly } from '../src/discord/rate-limit.js';
import { facingSide, latestTraces, tracesUpTo } from '../src/discord/views/board.js';
import { sceneResult } from '../src/discord/views/ending.js';
import { narrate } from '../src/discord/views/narration.js';
import { quotedMove } from '../src/discord/views/words.js';
import { writeMove, type Side, type Trace } from '../src/rules/index.js';
import { sessionInView } from '../src/sessions/find.js';
import { sideOf, type Session } from '../src/sessions/session.js';
import { gameControl } from './shared/games.js';

function viewpoint({ person }: Context, session: Session): Side {
  return sideOf(session, person.userId) ?? facingSide(session);
}

/** Always a new private message, so that the one clicked stays as it is. */
async function sendGif(context: Context, lines: string[], description: string, make: () => Promise<Buffer>): Handled {
  const { answer, canAttach, t } = context;
  if (!canAttach) {
    await answer.privately({ lines: [...lines, `-# ${t('cannot-attach')}`] });
    return;
  }
  await answer.defer();
  await answer.privately({ lines, files: [{ name: 'replay.gif', data: await make(), description }] });
}

async function replayTurns(context: Context, session: Session, traces: readonly Trace[], isLatest: boolean): Handled {
  const { animator, t } = context;
  if (traces.length === 0) return { reason: 'nothing-to-replay' };
  const lines = traces.map((trace) => t('replay-turn', { move: quotedMove(trace.move), story: narrate(trace, t) }));
  const description = t('replay-turn-alt', { moves: traces.map((trace) => writeMove(trace.move)).join(', ') });
  const result = isLatest ? sceneResult(session.ending) : undefined;
  return sendGif(context, lines, description, () => animator.turnsGif(traces, viewpoint(context, session), t.language, result));
}

async function replayGame(context: Context, session: Session): Handled {
  const { animator, t } = context;
  const { game, ending } = session;
  if (game.turns.length === 0) return { reason: 'nothing-to-replay' };
  const line = t('replay-game', { turns: game.turns.length });
  return sendGif(context, [line], line, () => animator.gameGif(game, viewpoint(context, session), t.language, sceneResult(ending)));
}

export const replay: Command = {
  path: 'mraha replay',
  options: [{ name: 'whole', type: 'boolean' }],

  run: costly(async (context, options) => {
    const found = await sessionInView(context.club, context.place, context.person.userId);
    if (!found.ok) return found.refusal;
    const session = found.value;
    return options.getBoolean('whole') ? replayGame(context, session) : replayTurns(context, session, latestTraces(session), true);
  }, 'animator'),

  controls: {
    // An earlier board replays its own turn, as long as that has not been taken back.
    replay: costly(
      gameControl(async (context, session, revision, played) => {
        if (Number(revision) === session.revision) return replayTurns(context, session, latestTraces(session), true);
        if (Number(played) > session.game.turns.length) return { reason: 'old-board' };
        return replayTurns(context, session, tracesUpTo(session, Number(played)), false);
      }),
      'animator',
    ),
  },
};
