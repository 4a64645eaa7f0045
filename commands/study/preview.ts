import type { Command, Context } from '../../src/discord/command.js';
import { button, menuRows } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import { inPrivate, type Reply } from '../../src/discord/reply.js';
import type { SeatedGame } from '../../src/games/game.js';
import { checkTurn } from '../../src/games/play.js';
import { couldMeanMove } from '../../src/games/shown.js';
import { moveDescription, moveLabel } from '../../src/language/moves.js';
import { tellTurn } from '../../src/language/turns.js';
import {
  beginsWith,
  currentPosition,
  gameOutcome,
  startOf,
  writeMove,
  type Move,
  type Position,
  type Trace,
} from '../../src/rules/index.js';
import { gameOf, lastTraces, play, viewerOf } from '../../src/study/viewer.js';
import { previewControl } from '../games/controls.js';
import { pictureNames } from '../games/messages/board-scene.js';
import { seatNames } from '../games/messages/names.js';
import { illegalMoveView } from '../games/messages/refusal.js';
import { actionOf, inLiveGame, onGame } from '../games/which-game.js';
import { nextMoves, playButton } from '../shared/move-buttons.js';
import { moveOption } from '../shared/options.js';
import { item, pageView } from './page.js';
import { suggestMoves } from './suggest-moves.js';

/** The moves to compare with the one shown: the answers to its question, or the other answers to its last question. */
function alternatives(position: Position, { move, question }: Trace, settled: Move | null): Move[] {
  if (question) return nextMoves(position, move);
  if (move.choices.length <= (settled?.choices.length ?? 0)) return [];
  const asked = { ...startOf(move), choices: move.choices.slice(0, -1) };
  return nextMoves(position, asked).filter((other) => !beginsWith(move, other));
}

/** With no move named, the first legal one is shown, so that there is a picture from the first tap. */
function showPreview(context: Context, game: SeatedGame, text?: string, revision?: number): Reply {
  const { t } = context;
  const turn = checkTurn(game, actionOf(context, revision));
  if (!turn.ok) return turn.refusal;
  const position = currentPosition(game.history);
  const moves = nextMoves(position, game.pending);
  const targetOf = (previewed: string): Target =>
    previewControl({ game: game.id, revision: game.revision, previewed });
  const played = play({ ...viewerOf(game.history), pending: game.pending }, text ?? writeMove(moves[0]!));
  if (!played.ok) return inPrivate(illegalMoveView(played.refusal, game, targetOf, t));

  const viewer = played.value;
  const trace = lastTraces(viewer)[0]!;
  const menu = moves.map((move) => item(moveDescription(position, move, t), targetOf(writeMove(move))));
  const view = pageView(
    viewer,
    {
      lines: [
        t('preview-heading', { story: tellTurn(trace, t, seatNames(game, t)) }),
        trace.question && t(`preview-then-${trace.question.kind}`),
        gameOutcome(gameOf(viewer))?.winner === turn.value && t('preview-wins'),
      ],
      scene: {
        bottom: turn.value,
        names: pictureNames(game, t),
        result: undefined,
        caption: t('preview-caption', { move: writeMove(trace.move) }),
      },
      buttons: [
        ...alternatives(position, trace, game.pending).map((move) =>
          button(
            t('preview-answer', { answer: moveLabel(position, move, t) }),
            targetOf(writeMove(move)),
            'primary',
          ),
        ),
        playButton(game, trace.move, t),
      ],
    },
    t,
  );
  return inPrivate({ ...view, rows: [...view.rows!, ...menuRows(t('preview-menu'), menu)] });
}

export const preview: Command = {
  path: 'mraha preview',
  options: [{ ...moveOption, description: 'option-previewed-move' }],
  run: inLiveGame(
    (context, game, options) => showPreview(context, game, options.getString('move')?.trim() || undefined),
    ({ id, revision }) => previewControl({ game: id, revision }),
    { couldMean: couldMeanMove },
  ),
  suggest: suggestMoves,
  controls: [
    onGame(previewControl, (context, game, { previewed, revision }) =>
      Promise.resolve(showPreview(context, game, previewed, revision)),
    ),
  ],
};
