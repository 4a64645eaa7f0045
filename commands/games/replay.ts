import { on, type Command, type Context, type Handled, type Options } from '../../src/discord/command.js';
import { button, buttonRows, type Button } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { Refusal } from '../../src/discord/refusals.js';
import { lastFinishedSession, sessionToWatch } from '../../src/games/find.js';
import { sideOf, type Session } from '../../src/games/game.js';
import { accept, refuse, type Result, type Side } from '../../src/rules/index.js';
import { replayView, sendReplay, turnsReplay, type Replay } from '../shared/gif.js';
import { showButton } from '../shared/show-button.js';
import { showToChannel } from '../shared/show.js';
import { seatNames } from '../shared/words.js';
import { boardControl, replayControl, showReplayControl } from './controls.js';
import { boardScene, facingSide, latestTraces, pictureNames, tracesUpTo } from './messages/board-scene.js';
import { inGameInView, inNamedGame } from './which-game.js';

/** The board of a revision, after so many turns; without that count, the whole game. */
interface Wanted {
  readonly game: string;
  readonly revision: number;
  readonly played?: number;
}

function wantedIn(options: Options, { id, revision, game }: Session): Wanted {
  return { game: id, revision, played: options.getBoolean('whole') ? undefined : game.turns.length };
}

function viewpoint({ person }: Context, session: Session): Side {
  return sideOf(session, person.userId) ?? facingSide(session);
}

function gameReplay(context: Context, session: Session): Result<Replay, Refusal> {
  const { t } = context;
  const { game } = session;
  if (game.turns.length === 0) return refuse({ reason: 'nothing-to-replay' });
  const scene = boardScene(session, undefined, viewpoint(context, session), t);
  const line = t('replay-game', { turns: game.turns.length });
  return accept({
    animation: { kind: 'game', game, scene, language: t.language },
    lines: [line],
    description: line,
  });
}

/** An earlier board replays its own turn, as long as that has not been taken back. */
function replayOf(context: Context, session: Session, { revision, played }: Wanted): Result<Replay, Refusal> {
  if (played === undefined) return gameReplay(context, session);
  if (played > session.game.turns.length) return refuse({ reason: 'old-board' });
  const { t } = context;
  const isLatest = revision === session.revision;
  const traces = isLatest ? latestTraces(session) : tracesUpTo(session, played);
  const trace = traces.at(-1);
  if (!trace) return refuse({ reason: 'nothing-to-replay' });
  const bottom = viewpoint(context, session);
  const scene = isLatest
    ? boardScene(session, trace, bottom, t)
    : { position: trace.after, bottom, trace, names: pictureNames(session, t) };
  return accept(turnsReplay(context, traces, scene, seatNames(session, t)));
}

function backButton({ t }: Context, { id }: Session): Button {
  return button(t('button-back-to-game'), boardControl({ game: id }), 'primary');
}

async function replayPrivately(context: Context, session: Session, wanted: Wanted): Handled {
  const replay = replayOf(context, session, wanted);
  if (!replay.ok) return replay.refusal;
  const show = showButton(showReplayControl(wanted), context.t);
  return sendReplay(
    context,
    replay.value,
    buttonRows([backButton(context, session), context.canAttach && show]),
  );
}

async function replayPublicly(context: Context, session: Session, wanted: Wanted): Handled {
  const replay = replayOf(context, session, wanted);
  if (!replay.ok) return replay.refusal;
  // A private placeholder would make the message that fills it private too.
  await context.answer.ignore();
  const view = await replayView(context, replay.value);
  return showToChannel(context, { ...view, rows: buttonRows([backButton(context, session)]) });
}

export const replay: Command = {
  path: 'mraha replay',
  options: [{ name: 'whole', type: 'boolean' }],

  run: costly(
    inGameInView(
      (context, session, options) => replayPrivately(context, session, wantedIn(options, session)),
      (session, options) => replayControl(wantedIn(options, session)),
      async ({ deps, place, person }) => {
        const own = await lastFinishedSession(deps, place, person.userId);
        return own.ok ? own : sessionToWatch(deps, place, person.userId);
      },
    ),
    'animator',
  ),

  controls: [
    on(replayControl, costly(inNamedGame(replayPrivately), 'animator')),
    on(showReplayControl, costly(inNamedGame(replayPublicly), 'animator')),
  ],
};
