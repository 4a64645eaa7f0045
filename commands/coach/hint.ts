import type { Hint } from '../../src/computer/index.js';
import { on, type Command, type Context } from '../../src/discord/command.js';
import { button } from '../../src/discord/components.js';
import { costly } from '../../src/discord/inbound/costly.js';
import type { MessageView } from '../../src/discord/message.js';
import { privately, slowly, type Reply } from '../../src/discord/reply.js';
import { computerSide, type SeatedGame } from '../../src/games/game.js';
import { checkTurn } from '../../src/games/play.js';
import type { Translate } from '../../src/language/translate.js';
import { leadSentence } from '../../src/language/turns.js';
import { addTurn, currentPosition, newGame, writeMove } from '../../src/rules/index.js';
import { lastTraces, viewerOf } from '../../src/study/viewer.js';
import { hintControl, moveControl, previewControl } from '../games/controls.js';
import { actionOf, inLiveGame, inNamedGame } from '../games/which-game.js';
import { pageView } from '../study/page.js';
import { contrastInWords, namedTurn, turnInWords } from '../study/words.js';

/** The turns after the hinted one that are told where no idea explains it. */
const SEQUEL_TOLD = 2;

function hintView(game: SeatedGame, { turn, reason, idea, chances, line }: Hint, t: Translate): MessageView {
  const { id, revision, history, pending } = game;
  const position = currentPosition(history);
  const sequel = line.slice(0, 1 + SEQUEL_TOLD);
  const told = lastTraces(viewerOf(newGame(position, sequel)), sequel.length - 1).map((trace) =>
    leadSentence(trace, t),
  );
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
        !idea && told.length > 0 && `-# ${t('hint-sequel', { turns: told.join(' ') })}`,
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
            previewControl({ game: id, revision, previewed: writeMove(idea.worse.turn) }),
          ),
      ],
    },
    t,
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
  ],
};
