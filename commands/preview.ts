import type { Command, Context, Handled } from '../src/discord/command.js';
import { buttonRows, menuRows, type Row } from '../src/discord/controls.js';
import { boardResult } from '../src/discord/views/ending.js';
import { moveLabel, nextMoves, playButton } from '../src/discord/views/moves.js';
import { narrate } from '../src/discord/views/narration.js';
import { quotedMove } from '../src/discord/views/words.js';
import type { Translate } from '../src/language/translate.js';
import { currentPosition, traceMove, writeMove } from '../src/rules/index.js';
import { checkMove, checkTurn } from '../src/sessions/play.js';
import type { Session } from '../src/sessions/session.js';
import { gameControl, inLiveGame } from './shared/games.js';
import { moveOption } from './shared/options.js';
import { suggestMoves, withoutLabel } from './shared/suggest-moves.js';

function movesMenu({ id, revision, game, pending }: Session, t: Translate): Row[] {
  const position = currentPosition(game);
  const options = nextMoves(position, pending).map((move) => ({
    label: moveLabel(position, move, t),
    value: writeMove(move),
  }));
  return menuRows(t('preview-menu'), ['preview', id, revision], options);
}

/** With no move named, the first legal one is shown, so that there is a picture from the first tap. */
async function showPreview(
  { answer, person, t }: Context,
  session: Session,
  revision: number,
  text?: string,
): Handled {
  const turn = checkTurn(session, person.userId, revision);
  if (!turn.ok) return turn.refusal;
  const position = currentPosition(session.game);
  const move = checkMove(
    session,
    person.userId,
    revision,
    text ?? writeMove(nextMoves(position, session.pending)[0]!),
  );
  if (!move.ok) return move.refusal;

  const trace = traceMove(position, move.value);
  const written = writeMove(move.value);
  await answer.inPrivate({
    lines: [
      t('preview-line', { move: quotedMove(trace.move), story: narrate(trace, t) }),
      trace.question && t(`preview-then-${trace.question.kind}`),
      boardResult(trace)?.winner === turn.value && t('preview-wins'),
    ],
    scene: {
      position: trace.after,
      bottom: turn.value,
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
  run: inLiveGame((context, session, options) =>
    showPreview(
      context,
      session,
      session.revision,
      withoutLabel(options.getString('move') ?? '') || undefined,
    ),
  ),
  suggest: suggestMoves,
  controls: {
    preview: gameControl((context, session, revision, text?) =>
      showPreview(context, session, Number(revision), text),
    ),
  },
};
