import type { Command, Context, Handled } from '../../src/discord/command.js';
import { buttonRows, menuRows, type Row } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { Session } from '../../src/games/game.js';
import { checkTurn } from '../../src/games/play.js';
import { moveDescription } from '../../src/language/moves.js';
import type { Translate } from '../../src/language/translate.js';
import { tellTurn } from '../../src/language/turns.js';
import { currentPosition, readMove, traceMove, writeMove } from '../../src/rules/index.js';
import { nextMoves, playButton } from '../shared/move-buttons.js';
import { moveOption } from '../shared/options.js';
import { seatNames } from '../shared/words.js';
import { previewControl } from './controls.js';
import { pictureNames } from './messages/board-scene.js';
import { boardResult } from './messages/ending.js';
import { illegalMoveView } from './messages/refusal.js';
import { suggestMoves } from './suggest-moves.js';
import { actionOf, inLiveGame, onGame } from './which-game.js';

function movesMenu({ id, revision, game, pending }: Session, t: Translate): Row[] {
  const position = currentPosition(game);
  const options = nextMoves(position, pending).map((move) => ({
    label: moveDescription(position, move, t),
    target: previewControl({ game: id, revision, previewed: writeMove(move) }),
  }));
  return menuRows(t('preview-menu'), options);
}

/** With no move named, the first legal one is shown, so that there is a picture from the first tap. */
async function showPreview(context: Context, session: Session, text?: string, revision?: number): Handled {
  const { answer, t } = context;
  const turn = checkTurn(session, actionOf(context, revision));
  if (!turn.ok) return turn.refusal;
  const position = currentPosition(session.game);
  const move = readMove(
    position,
    text ?? writeMove(nextMoves(position, session.pending)[0]!),
    session.pending,
  );
  if (!move.ok) {
    const preview = (previewed: string): Target =>
      previewControl({ game: session.id, revision: session.revision, previewed });
    return void (await answer.inPrivate(illegalMoveView(move.refusal, session, preview, t)));
  }

  const trace = traceMove(position, move.value);
  const written = writeMove(move.value);
  await answer.inPrivate({
    lines: [
      t('preview-heading', { story: tellTurn(trace, t, seatNames(session, t)) }),
      trace.question && t(`preview-then-${trace.question.kind}`),
      boardResult(trace)?.winner === turn.value && t('preview-wins'),
    ],
    scene: {
      position: trace.after,
      bottom: turn.value,
      names: pictureNames(session, t),
      trace,
      playable: [],
      caption: t('preview-caption', { move: written }),
    },
    rows: [...buttonRows([playButton(session, move.value, t)]), ...movesMenu(session, t)],
  });
}

export const preview: Command = {
  path: 'mraha preview',
  options: [{ ...moveOption, description: 'option-previewed-move' }],
  run: inLiveGame(
    (context, session, options) =>
      showPreview(context, session, options.getString('move')?.trim() || undefined),
    ({ id, revision }) => previewControl({ game: id, revision }),
  ),
  suggest: suggestMoves,
  controls: [
    onGame(previewControl, (context, session, { previewed, revision }) =>
      showPreview(context, session, previewed, revision),
    ),
  ],
};
