import { on, type Command, type Context, type Handled } from '../src/discord/command.js';
import { hintControl } from '../src/discord/controls/games.js';
import { costly } from '../src/discord/inbound/costly.js';
import { hintView } from '../src/discord/views/hint.js';
import { checkHint } from '../src/sessions/coaching.js';
import type { Session } from '../src/sessions/session.js';
import { actionOf, inLiveGame, inNamedGame } from './shared/games.js';

async function showHint(context: Context, session: Session, revision?: number): Handled {
  const { deps, computer, answer, person, t } = context;
  const allowed = await checkHint(deps, session, actionOf(context, revision));
  if (!allowed.ok) return allowed.refusal;

  await answer.defer();
  const hint = await computer.askedBy(person.userId).hint(session.game, session.pending);
  if (!hint.ok) return hint.refusal;
  await answer.privately(hintView(session, hint.value, t));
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
