import type { Command, Context, Handled } from '../src/discord/command.js';
import type { Target } from '../src/discord/controls/control.js';
import { previewControl } from '../src/discord/controls/games.js';
import { pictureNames } from '../src/discord/views/board-scene.js';
import { buttonRows, menuRows, type Row } from '../src/discord/views/components.js';
import { boardResult } from '../src/discord/views/ending.js';
import { nextMoves, playButton } from '../src/discord/views/moves.js';
import { illegalMoveView } from '../src/discord/views/refusal.js';
import { seatNames } from '../src/discord/views/words.js';
import { moveDescription } from '../src/language/moves.js';
import type { Translate } from '../src/language/translate.js';
import { tellTurn } from '../src/language/turns.js';
import { currentPosition, readMove, traceMove, writeMove } from '../src/rules/index.js';
import { checkTurn } from '../src/sessions/play.js';
import type { Session } from '../src/sessions/session.js';
import { actionOf, inLiveGame, onGame } from './shared/games.js';
import { moveOption } from './shared/options.js';
import { suggestMoves } from './shared/suggest-moves.js';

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
