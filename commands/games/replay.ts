import { on, type Command, type Context, type Handled, type Options } from '../../src/discord/command.js';
import { button, buttonRows, type Button } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { inPrivate, later, NOTHING, type Refusal, type Reply } from '../../src/discord/reply.js';
import { gameToWatch, lastFinishedGame } from '../../src/games/find.js';
import { sideOf, type SeatedGame } from '../../src/games/game.js';
import { digestOf } from '../../src/games/record.js';
import type { Attempt } from '../../src/games/refusals.js';
import { accept, refuse, type Result, type Side } from '../../src/rules/index.js';
import { replayView, sendReplay, turnsReplay, type Replay } from '../shared/gif.js';
import { showButton, showToChannel } from '../shared/show.js';
import { boardControl, replayControl, replayStepControl, showReplayControl } from './controls.js';
import { latestReplay } from './messages/board-controls.js';
import { boardScene, facingSide, latestTraces, pictureNames, tracesUpTo } from './messages/board-scene.js';
import { seatNames } from './messages/names.js';
import { stepsView } from './replay-steps.js';
import { share } from './share.js';
import { inLiveGame, inNamedGame, onGame } from './which-game.js';

/** The board of a revision, after so many turns; without that count, the whole game. */
interface Wanted {
  readonly game: string;
  readonly revision: number;
  readonly played?: number;
  /** Buttons of 1.1.0 and before have none. */
  readonly digest?: string;
}

function wantedIn(options: Options, game: SeatedGame): Wanted {
  return options.getBoolean('whole') ? { game: game.id, revision: game.revision } : latestReplay(game);
}

function viewpoint({ person }: Context, game: SeatedGame): Side {
  return sideOf(game, person.userId) ?? facingSide(game);
}

function gameReplay(context: Context, game: SeatedGame): Result<Replay, Refusal> {
  const { t } = context;
  const { history } = game;
  if (history.turns.length === 0) return refuse({ reason: 'nothing-to-replay' });
  const scene = boardScene(game, undefined, viewpoint(context, game), t);
  const line = t('replay-game', { turns: history.turns.length });
  return accept({
    animation: { kind: 'game', game: history, scene, language: t.language },
    lines: [line],
    description: line,
  });
}

/** An earlier board replays its own turn, as long as that has not been taken back. */
function replayOf(
  context: Context,
  game: SeatedGame,
  { revision, played, digest }: Wanted,
): Result<Replay, Refusal> {
  if (played === undefined) return gameReplay(context, game);
  const { t } = context;
  const { turns } = game.history;
  const isLatest = revision === game.revision;
  const stillStands = played <= turns.length && (!digest || digest === digestOf(turns.slice(0, played)));
  if (!isLatest && !stillStands) return refuse({ reason: 'old-board' });
  const traces = isLatest ? latestTraces(game) : tracesUpTo(game, played);
  const trace = traces.at(-1);
  if (!trace) return refuse({ reason: 'nothing-to-replay' });
  const bottom = viewpoint(context, game);
  const scene = isLatest
    ? boardScene(game, trace, bottom, t)
    : { position: trace.after, bottom, trace, names: pictureNames(game, t) };
  return accept(turnsReplay(context, traces, scene, seatNames(game, t)));
}

function backButton({ t }: Context, { id }: SeatedGame): Button {
  return button(t('button-back-to-game'), boardControl({ game: id }));
}

async function replayPrivately(context: Context, game: SeatedGame, wanted: Wanted): Handled {
  const { t, canAttach } = context;
  const replay = replayOf(context, game, wanted);
  if (!replay.ok) return replay.refusal;
  const rows = buttonRows([
    wanted.played !== undefined &&
      button(t('button-steps'), replayStepControl({ ...wanted, step: 0 }), 'primary'),
    canAttach && showButton(showReplayControl(wanted), t),
    backButton(context, game),
  ]);
  return sendReplay(context, replay.value, rows);
}

function replayStep(context: Context, game: SeatedGame, wanted: Wanted & { step: number }): Reply {
  const { t } = context;
  const replay = replayOf(context, game, wanted);
  if (!replay.ok) return replay.refusal;
  const { animation } = replay.value;
  if (animation.kind === 'game') return { reason: 'old-board' };
  const targetOf = (step: number): Target => replayStepControl({ ...wanted, step });
  const stepped = { ...animation, names: seatNames(game, t), targetOf, back: backButton(context, game) };
  return inPrivate(stepsView(stepped, wanted.step, t));
}

function replayPublicly(context: Context, game: SeatedGame, wanted: Wanted): Reply {
  if (wanted.played === undefined && wanted.revision !== game.revision) return { reason: 'old-board' };
  const replay = replayOf(context, game, wanted);
  if (!replay.ok) return replay.refusal;
  const rows = buttonRows([backButton(context, game)]);
  // A private placeholder would make the message that fills it private too.
  return [
    NOTHING,
    later(async () => showToChannel(context, { ...(await replayView(context, replay.value)), rows })),
  ];
}

async function lastGame({ deps, place, person }: Context): Promise<Attempt<SeatedGame>> {
  const own = await lastFinishedGame(deps, place, person.userId);
  return own.ok ? own : gameToWatch(deps, place, person.userId);
}

export const replay: Command = {
  path: 'mraha replay',
  options: [{ name: 'whole', type: 'boolean' }],

  run: costly(
    inLiveGame(
      (context, game, options) => replayPrivately(context, game, wantedIn(options, game)),
      (game, options) => replayControl(wantedIn(options, game)),
      { otherwise: lastGame },
    ),
    'animator',
  ),

  controls: [
    on(replayControl, costly(inNamedGame(replayPrivately), 'animator')),
    onGame(replayStepControl, replayStep),
    share,
    on(showReplayControl, costly(inNamedGame(replayPublicly), 'animator')),
  ],
};
