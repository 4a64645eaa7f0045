import { hasBetter, isMistake, judgeTurn, type Review } from '../../src/computer/index.js';
import { button, buttonRows, disabledIf, type Row } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import type { Translate } from '../../src/language/translate.js';
import { turnNumber } from '../../src/language/turn-number.js';
import { tellTurn } from '../../src/language/turns.js';
import type { Scene, SceneResult } from '../../src/render/index.js';
import {
  pairNumber,
  SIDES,
  traceMove,
  type BySide,
  type Game,
  type Side,
  type Trace,
} from '../../src/rules/index.js';
import { analyseButton } from '../analysis/buttons.js';
import { betterControl, lineControl, stepControl, stepReplayControl, summaryControl } from './controls.js';
import { costOf, standingOf } from './words.js';

/** A finished or imported game that someone is looking through. */
export interface Study {
  /** That of the game or of the import. */
  readonly id: string;
  readonly game: Game;
  /** Ready to stand in a message. */
  readonly names: BySide<string>;
  readonly pictureNames: Scene['names'];
  readonly result: SceneResult | undefined;
  /** The side that the reader played, if any. */
  readonly side: Side | undefined;
  /** Nobody else can open an import. */
  readonly isImport: boolean;
  readonly review: Review | undefined;
}

export function bottomOf({ side }: Study): Side {
  return side ?? 'south';
}

/** A record may not name its players. */
function studyPlayers({ names, game }: Study, t: Translate): string {
  const players = SIDES.map((side) => ({ side: t(`side-${side}`), player: names[side] }))
    .filter(({ side, player }) => player !== side)
    .map((facts) => t('review-player', facts));
  return [...players, t('review-rules', { rules: t(`rules-${game.positions[0]!.rules}`) })].join(' · ');
}

export function traceAt(game: Game, index: number): Trace {
  return traceMove(game.positions[index]!, game.turns[index]!);
}

/** A mistake opens on the reply to it. */
export function punishmentTarget(study: string, index: number): Target {
  return lineControl({ study, index, branch: 'played', step: 2 });
}

function stepRows({ id, game }: Study, played: number): Row[] {
  const last = game.turns.length;
  const stops = { '⏮': 0, '◀': played - 1, '▶': played + 1, '⏭': last };
  return buttonRows(
    Object.entries(stops).map(([label, stop], slot) =>
      disabledIf(
        stop === played || stop < 0 || stop > last,
        button(label, stepControl({ study: id, played: stop, slot }), 'primary'),
      ),
    ),
  );
}

/** The board after `played` turns. */
export function stepView(study: Study, played: number, t: Translate): MessageView {
  const { id, game, names, result, review } = study;
  const [index, last, position] = [played - 1, game.turns.length, game.positions[played]!];
  const trace = played > 0 ? traceAt(game, index) : undefined;
  const judged = trace && review && judgeTurn(game, review, index);
  const mistake = judged && isMistake(judged) && judged;
  return {
    lines: [
      trace ? `**${turnNumber(game, index)}** ${tellTurn(trace, t, names)}` : studyPlayers(study, t),
      mistake && t('review-mistake-here', { cost: costOf(mistake, t) }),
      review && standingOf(review.positions[played]!, position.toMove, names, t),
      trace &&
        `-# ${t('review-step', { number: pairNumber(game, index), last: pairNumber(game, last - 1) })}`,
    ],
    scene: {
      position,
      bottom: bottomOf(study),
      names: study.pictureNames,
      trace,
      playable: [],
      result: played === last ? result : undefined,
    },
    rows: [
      ...stepRows(study, played),
      ...buttonRows([
        mistake && button(t('button-why'), punishmentTarget(id, index)),
        judged &&
          hasBetter(judged) &&
          button(t('button-better', { move: judged.before.line[0]! }), betterControl({ study: id, index })),
      ]),
      ...buttonRows([
        trace && button(t('button-replay'), stepReplayControl({ study: id, played })),
        last > 0 && button(t(review ? 'button-summary' : 'button-review'), summaryControl({ study: id })),
        analyseButton({ study: id, played }, t),
      ]),
    ],
  };
}
