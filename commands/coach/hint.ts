import { checkHint } from '../../src/coach/hints.js';
import { on, type Command, type Context, type Handled } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import { upToLiveGame } from '../../src/games/fair-play.js';
import type { SeatedGame } from '../../src/games/game.js';
import { currentPosition, newGame } from '../../src/rules/index.js';
import { hintControl } from '../games/controls.js';
import { actionOf, inLiveGame, inNamedGame } from '../games/which-game.js';
import { hintView } from './hint-view.js';

async function showHint(context: Context, game: SeatedGame, revision?: number): Handled {
  const { deps, computer, answer, person, t } = context;
  const allowed = await checkHint(deps, game, actionOf(context, revision));
  if (!allowed.ok) return allowed.refusal;

  await answer.defer();
  const hint = await computer.askedBy(person.userId).hint(game.history, game.pending);
  if (!hint.ok) return hint.refusal;
  const line = await upToLiveGame(deps, person, newGame(currentPosition(game.history), hint.value.line), 0);
  await answer.privately(hintView(game, { ...hint.value, line: line.turns }, t));
}

export const hint: Command = {
  path: 'mraha hint',
  run: costly(
    inLiveGame(
      (context, game) => showHint(context, game),
      ({ id, revision }) => hintControl({ game: id, revision }),
    ),
    'computer',
  ),
  controls: [
    on(
      hintControl,
      costly(
        inNamedGame((context, game, { revision }) => showHint(context, game, revision)),
        'computer',
      ),
    ),
  ],
};
