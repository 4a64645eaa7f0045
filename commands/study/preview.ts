import type { Command, Context, Handled } from '../../src/discord/command.js';
import { buttonRows, menuRows, type Row } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { SeatedGame } from '../../src/games/game.js';
import { checkTurn } from '../../src/games/play.js';
import { moveDescription } from '../../src/language/moves.js';
import type { Translate } from '../../src/language/translate.js';
import { tellTurn } from '../../src/language/turns.js';
import { currentPosition, readMove, traceMove, writeMove } from '../../src/rules/index.js';
import { nextMoves, playButton } from '../shared/move-buttons.js';
import { moveOption } from '../shared/options.js';
import { previewControl } from '../games/controls.js';
import { pictureNames } from '../games/messages/board-scene.js';
import { boardResult } from '../games/messages/ending.js';
import { seatNames } from '../games/messages/names.js';
import { illegalMoveView } from '../games/messages/refusal.js';
import { suggestMoves } from './suggest-moves.js';
import { actionOf, inLiveGame, onGame } from '../games/which-game.js';

function movesMenu({ id, revision, history, pending }: SeatedGame, t: Translate): Row[] {
  const position = currentPosition(history);
  const options = nextMoves(position, pending).map((move) => ({
    label: moveDescription(position, move, t),
    target: previewControl({ game: id, revision, previewed: writeMove(move) }),
  }));
  return menuRows(t('preview-menu'), options);
}

/** With no move named, the first legal one is shown, so that there is a picture from the first tap. */
async function showPreview(context: Context, game: SeatedGame, text?: string, revision?: number): Handled {
  const { answer, t } = context;
  const turn = checkTurn(game, actionOf(context, revision));
  if (!turn.ok) return turn.refusal;
  const position = currentPosition(game.history);
  const move = readMove(position, text ?? writeMove(nextMoves(position, game.pending)[0]!), game.pending);
  if (!move.ok) {
    const preview = (previewed: string): Target =>
      previewControl({ game: game.id, revision: game.revision, previewed });
    return void (await answer.inPrivate(illegalMoveView(move.refusal, game, preview, t)));
  }

  const trace = traceMove(position, move.value);
  const written = writeMove(move.value);
  await answer.inPrivate({
    lines: [
      t('preview-heading', { story: tellTurn(trace, t, seatNames(game, t)) }),
      trace.question && t(`preview-then-${trace.question.kind}`),
      boardResult(trace)?.winner === turn.value && t('preview-wins'),
    ],
    scene: {
      position: trace.after,
      bottom: turn.value,
      names: pictureNames(game, t),
      trace,
      playable: [],
      caption: t('preview-caption', { move: written }),
    },
    rows: [...buttonRows([playButton(game, move.value, t)]), ...movesMenu(game, t)],
  });
}

export const preview: Command = {
  path: 'mraha preview',
  options: [{ ...moveOption, description: 'option-previewed-move' }],
  run: inLiveGame(
    (context, game, options) => showPreview(context, game, options.getString('move')?.trim() || undefined),
    ({ id, revision }) => previewControl({ game: id, revision }),
  ),
  suggest: suggestMoves,
  controls: [
    onGame(previewControl, (context, game, { previewed, revision }) =>
      showPreview(context, game, previewed, revision),
    ),
  ],
};
