import {
  branchOf,
  canBeBettered,
  ideaOf,
  mistakesOf,
  rankedMistakes,
  type Branch,
} from '../../src/coach/mistakes.js';
import { IDEAS, isMistake, judgeTurn, type JudgedTurn, type Review } from '../../src/computer/index.js';
import { button, buttonRows, type Button, type MenuItem } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import type { Translate } from '../../src/language/translate.js';
import { leadSentence } from '../../src/language/turns.js';
import { chancesChartPng } from '../../src/render/index.js';
import { bySide, SIDES, type Side } from '../../src/rules/index.js';
import type { Study } from '../../src/study/studies.js';
import { lastTraces, positionOf, STEPS, viewerOf, type Viewer } from '../../src/study/viewer.js';
import { analyseControl, analysePositionItem } from '../analysis/controls.js';
import { drillControl } from '../course/controls.js';
import { exportControl, replayControl } from '../games/controls.js';
import { pictureNames } from '../games/messages/board-scene.js';
import { sceneResult } from '../games/messages/ending.js';
import { anotherPuzzleControl } from '../puzzles/controls.js';
import { item, moreMenu, pageView, stepButtons, toldTurn, type Page } from '../study/page.js';
import { contrastInWords, namedTurn } from '../study/words.js';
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
import { costOf, gameLine, meritOf, namesIn, standingOf } from './words.js';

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

/** A mistake opens on the pits of its idea, or else on the reply that punishes it. */
export function mistakePlace({ id, game }: Study, mistake: JudgedTurn): LinePlace {
  const { index } = mistake;
  return { study: id, index, branch: 'played', step: ideaOf(game, mistake) ? 1 : 2 };
}

/** The other ways to study a game, which the menus of its review lead to. */
function gameItems({ id, seated }: Study, t: Translate): (MenuItem | undefined)[] {
  return [
    item(t('button-step'), stepControl({ study: id, played: 1 })),
    seated && item(t('menu-replay-game'), replayControl({ game: id, revision: seated.revision })),
    item(t('menu-analyse-game'), analyseControl({ study: id })),
    seated && item(t('button-export'), exportControl({ game: id })),
  ];
}

export function mistakeItems(study: Study, review: Review, t: Translate): MenuItem[] {
  return mistakesOf(study.game, review, undefined).map((mistake) =>
    item(
      t('menu-mistake', { number: mistake.index + 1, side: t(`side-${mistake.side}`) }),
      lineControl(mistakePlace(study, mistake)),
    ),
  );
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
        played > 0 ? `-# ${t('review-step', { number: played, last })}` : playersLine(study, t),
        toldTurn(viewer, t, names),
        mistake
          ? t('review-mistake-here', { cost: costOf(mistake, t) })
          : review && standingOf(review.positions[played]!, game.positions[played]!.toMove, names, t),
      ],
      scene: { ...sceneOf(study, t), result: played === last ? result : undefined },
      buttons: stepButtons(viewer, (to, where) =>
        stepControl({ study: id, played: to.path.length, slot: STEPS.indexOf(where) }),
      ),
      menu: [
        mistake && item(t('button-why'), lineControl(mistakePlace(study, mistake))),
        bettered && item(t('button-better'), betterControl({ study: id, index })),
        last > 0 && item(t(review ? 'button-summary' : 'button-review'), summaryControl({ study: id })),
        played > 0 && item(t('button-replay'), stepReplayControl({ study: id, played })),
        item(t('button-analyse'), analyseControl({ study: id, played })),
      ],
    },
    t,
  );
}

/** What follows the study of a mistake: exercises on its idea, or else the next worst mistake, or else puzzles. */
export function onwardFrom(study: Study, review: Review, mistake: JudgedTurn, t: Translate): Button {
  const idea = ideaOf(study.game, mistake)?.idea;
  if (idea) return button(t('button-drills'), drillControl({ idea }), 'success');
  const ranked = rankedMistakes(study.game, review, study.side);
  const next = ranked[ranked.findIndex(({ index }) => index === mistake.index) + 1];
  return next
    ? button(t('button-next-mistake'), lineControl(mistakePlace(study, next)), 'success')
    : button(t('button-puzzles'), anotherPuzzleControl({}), 'success');
}

