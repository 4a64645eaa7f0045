import type { Command, Context, Handled } from '../src/discord/command.js';
import { buttonRows } from '../src/discord/controls.js';
import { costly } from '../src/discord/rate-limit.js';
import { playButton } from '../src/discord/views/moves.js';
import { storyLine } from '../src/discord/views/narration.js';
import { quotedMove } from '../src/discord/views/words.js';
import { currentPosition, traceMove, writeMove } from '../src/rules/index.js';
import { checkTurn } from '../src/sessions/play.js';
import { computerSide, type Session } from '../src/sessions/session.js';
import { gameControl, inLiveGame } from './shared/games.js';

async function showHint(
  { computer, answer, person, t }: Context,
  session: Session,
  revision: number,
): Handled {
  if (!computerSide(session)) return { reason: 'hint-between-people' };
  const side = checkTurn(session, person.userId, revision);
  if (!side.ok) return side.refusal;

  await answer.defer();
  const { turn, reason } = await computer.hint(session.game, session.pending);
  const trace = traceMove(currentPosition(session.game), turn);
  await answer.privately({
    lines: [
      t('hint-line', { move: quotedMove(turn), reason: t(`hint-${reason.kind}`, reason) }),
      storyLine(trace, t),
    ],
    scene: {
      position: trace.after,
      bottom: side.value,
      trace,
      playable: [],
      caption: t('hint-caption', { move: writeMove(turn) }),
    },
    rows: buttonRows([playButton(session, turn, t)]),
  });
}

export const hint: Command = {
  path: 'mraha hint',
  run: costly(
    inLiveGame((context, session) => showHint(context, session, session.revision)),
    'computer',
  ),
  controls: {
    hint: costly(
      gameControl((context, session, revision) => showHint(context, session, Number(revision))),
      'computer',
    ),
  },
};
