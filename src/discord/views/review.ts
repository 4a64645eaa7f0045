import type { Review } from '../../computer/index.js';
import type { Translate } from '../../language/translate.js';
import { advantageChartPng } from '../../render/index.js';
import { SIDES, type Side } from '../../rules/index.js';
import { betterControl, stepControl } from '../controls/coach.js';
import { button, buttonRows } from './components.js';
import type { MessageView } from './message.js';
import { mistakeCost, studyPlayers, turnNumber, type Study } from './study.js';
import { quoted } from './words.js';

const BAR_LENGTH = 10;

export function progressView(done: number, total: number, t: Translate): MessageView {
  const filled = Math.floor((BAR_LENGTH * done) / total);
  const bar = '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
  return { lines: [t('review-progress', { bar, percent: Math.floor((100 * done) / total) })] };
}

function mistakeLines({ game, names }: Study, { mistakes }: Review, side: Side, t: Translate): string[] {
  return [
    t('review-mistakes-of', { player: names[side], count: mistakes[side].length }),
    ...mistakes[side].map((mistake) =>
      t('review-mistake', {
        number: turnNumber(game, mistake.index),
        played: quoted(mistake.played),
        cost: mistakeCost(mistake, t),
        best: quoted(mistake.best),
      }),
    ),
  ];
}

export async function summaryView(study: Study, review: Review, t: Translate): Promise<MessageView> {
  const { id, game } = study;
  const mistakes = SIDES.flatMap((side) => review.mistakes[side]);
  const chart = await advantageChartPng(
    {
      values: review.positions.map(({ outlook }) => outlook),
      mistakes: mistakes.map(({ index, side }) => ({ turn: index + 1, side })),
    },
    t,
  );
  const mistakeButtons = (side: Side): ReturnType<typeof buttonRows> =>
    buttonRows(
      review.mistakes[side].map(({ index, played }) =>
        button(`${turnNumber(game, index)} ${played} ?`, betterControl({ study: id, index })),
      ),
    );
  return {
    lines: [
      t('review-title'),
      studyPlayers(study, t),
      ...SIDES.flatMap((side) => mistakeLines(study, review, side, t)),
      mistakes.length > 0 && `-# ${t('review-footer')}`,
    ],
    files: [
      {
        name: 'advantage.png',
        data: chart,
        description: t('review-chart-alt', { turns: game.turns.length }),
      },
    ],
    rows: [
      ...SIDES.flatMap(mistakeButtons),
      ...buttonRows([button(t('button-step'), stepControl({ study: id, played: 1 }), 'primary')]),
    ],
  };
}
