import { on, type Command, type Context, type Handled } from '../src/discord/command.js';
import { hintControl } from '../src/discord/controls/games.js';
import { buttonRows } from '../src/discord/views/components.js';
import { costly } from '../src/discord/inbound/costly.js';
import { playButton } from '../src/discord/views/moves.js';
import { storyLine } from '../src/discord/views/narration.js';
import { quotedMove } from '../src/discord/views/words.js';
import { currentPosition, traceMove, writeMove } from '../src/rules/index.js';
import { checkHint } from '../src/sessions/coaching.js';
import type { Session } from '../src/sessions/session.js';
import { actionOf, inLiveGame, inNamedGame } from './shared/games.js';

async function showHint(context: Context, session: Session, revision?: number): Handled {
  const { computer, answer, t } = context;
  const side = checkHint(session, actionOf(context, revision));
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
    inLiveGame(
      (context, session) => showHint(context, session),
      ({ id, revision }) => hintControl({ game: id, revision }),
    ),
    'computer',
  ),
  controls: [
    on(
      hintControl,
      costly(
        inNamedGame((context, session, { revision }) => showHint(context, session, revision)),
        'computer',
      ),
    ),
  ],
};
