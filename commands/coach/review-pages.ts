import { branchOf, canBeBettered, mistakesOf, type Branch } from '../../src/coach/mistakes.js';
import { isMistake, judgeTurn, type JudgedTurn, type Review } from '../../src/computer/index.js';
import { button, buttonRows } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import { quoted } from '../../src/discord/text.js';
import type { Translate } from '../../src/language/translate.js';
import { turnNumber } from '../../src/language/turn-number.js';
import { chancesChartPng } from '../../src/render/index.js';
import { bySide, pairNumber, SIDES, writeMove, type Side } from '../../src/rules/index.js';
import type { Study } from '../../src/study/studies.js';
import { gameOf, positionOf, seek, STEPS, viewerOf, type Viewer } from '../../src/study/viewer.js';
import { analyseControl, analysePositionItem } from '../analysis/controls.js';
import { pictureNames } from '../games/messages/board-scene.js';
import { sceneResult } from '../games/messages/ending.js';
import { item, moreMenu, numberedTurns, pageView, stepButtons, toldTurns, type Page } from '../study/page.js';
import {
  betterControl,
  lineControl,
  lineReplayControl,
  lineShowControl,
  retryControl,
  stepControl,
  stepReplayControl,
  summaryControl,
  summaryShowControl,
} from './controls.js';
import { costOf, meritOf, namesIn, standingOf } from './words.js';

/** The pages of a review: its summary, a turn of the game, and a turn of a line that branches from the game. */

/** A place along a branch. `step` counts the branch's turns that have been played, from 1. */
export interface LinePlace {
  readonly study: string;
  readonly index: number;
  readonly branch: Branch;
  readonly step: number;
}

const RESULTS = {
  '1-0': { winner: 'south' },
  '0-1': { winner: 'north' },
  '1/2-1/2': { winner: null },
  '*': undefined,
} as const;

function sceneOf({ seated, tags, side }: Study, t: Translate): Page['scene'] {
  const written = { south: tags.South, north: tags.North };
  const names = seated
    ? pictureNames(seated, t)
    : bySide((each) => (written[each] ? { name: written[each] } : undefined));
  return { bottom: side ?? 'south', names };
}

function playersLine(study: Study, t: Translate): string {
  const names = namesIn(study, t);
  const players = SIDES.map((side) => ({ side: t(`side-${side}`), player: names[side] }))
    .filter(({ side, player }) => player !== side)
    .map((facts) => t('review-player', facts));
  return [...players, t('review-rules', { rules: t(`rules-${study.tree.start.rules}`) })].join(' · ');
}

/** A mistake opens on the reply that punishes it. */
function punishmentTarget(study: string, index: number): Target {
  return lineControl({ study, index, branch: 'played', step: 2 });
}

/** The board after `played` turns of the game. It needs no review, but says what a review found. */
export function stepView(
  study: Study,
  review: Review | undefined,
  played: number,
  t: Translate,
): MessageView {
  const { id, game, seated } = study;
  const viewer = viewerOf(game, played);
  const names = namesIn(study, t);
  const [index, last] = [played - 1, game.turns.length];
  const judged = played > 0 && review && judgeTurn(game, review, index);
  const bettered = judged && canBeBettered(judged) && judged;
  const mistake = bettered && isMistake(bettered) && bettered;
  const result = seated ? sceneResult(seated.ending) : RESULTS[study.result];
  return pageView(
    viewer,
    {
      lines: [
        played > 0
          ? `**${turnNumber(game, index)}** ${toldTurns(viewer, t, 1, names)[0]}`
          : playersLine(study, t),
        mistake && t('review-mistake-here', { cost: costOf(mistake, t) }),
        review && standingOf(review.positions[played]!, game.positions[played]!.toMove, names, t),
        played > 0 &&
          `-# ${t('review-step', { number: pairNumber(game, index), last: pairNumber(game, last - 1) })}`,
      ],
      scene: { ...sceneOf(study, t), result: played === last ? result : undefined },
      buttons: stepButtons(viewer, (to, where) =>
        stepControl({ study: id, played: to.path.length, slot: STEPS.indexOf(where) }),
      ),
      menu: [
        mistake && item(t('button-why'), punishmentTarget(id, index)),
        bettered &&
          item(t('button-better', { move: bettered.before.line[0]! }), betterControl({ study: id, index })),
        last > 0 && item(t(review ? 'button-summary' : 'button-review'), summaryControl({ study: id })),
        played > 0 && item(t('button-replay'), stepReplayControl({ study: id, played })),
        item(t('button-analyse'), analyseControl({ study: id, played })),
      ],
    },
    t,
  );
}

