import { worstMistakes, type JudgedTurn, type Review } from '../../../computer/index.js';
import type { Translate } from '../../../language/translate.js';
import { turnNumber } from '../../../language/turn-number.js';
import { mistakesToRetry } from '../../../learning/mistakes.js';
import { chancesChartPng } from '../../../render/index.js';
import { bySide, SIDES, type Side } from '../../../rules/index.js';
import { retryControl, stepControl, summaryShowControl } from '../../controls/coach.js';
import { button, buttonRows } from '../components.js';
import type { MessageView } from '../message.js';
import { showButton } from '../show.js';
import { punishmentTarget, type Study } from '../study.js';
import { quoted } from '../words.js';
import { costOf } from './words.js';

const BAR_LENGTH = 10;

export function progressView(done: number, total: number, t: Translate): MessageView {
  const filled = Math.floor((BAR_LENGTH * done) / total);
  const bar = '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
  return { lines: [t('review-progress', { bar, percent: Math.floor((100 * done) / total) })] };
}

/** The better turns are left out, so that the mistakes can still be tried again. */
function mistakeLines(
  { game, names }: Study,
  side: Side,
  mistakes: readonly JudgedTurn[],
  t: Translate,
): string[] {
  // The chart knows the players by their sides.
  const facts = { player: names[side], side: t(`side-${side}`) };
  const player = facts.player === facts.side ? facts.side : t('review-player-and-side', facts);
  return [
    t('review-mistakes-of', { player, count: mistakes.length }),
    ...mistakes.map((mistake) =>
      t('review-mistake', {
        number: turnNumber(game, mistake.index),
        played: quoted(mistake.played),
        cost: costOf(mistake, t),
      }),
    ),
  ];
}

export async function summaryView(study: Study, review: Review, t: Translate): Promise<MessageView> {
  const { id, game, side } = study;
  const mistakes = bySide((each) => worstMistakes(game, review, each));
  const marked = SIDES.flatMap((each) => mistakes[each].map(({ index }) => index));
  const chances = review.positions.map((position) => position.chances);
  const [toRetry] = mistakesToRetry(game, review, side);
  return {
    lines: [
      t('review-title'),
      ...SIDES.flatMap((each) => mistakeLines(study, each, mistakes[each], t)),
      `-# ${t('review-footer')}`,
    ],
    files: [
      {
        name: 'chances.png',
        data: await chancesChartPng({ game, chances, mistakes: marked }, t),
        description: t('review-chart-alt'),
      },
    ],
    rows: [
      ...SIDES.flatMap((each) =>
        buttonRows(
          mistakes[each].map(({ index, played }) =>
            button(`${turnNumber(game, index)} ${played} ?`, punishmentTarget(id, index)),
          ),
        ),
      ),
      ...buttonRows([
        toRetry &&
          button(
            t(side ? 'button-retry-mine' : 'button-retry-all'),
            retryControl({ study: id, index: toRetry.index }),
            'success',
          ),
      ]),
      ...buttonRows([
        button(t('button-step'), stepControl({ study: id, played: 1 }), 'primary'),
        showButton(summaryShowControl({ study: id }), t),
      ]),
    ],
  };
}
