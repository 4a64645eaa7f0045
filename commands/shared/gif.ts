import type { Context, Handled } from '../../src/discord/command.js';
import type { MessageView } from '../../src/discord/message.js';
import { privately, slowly } from '../../src/discord/reply.js';
import { tellTurn } from '../../src/language/turns.js';
import { displayOf } from '../../src/players/preferences.js';
import type { Animation, Scene } from '../../src/render/index.js';
import { writeMove, type BySide, type Trace } from '../../src/rules/index.js';

/** An animation, with the words that go with it. */
export interface Replay {
  readonly animation: Animation;
  readonly lines: readonly string[];
  /** Alt text. */
  readonly description: string;
}

/** Turns seed by seed, ending on `scene`. */
export function turnsReplay(
  { t }: Context,
  traces: readonly Trace[],
  scene: Scene,
  names?: BySide<string>,
): Replay {
  return {
    animation: { kind: 'turns', traces, scene, language: t.language },
    lines: traces.map((trace) => tellTurn(trace, t, names)),
    description: t('replay-turn-alt', { moves: traces.map((trace) => writeMove(trace.move)).join(', ') }),
  };
}

/** Slow, so the interaction must have been acknowledged. */
export async function replayView({ animator }: Context, replay: Replay): Promise<MessageView> {
  const { animation, lines, description } = replay;
  return { lines, files: [{ name: 'replay.gif', data: await animator.gif(animation), description }] };
}

/** Always a new private message, so that the one clicked stays as it is. */
export async function sendReplay(context: Context, replay: Replay, rows: MessageView['rows'] = []): Handled {
  const { deps, canAttach, person } = context;
  // Where a GIF is of no use, the words are followed by the board that they lead to.
  if (!canAttach || (await displayOf(deps, person.userId)) === 'spoken')
    return privately({ lines: replay.lines, scene: replay.animation.scene, rows });
  return slowly(async () => privately({ ...(await replayView(context, replay)), rows }));
}
