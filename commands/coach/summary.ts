import { mistakesToRetry } from '../../src/coach/mistakes.js';
import { worstMistakes, type JudgedTurn, type Review } from '../../src/computer/index.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { MessageView } from '../../src/discord/message.js';
import { quoted } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import { turnNumber } from '../../src/language/turn-number.js';
import { chancesChartPng } from '../../src/render/index.js';
import { bySide, SIDES, type Side } from '../../src/rules/index.js';
import { showButton } from '../shared/show-button.js';
import { retryControl, stepControl, summaryShowControl } from './controls.js';
import { punishmentTarget, type Study } from './review-pages.js';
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
