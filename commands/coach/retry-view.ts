/** A mistake, set as a puzzle. */
import { mistakesToRetry, type Retry } from '../../src/coach/mistakes.js';
import { chancesOf, judgeTurn, winIn, type JudgedTurn, type Review } from '../../src/computer/index.js';
import { button, buttonRows, type Row } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import { quoted } from '../../src/discord/text.js';
import { instruction } from '../../src/language/moves.js';
import type { Translate } from '../../src/language/translate.js';
import { turnNumber } from '../../src/language/turn-number.js';
import { tellTurn } from '../../src/language/turns.js';
import { SHOW_ME } from '../../src/puzzles/exercise.js';
import { opponent, type Position } from '../../src/rules/index.js';
import { boardResult } from '../games/messages/ending.js';
import { moveRows, nextMoves } from '../shared/move-buttons.js';
import { betterControl, retryControl, summaryControl } from './controls.js';
import { meritOf } from './line.js';
import type { Study } from './review-pages.js';

function outcomeOf({ side, after }: JudgedTurn, t: Translate): string {
  const [reply] = after.line;
  const turns = winIn(opponent(side), after);
  if (!reply) return t('retry-ends-game');
  const facts = { side: t(`side-${opponent(side)}`), move: quoted(reply) };
  return turns
    ? t('review-wins-by', { ...facts, turns })
    : t('retry-reply', { ...facts, chances: chancesOf(side, after) });
}

function verdictLines(position: Position, mistake: JudgedTurn, retry: Retry, t: Translate): string[] {
  switch (retry.state) {
    case 'set': {
      const task = t('retry-task', { side: t(`side-${mistake.side}`), played: quoted(mistake.played) });
      return [task, `-# ${instruction(position, null, t)}`];
    }
    case 'asking':
      return [`**${instruction(position, retry.trace.move, t)}**`];
    case 'best':
    case 'shown':
      return [t(`retry-${retry.state}`, { merit: meritOf(mistake, t) })];
    case 'as-good':
      return [t('retry-as-good', { best: quoted(mistake.before.line[0]!), merit: meritOf(mistake, t) })];
    case 'repeated':
    case 'worse':
      return [`${t(`retry-${retry.state}`)} ${outcomeOf(retry.tried, t)}`];
  }
}

function captionOf({ before }: JudgedTurn, { state }: Retry, t: Translate): string | undefined {
  if (state === 'asking') return undefined;
  if (state === 'shown') return t('button-better', { move: before.line[0]! });
  return t(state === 'best' || state === 'as-good' ? 'retry-caption-found' : 'learn-caption-missed');
}

function rowsOf(
  { id, game }: Study,
  index: number,
  next: JudgedTurn | undefined,
  retry: Retry,
  t: Translate,
): Row[] {
  const here = { study: id, index };
  const showMe = button(t('button-solution'), retryControl({ ...here, move: SHOW_ME }));
  const summary = button(t('button-summary'), summaryControl({ study: id }));
  switch (retry.state) {
    case 'set':
    case 'asking': {
      const position = game.positions[index]!;
      const moves = nextMoves(position, retry.state === 'asking' ? retry.trace.move : null);
      return [
        ...moveRows(position, moves, (move) => retryControl({ ...here, move }), t),
        ...buttonRows([showMe, summary]),
      ];
    }
    case 'repeated':
    case 'worse':
      return buttonRows([button(t('button-try-again'), retryControl(here), 'primary'), showMe, summary]);
    default:
      return buttonRows([
        next && button(t('button-next-mistake'), retryControl({ study: id, index: next.index }), 'primary'),
        button(t('button-best-line'), betterControl(here)),
        summary,
      ]);
  }
}

export function retryView(
  study: Study,
  review: Review,
  index: number,
  retry: Retry,
  t: Translate,
): MessageView {
  const { game } = study;
  const [position, mistake] = [game.positions[index]!, judgeTurn(game, review, index)];
  const all = mistakesToRetry(game, review, study.side);
  const later = all.filter((other) => other.index > index);
  const trace = retry.state === 'set' ? undefined : retry.trace;
  return {
    lines: [
      t('retry-title', {
        number: turnNumber(game, index),
        place: all.length - later.length,
        count: all.length,
      }),
      trace && tellTurn(trace, t),
      ...verdictLines(position, mistake, retry, t),
    ],
    scene: {
      position: trace?.after ?? position,
      bottom: mistake.side,
      ...(trace && {
        trace,
        result: boardResult(trace),
        playable: [],
        caption: captionOf(mistake, retry, t),
      }),
    },
    rows: rowsOf(study, index, later[0], retry, t),
  };
}
