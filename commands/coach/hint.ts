import { TURNS_EXPLAINED, type Hint } from '../../src/computer/index.js';
import { on, type Command, type Context } from '../../src/discord/command.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { MessageView } from '../../src/discord/message.js';
import { privately, slowly, type Reply } from '../../src/discord/reply.js';
import { computerSide, sideToMove, type SeatedGame } from '../../src/games/game.js';
import { checkTurn } from '../../src/games/play.js';
import type { Translate } from '../../src/language/translate.js';
import { addTurn, writeMove } from '../../src/rules/index.js';
import { viewerOf } from '../../src/study/viewer.js';
import { hintControl } from '../games/controls.js';
import { actionOf, inLiveGame, inNamedGame } from '../games/which-game.js';
import { playButton } from '../shared/move-buttons.js';
import { quotedMove } from '../shared/words.js';
import { numberedTurns, pageView, toldTurns } from '../study/page.js';

function hintView(game: SeatedGame, { turn, reason, chances, line }: Hint, t: Translate): MessageView {
  const { history, pending } = game;
  const viewer = viewerOf(addTurn(history, turn));
  const sequel = line.slice(0, 2 * TURNS_EXPLAINED).reduce(addTurn, history);
  const why = t(`hint-${reason.kind}`, { ...reason, among: pending ? 'choices' : 'turns' });
  const lines = [
    t('hint-line', { move: quotedMove(turn), reason: why }),
    ...toldTurns(viewer, t),
    chances > 0 && chances < 100 && t('hint-chances', { chances }),
    line.length > 1 && `-# ${t('review-line', { turns: numberedTurns(sequel, history.turns.length) })}`,
  ];
  const scene = {
    bottom: sideToMove(game),
    result: undefined,
    caption: t('hint-caption', { move: writeMove(turn) }),
  };
  return pageView(viewer, { lines, scene, buttons: [playButton(game, turn, t)] }, t);
}

/** A hint is for the player to move, against the computer. */
function showHint(context: Context, game: SeatedGame, revision?: number): Reply {
  const { computer, person, t } = context;
  if (!computerSide(game)) return { reason: 'hint-between-people' };
  const turn = checkTurn(game, actionOf(context, revision));
  if (!turn.ok) return turn.refusal;
  return slowly(async () => {
    const hint = await computer.askedBy(person).hint(game.history, game.pending);
    return hint.ok ? privately(hintView(game, hint.value, t)) : hint.refusal;
  });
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
