import { checkHint } from '../../src/coach/coaching.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { upToLiveGame } from '../../src/games/fair-play.js';
import type { Session } from '../../src/games/game.js';
import { currentPosition, newGame } from '../../src/rules/index.js';
import { hintControl } from '../games/controls.js';
import { actionOf, inLiveGame, inNamedGame } from '../games/which-game.js';
import { hintView } from './hint-view.js';

async function showHint(context: Context, session: Session, revision?: number): Handled {
  const { deps, computer, answer, person, t } = context;
  const allowed = await checkHint(deps, session, actionOf(context, revision));
  if (!allowed.ok) return allowed.refusal;

  await answer.defer();
  const hint = await computer.askedBy(person.userId).hint(session.game, session.pending);
  if (!hint.ok) return hint.refusal;
  const line = await upToLiveGame(deps, person, newGame(currentPosition(session.game), hint.value.line), 0);
  await answer.privately(hintView(session, { ...hint.value, line: line.turns }, t));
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
