/** One turn of a branch: what punishes a mistake, or what follows the better turn. */
import type { Branch } from '../../src/coach/mistakes.js';
import { chancesOf, hasBetter, isMistake, winIn, type JudgedTurn } from '../../src/computer/index.js';
import { button, buttonRows, disabledIf, type Row } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import { quoted } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import { turnNumber } from '../../src/language/turn-number.js';
import { tellTurn } from '../../src/language/turns.js';
import { writeMove, type Game } from '../../src/rules/index.js';
import { analysePositionButton } from '../analysis/buttons.js';
import { boardResult } from '../games/messages/ending.js';
import { showButton } from '../shared/show-button.js';
import {
  betterControl,
  lineControl,
  lineReplayControl,
  lineShowControl,
  stepControl,
  summaryControl,
} from './controls.js';
import { bottomOf, punishmentTarget, traceAt, type Study } from './review-pages.js';
import { costOf, numberedTurns } from './words.js';

/** A place along a branch. */
export interface Stop {
  readonly judged: JudgedTurn;
  readonly branch: Branch;
  /** The game, with the branch in place of its rest. */
  readonly line: Game;
  /** How many turns of the branch have been played, from 1. */
  readonly step: number;
}

/** A branch may be shorter than a button expects: a mistake can end the game, and a review be made again. */
export function stopAt(line: Game, judged: JudgedTurn, branch: Branch, step: number): Stop {
  return { judged, branch, line, step: Math.max(1, Math.min(step, line.turns.length - judged.index)) };
}

/** What the best turn is worth, as the end of a sentence. */
export function meritOf({ side, before }: JudgedTurn, t: Translate): string {
  const turns = winIn(side, before);
  return turns
    ? t('review-merit-win', { turns })
    : t('review-merit-chances', { chances: chancesOf(side, before) });
}

function heading({ game, names }: Study, { judged, branch }: Stop, t: Translate): string {
  const facts = {
    number: turnNumber(game, judged.index),
    player: names[judged.side],
    played: quoted(judged.played),
  };
  if (branch === 'played') return t('review-played', { ...facts, cost: costOf(judged, t) });
  return t('review-better', { ...facts, best: quoted(judged.before.line[0]!), merit: meritOf(judged, t) });
}

/** Names the turn that is pictured, in the message and on the picture. */
function roleOf({ branch, step, judged }: Stop): 'mistake' | 'punishment' | 'better' | 'sequel' {
  if (step === 1) return branch === 'played' ? 'mistake' : 'better';
  return branch === 'played' && step === 2 && isMistake(judged) ? 'punishment' : 'sequel';
}

function rowsOf({ id }: Study, { judged, branch, line, step }: Stop, t: Translate): Row[] {
  const { index, played, before } = judged;
  const here = { study: id, index, branch, step };
  return [
    ...buttonRows([
      disabledIf(step === 1, button('◀', lineControl({ ...here, step: step - 1 }), 'primary')),
      disabledIf(
        index + step === line.turns.length,
        button('▶', lineControl({ ...here, step: step + 1 }), 'primary'),
      ),
      button(t('button-replay'), lineReplayControl(here)),
    ]),
    ...buttonRows([
      branch === 'better'
        ? button(t('button-played', { move: played }), punishmentTarget(id, index))
        : hasBetter(judged) &&
          button(
            t('button-better', { move: before.line[0]! }),
            betterControl({ study: id, index }),
            'success',
          ),
      button(t('button-before'), stepControl({ study: id, played: index })),
    ]),
    ...buttonRows([
      button(t('button-summary'), summaryControl({ study: id })),
      analysePositionButton(line.positions[index + step]!, t),
      showButton(lineShowControl(here), t),
    ]),
  ];
}

export function lineView(study: Study, stop: Stop, t: Translate): MessageView {
  const { judged, line, step } = stop;
  const index = judged.index + step - 1;
  const trace = traceAt(line, index);
  const facts = { role: roleOf(stop), number: turnNumber(line, index) };
  return {
    lines: [
      heading(study, stop, t),
      t('review-line-turn', { ...facts, story: tellTurn(trace, t, study.names) }),
      line.turns.length > judged.index + 1 &&
        `-# ${t('review-line', { turns: numberedTurns(line, judged.index, index) })}`,
    ],
    scene: {
      position: trace.after,
      bottom: bottomOf(study),
      names: study.pictureNames,
      trace,
      playable: [],
      result: boardResult(trace),
      caption: t('review-line-caption', { ...facts, move: writeMove(line.turns[index]!) }),
    },
    rows: rowsOf(study, stop, t),
  };
}
