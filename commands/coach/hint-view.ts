import { TURNS_EXPLAINED, type Hint } from '../../src/computer/index.js';
import { buttonRows } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import type { SeatedGame } from '../../src/games/game.js';
import type { Translate } from '../../src/language/translate.js';
import { tellTurn } from '../../src/language/turns.js';
import { addTurn, currentPosition, traceMove, writeMove } from '../../src/rules/index.js';
import { playButton } from '../shared/move-buttons.js';
import { quotedMove } from '../shared/words.js';
import { numberedTurns } from './words.js';

export function hintView(game: SeatedGame, { turn, reason, chances, line }: Hint, t: Translate): MessageView {
  const { history, pending } = game;
  const trace = traceMove(currentPosition(history), turn);
  const sequel = line.slice(0, 2 * TURNS_EXPLAINED).reduce(addTurn, history);
  const why = t(`hint-${reason.kind}`, { ...reason, among: pending ? 'choices' : 'turns' });
  return {
    lines: [
      t('hint-line', { move: quotedMove(turn), reason: why }),
      tellTurn(trace, t),
      chances > 0 && chances < 100 && t('hint-chances', { chances }),
      line.length > 1 && `-# ${t('review-line', { turns: numberedTurns(sequel, history.turns.length) })}`,
    ],
    scene: {
      position: trace.after,
      bottom: trace.before.toMove,
      trace,
      playable: [],
      caption: t('hint-caption', { move: writeMove(turn) }),
    },
    rows: buttonRows([playButton(game, turn, t)]),
  };
}
