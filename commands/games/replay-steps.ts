import { button, buttonRows, disabledIf, type Button } from '../../src/discord/components.js';
import type { Target } from '../../src/discord/control.js';
import type { MessageView } from '../../src/discord/message.js';
import type { Translate } from '../../src/language/translate.js';
import { tellSowing } from '../../src/language/turns.js';
import type { Scene } from '../../src/render/index.js';
import { sowingsOf, type BySide, type Trace } from '../../src/rules/index.js';

/** A replay at the reader's own pace: the board before a turn, then the board after each of its sowings. */

export interface SteppedReplay {
  readonly traces: readonly Trace[];
  readonly scene: Pick<Scene, 'bottom' | 'names'>;
  readonly names: BySide<string>;
  readonly targetOf: (step: number) => Target;
  readonly back: Button;
}

interface ReplayStep {
  readonly trace: Trace;
  /** Undefined on the board before the turn. */
  readonly sowing?: number;
}

function stepsOf(traces: readonly Trace[]): ReplayStep[] {
  return traces.flatMap((trace) => [{ trace }, ...sowingsOf(trace).map((_, sowing) => ({ trace, sowing }))]);
}

function stepView({ trace, sowing }: ReplayStep, { scene, names }: SteppedReplay, t: Translate): MessageView {
  const { before, move } = trace;
  const sowings = sowingsOf(trace);
  const board = { bottom: scene.bottom, names: scene.names, playable: [] };
  if (sowing === undefined)
    return {
      lines: [t('steps-start', { player: names[before.toMove], pit: move.pit })],
      scene: { ...board, position: before, highlight: [move.pit], caption: t('picture-before-turn') },
    };
  const caption = t('picture-step', { number: sowing + 1, count: sowings.length });
  return {
    lines: [tellSowing(trace, sowing, t)],
    scene: { ...board, position: sowings[sowing]!.at(-1)!.board, trace, sowing, caption },
  };
}

export function stepsView(replay: SteppedReplay, wanted: number, t: Translate): MessageView {
  const { traces, targetOf, back } = replay;
  const steps = stepsOf(traces);
  const index = Math.max(0, Math.min(wanted, steps.length - 1));
  const isLast = index === steps.length - 1;
  // Against the computer, a player can skip their own turn to see the reply.
  const nextTurn = steps.findIndex(({ sowing }, place) => sowing === undefined && place > index + 1);
  return {
    ...stepView(steps[index]!, replay, t),
    rows: buttonRows([
      disabledIf(index === 0, button('◀', targetOf(index - 1))),
      disabledIf(isLast, button('▶', targetOf(index + 1), 'primary')),
      nextTurn >= 0 && button('⏭', targetOf(nextTurn)),
      back,
    ]),
  };
}
