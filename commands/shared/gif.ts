import type { Context, Handled } from '../../src/discord/command.js';
import { storyLine } from '../../src/discord/views/narration.js';
import type { SceneResult } from '../../src/render/index.js';
import { writeMove, type Side, type Trace } from '../../src/rules/index.js';

/** Always a new private message, so that the one clicked stays as it is. */
export async function sendGif(
  { answer, canAttach, t }: Context,
  { lines, description }: { lines: string[]; description: string },
  make: () => Promise<Buffer>,
): Handled {
  if (canAttach) await answer.defer();
  const files = canAttach ? [{ name: 'replay.gif', data: await make(), description }] : [];
  await answer.privately({ lines: [...lines, !canAttach && `-# ${t('cannot-attach')}`], files });
}

/** Plays turns seed by seed. */
export async function sendTurnsGif(
  context: Context,
  traces: readonly Trace[],
  bottom: Side,
  result?: SceneResult,
): Handled {
  const { animator, t } = context;
  if (traces.length === 0) return { reason: 'nothing-to-replay' };
  const lines = traces.map((trace) => storyLine(trace, t));
  const description = t('replay-turn-alt', {
    moves: traces.map((trace) => writeMove(trace.move)).join(', '),
  });
  return sendGif(context, { lines, description }, () =>
    animator.turnsGif(traces, bottom, t.language, result),
  );
}
