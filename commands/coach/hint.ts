import { factOf, type Hint, type Idea } from '../../src/computer/index.js';
import { on, type Command, type Context } from '../../src/discord/command.js';
import { button } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { MessageView } from '../../src/discord/message.js';
import { privately, slowly, type Reply } from '../../src/discord/reply.js';
import { computerSide, type SeatedGame } from '../../src/games/game.js';
import { checkTurn } from '../../src/games/play.js';
import type { Translate } from '../../src/language/translate.js';
import { addTurn, currentPosition, readTurn, writeMove } from '../../src/rules/index.js';
import { viewerOf } from '../../src/study/viewer.js';
import { hintControl, moveControl } from '../games/controls.js';
import { actionOf, inLiveGame, inNamedGame, onGame } from '../games/which-game.js';
import { pageView } from '../study/page.js';
import { contrastInWords, namedTurn, proofLine, sequelInWords, turnInWords } from '../study/words.js';
import { otherTurnControl } from './controls.js';

/** How many of the following turns a hint describes when no idea explains the hinted turn. */
const SEQUEL_TOLD = 2;

function hintView(game: SeatedGame, { turn, reason, idea, chances, line }: Hint, t: Translate): MessageView {
  const { id, revision, history, pending } = game;
  const position = currentPosition(history);
  const sequel = sequelInWords(position, line.slice(0, 1 + SEQUEL_TOLD), t);
  return pageView(
    viewerOf(addTurn(history, turn)),
    {
      lines: [
        t('hint-line', { move: namedTurn(position, turn, t) }),
        idea
          ? contrastInWords(
              idea,
              'better',
              t('hint-other', { move: turnInWords(position, idea.worse.turn, t) }),
              t,
            )
          : t(`hint-${reason.kind}`, { ...reason, among: pending ? 'choices' : 'turns' }),
        !idea && sequel && `-# ${t('hint-sequel', { turns: sequel })}`,
        chances > 0 && chances < 100 && `-# ${t('hint-chances', { chances })}`,
      ],
      scene: {
        bottom: position.toMove,
        result: undefined,
        caption: t('hint-caption'),
        highlight: idea?.better.pits,
      },
      buttons: [
        button(t('button-play-hint'), moveControl({ game: id, revision, move: writeMove(turn) }), 'success'),
        idea !== null &&
          button(
            t('button-compare'),
            otherTurnControl({
              game: id,
              revision,
              idea: idea.idea,
              better: writeMove(turn),
              worse: writeMove(idea.worse.turn),
            }),
          ),
      ],
    },
    t,
  );
}

/** The turn that a hint was set against. It comes below the hint, for comparing, and its button still plays the hint. */
function showOtherTurn(
  context: Context,
  game: SeatedGame,
  { revision, idea, ...written }: { revision: number; idea: Idea; better: string; worse: string },
): Reply {
  const { t } = context;
  const side = checkTurn(game, actionOf(context, revision));
  if (!side.ok) return side.refusal;
  const position = currentPosition(game.history);
  const [better, worse] = [readTurn(position, written.better), readTurn(position, written.worse)];
  if (!better.ok || !worse.ok) return { reason: 'old-board' };
  const contrast = {
    idea,
    better: factOf(idea, position, better.value),
    worse: factOf(idea, position, worse.value),
  };
  const hinted = moveControl({ game: game.id, revision, move: written.better });
  return privately(
    pageView(
      viewerOf(addTurn(game.history, worse.value)),
      {
        lines: [
          t('hint-other-line', { move: namedTurn(position, worse.value, t) }),
          contrastInWords(contrast, 'worse', t('hint-turn-hinted'), t),
          proofLine(position, contrast.worse, t),
        ],
        scene: {
          bottom: side.value,
          result: undefined,
          caption: t('hint-other-caption'),
          highlight: contrast.worse.pits,
        },
        buttons: [button(t('button-play-hinted'), hinted, 'success')],
      },
      t,
    ),
  );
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
    onGame(otherTurnControl, showOtherTurn),
  ],
};