/** Names the turn that is pictured, in the message and on the picture. */
function roleOf(
  judged: JudgedTurn,
  { branch, step }: LinePlace,
): 'mistake' | 'punishment' | 'better' | 'sequel' {
  if (step === 1) return branch === 'played' ? 'mistake' : 'better';
  return branch === 'played' && step === 2 && isMistake(judged) ? 'punishment' : 'sequel';
}

export function lineView(study: Study, review: Review, wanted: LinePlace, t: Translate): MessageView {
  const { id, game } = study;
  const { index, branch } = wanted;
  const judged = judgeTurn(game, review, index);
  // A review that is made again may find nothing wrong with the turn.
  if (!canBeBettered(judged)) return stepView(study, review, index + 1, t);
  const viewer = branchOf(game, judged, branch, wanted.step);
  const here = { ...wanted, step: viewer.path.length - index };
  const line = gameOf(seek(viewer, Infinity));
  const names = namesIn(study, t);
  const best = judged.before.line[0]!;
  const fork = { number: turnNumber(game, index), player: names[judged.side], played: quoted(judged.played) };
  const shown = { role: roleOf(judged, here), number: turnNumber(line, viewer.path.length - 1) };
  const targetOf = ({ path }: Viewer): Target =>
    path.length > index
      ? lineControl({ ...here, step: path.length - index })
      : stepControl({ study: id, played: index });
  return pageView(
    viewer,
    {
      lines: [
        branch === 'played'
          ? t('review-played', { ...fork, cost: costOf(judged, t) })
          : t('review-better', { ...fork, best: quoted(best), merit: meritOf(judged, t) }),
        t('review-line-turn', { ...shown, story: toldTurns(viewer, t, 1, names)[0]! }),
        line.turns.length > index + 1 && `-# ${t('review-line', { turns: numberedTurns(line, index) })}`,
      ],
      scene: {
        ...sceneOf(study, t),
        caption: t('review-line-caption', { ...shown, move: writeMove(viewer.path.at(-1)!) }),
      },
      buttons: [
        ...stepButtons(viewer, targetOf, ['back', 'forward']),
        branch === 'better'
          ? button(t('button-played', { move: judged.played }), punishmentTarget(id, index))
          : button(t('button-better', { move: best }), betterControl({ study: id, index }), 'success'),
      ],
      menu: [
        item(t('button-summary'), summaryControl({ study: id })),
        item(t('button-before'), stepControl({ study: id, played: index })),
        item(t('button-replay'), lineReplayControl(here)),
        analysePositionItem(positionOf(viewer), t),
        item(t('button-show'), lineShowControl(here)),
      ],
    },
    t,
  );
}

/** The better turns are left out, so that the mistakes can still be tried again. */
function mistakeLines(study: Study, review: Review, side: Side, t: Translate): string[] {
  const mistakes = mistakesOf(study.game, review, side);
  // The chart knows the players by their sides.
  const facts = { player: namesIn(study, t)[side], side: t(`side-${side}`) };
  const player = facts.player === facts.side ? facts.side : t('review-player-and-side', facts);
  return [
    t('review-mistakes-of', { player, count: mistakes.length }),
    ...mistakes.map((mistake) =>
      t('review-mistake', {
        number: turnNumber(study.game, mistake.index),
        played: quoted(mistake.played),
        cost: costOf(mistake, t),
      }),
    ),
  ];
}

export async function summaryView(study: Study, review: Review, t: Translate): Promise<MessageView> {
  const { id, game, side } = study;
  const mistakes = mistakesOf(game, review, undefined);
  const chances = review.positions.map((position) => position.chances);
  const chart = await chancesChartPng({ game, chances, mistakes: mistakes.map(({ index }) => index) }, t);
  const [toRetry] = mistakesOf(game, review, side);
  return {
    lines: [
      t('review-title'),
      ...SIDES.flatMap((each) => mistakeLines(study, review, each, t)),
      `-# ${t('review-footer')}`,
    ],
    files: [{ name: 'chances.png', data: chart, description: t('review-chart-alt') }],
    rows: [
      ...buttonRows([
        toRetry &&
          button(
            t(side ? 'button-retry-mine' : 'button-retry-all'),
            retryControl({ study: id, index: toRetry.index }),
            'success',
          ),
        button(t('button-step'), stepControl({ study: id, played: 1 }), 'primary'),
      ]),
      ...moreMenu(
        [
          ...mistakes.map(({ index, played }) =>
            item(`${turnNumber(game, index)} ${played} ?`, punishmentTarget(id, index)),
          ),
          item(t('button-show'), summaryShowControl({ study: id })),
        ],
        t,
      ),
    ],
  };
}
