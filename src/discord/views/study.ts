import type { Review, ReviewedPosition, ReviewedTurn } from '../../computer/index.js';
import type { Translate } from '../../language/translate.js';
import type { SceneResult } from '../../render/index.js';
import { pairNumber, readTurn, traceMove, type BySide, type Game, type Side } from '../../rules/index.js';
import { betterControl, stepControl, stepReplayControl, summaryControl } from '../controls/coach.js';
import { button, buttonRows, disabledIf, type Row } from './components.js';
import type { MessageView } from './message.js';
import { playedLine, storyLine } from './narration.js';
import { quoted } from './words.js';

/** A finished or imported game that someone is looking through. */
export interface Study {
  /** That of the game or of the import. */
  readonly id: string;
  readonly game: Game;
  /** Ready to stand in a message. */
  readonly names: BySide<string>;
  readonly result: SceneResult | undefined;
  /** The reader's side, or South. */
  readonly bottom: Side;
  readonly review: Review | undefined;
}

/** As in a record: `7.` for South's turn, and `7…` for North's. */
export function turnNumber(game: Game, index: number): string {
  return `${pairNumber(game, index)}${game.positions[index]!.toMove === 'south' ? '.' : '…'}`;
}

export function studyPlayers({ names, game }: Study, t: Translate): string {
  return t('board-players', { ...names, rules: t(`rules-${game.positions[0]!.rules}`) });
}

export function mistakeCost({ turningPoint, loss }: ReviewedTurn, t: Translate): string {
  return turningPoint
    ? t(`review-${turningPoint}`)
    : t('review-cost', { seeds: Math.max(1, Math.round(loss)) });
}

function standing({ advantage, forcedWin }: ReviewedPosition, t: Translate): string | false {
  if (forcedWin) {
    return (
      forcedWin.turns > 0 &&
      t('review-forced-win', { side: t(`side-${forcedWin.winner}`), turns: forcedWin.turns })
    );
  }
  const seeds = Math.round(Math.abs(advantage));
  return t('review-lead', { side: t(advantage > 0 ? 'side-south' : 'side-north'), seeds });
}

function stepRows({ id, game }: Study, played: number): Row[] {
  const last = game.turns.length;
  const stops = { '⏮': 0, '◀': played - 1, '▶': played + 1, '⏭': last };
  return buttonRows(
    Object.entries(stops).map(([label, stop], index) =>
      disabledIf(
        stop === played || stop < 0 || stop > last,
        button(label, stepControl({ study: id, played: stop, slot: index }), 'primary'),
      ),
    ),
  );
}

/** The board after `played` turns. */
export function stepView(study: Study, played: number, t: Translate): MessageView {
  const { id, game, names, result, bottom, review } = study;
  const turn = game.turns[played - 1];
  const trace = turn && traceMove(game.positions[played - 1]!, turn);
  const judged = review?.turns[played - 1];
  const hasBetter = judged !== undefined && judged.outlookLoss > 0 && judged.best !== judged.played;
  const isMistake = hasBetter && review!.mistakes[judged.side].some(({ index }) => index === judged.index);
  return {
    lines: [
      trace
        ? `**${turnNumber(game, played - 1)}** ${playedLine(names[trace.before.toMove], trace, t)}`
        : studyPlayers(study, t),
      isMistake && t('review-mistake-here', { cost: mistakeCost(judged, t) }),
      review && standing(review.positions[played]!, t),
      `-# ${t('review-step', { played, turns: game.turns.length })}`,
    ],
    scene: {
      position: game.positions[played]!,
      bottom,
      trace,
      playable: [],
      result: played === game.turns.length ? result : undefined,
    },
    rows: [
      ...stepRows(study, played),
      ...buttonRows([
        hasBetter &&
          button(
            t('button-better', { move: judged.best }),
            betterControl({ study: id, index: judged.index }),
          ),
        trace && button(t('button-replay'), stepReplayControl({ study: id, played })),
        game.turns.length > 0 &&
          button(t(review ? 'button-summary' : 'button-review'), summaryControl({ study: id })),
      ]),
    ],
  };
}

/** Pictures the turn that the computer prefers to the one played. */
export function betterView(
  { id, game, names, bottom }: Study,
  judged: ReviewedTurn,
  t: Translate,
): MessageView {
  const { index, side, played, best } = judged;
  const position = game.positions[index]!;
  const better = readTurn(position, best);
  if (!better.ok) throw new Error(`a review names ${best}, which is not legal`);
  const trace = traceMove(position, better.value);
  const facts = { player: names[side], played: quoted(played), cost: mistakeCost(judged, t) };
  return {
    lines: [
      `**${turnNumber(game, index)}** ${t('review-played', facts)}`,
      t('review-better', { story: storyLine(trace, t) }),
    ],
    scene: {
      position: trace.after,
      bottom,
      trace,
      playable: [],
      caption: t('button-better', { move: best }),
    },
    rows: buttonRows([
      button(t('button-before'), stepControl({ study: id, played: index })),
      button(t('button-played', { move: played }), stepControl({ study: id, played: index + 1 })),
      button(t('button-summary'), summaryControl({ study: id })),
    ]),
  };
}