/** The first turn of a branch is explained by its idea, if it has one. Any other turn is told. */
export function lineView(study: Study, review: Review, wanted: LinePlace, t: Translate): MessageView {
  const { id, game } = study;
  const { index, branch } = wanted;
  const judged = judgeTurn(game, review, index);
  // A review that is made again may find nothing wrong with the turn.
  if (!canBeBettered(judged)) return stepView(study, review, index + 1, t);
  const viewer = branchOf(game, judged, branch, wanted.step);
  const step = viewer.path.length - index;
  const here = { ...wanted, step };
  const position = game.positions[index]!;
  const names = namesIn(study, t);
  const contrast = ideaOf(game, judged);
  const pictured = branch === 'played' ? 'worse' : 'better';
  const role = step === 1 ? branch : branch === 'played' && step === 2 ? 'punishment' : 'sequel';
  const fork = {
    number: index + 1,
    player: names[judged.side],
    move: namedTurn(position, viewer.path[index]!, t),
  };
  const targetOf = ({ path }: Viewer): Target =>
    path.length > index
      ? lineControl({ ...here, step: path.length - index })
      : stepControl({ study: id, played: index });
  return pageView(
    viewer,
    {
      lines: [
        gameLine(study, t),
        branch === 'played' ? t('review-played', fork) : t('review-better', fork),
        step === 1 && contrast
          ? contrastInWords(
              contrast,
              pictured,
              t(branch === 'played' ? 'idea-better-turn' : 'review-turn-played'),
              t,
            )
          : t('review-line-turn', { role, story: leadSentence(lastTraces(viewer)[0]!, t, names) }),
        `-# ${branch === 'played' ? `${costOf(judged, t)}.` : t('review-merit-line', { merit: meritOf(judged, t) })}`,
      ],
      scene: {
        ...sceneOf(study, t),
        bottom: judged.side,
        highlight: step === 1 ? contrast?.[pictured].pits : [],
        caption: t('review-line-caption', { role, number: viewer.path.length }),
      },
      buttons: [
        ...stepButtons(viewer, targetOf, ['back', 'forward']),
        branch === 'played'
          ? button(t('button-retry'), retryControl({ study: id, index }), 'success')
          : onwardFrom(study, review, judged, t),
      ],
      menu: [
        branch === 'played' && item(t('button-better'), betterControl({ study: id, index })),
        contrast && item(t('menu-drills', { idea: t(`theme-${contrast.idea}`) }), drillControl(contrast)),
        ...mistakeItems(study, review, t),
        item(t('button-summary'), summaryControl({ study: id })),
        item(t('button-replay'), lineReplayControl(here)),
        analysePositionItem(positionOf(viewer), t),
        ...gameItems(study, t),
        item(t('button-show'), lineShowControl(here)),
      ],
    },
    t,
  );
}

/** The better turns are left out, so that the mistakes can still be tried again. */
function mistakeLine(study: Study, review: Review, side: Side, t: Translate): string {
  const { game } = study;
  const mistakes = mistakesOf(game, review, side).map((mistake) => {
    const idea = ideaOf(game, mistake)?.idea;
    return (
      t('review-mistake', { number: mistake.index + 1 }) +
      (idea ? ` (${t(`theme-${idea}`).toLowerCase()})` : '')
    );
  });
  // The chart knows the players by their sides.
  const facts = { player: namesIn(study, t)[side], side: t(`side-${side}`) };
  const player = facts.player === facts.side ? facts.side : t('review-player-and-side', facts);
  return t('review-mistakes-of', { player, count: mistakes.length, mistakes: mistakes.join(', ') });
}

export async function summaryView(study: Study, review: Review, t: Translate): Promise<MessageView> {
  const { id, game, side } = study;
  const chances = review.positions.map((position) => position.chances);
  const marked = mistakesOf(game, review, undefined).map(({ index }) => index);
  const chart = await chancesChartPng({ game, chances, mistakes: marked }, t);
  const [worst] = rankedMistakes(game, review, side);
  return {
    lines: [
      gameLine(study, t),
      ...SIDES.map((each) => mistakeLine(study, review, each, t)),
      `-# ${t('review-footer')}`,
    ],
    files: [{ name: 'chances.png', data: chart, description: t('review-chart-alt') }],
    rows: [
      ...buttonRows([
        worst
          ? button(t('button-worst'), lineControl(mistakePlace(study, worst)), 'success')
          : button(t('button-strategy'), drillControl({ idea: IDEAS[0] }), 'success'),
      ]),
      ...moreMenu(
        [
          ...mistakeItems(study, review, t),
          ...gameItems(study, t),
          item(t('button-show'), summaryShowControl({ study: id })),
        ],
        t,
      ),
    ],
  };
}
