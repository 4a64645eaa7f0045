import { LEVELS, type Level } from '../../src/computer/index.js';
import { on, type Command, type Context, type Handled, type Options } from '../../src/discord/command.js';
import { startAgainstComputer } from '../../src/games/start.js';
import { startPosition } from '../../src/rules/index.js';
import { choiceIn, firstIn, firstOption, positionOption, rulesOption, startIn } from '../shared/options.js';
import { playControl } from './controls.js';
import { showSaved } from './showing.js';
import { roomFor } from './threads.js';

/** A newcomer who names no level should be able to win. */
const DEFAULT_LEVEL: Level = 1;

export async function beginAgainstComputer(
  context: Context,
  terms: Parameters<typeof startAgainstComputer>[3],
): Handled {
  const room = await roomFor(context, terms.thread, 'computer');
  return showSaved(context, await startAgainstComputer(context.deps, room, context.person, terms));
}

export async function playComputer(context: Context, options: Options): Handled {
  const start = await startIn(context, options);
  if (!start.ok) return start.refusal;
  const level = choiceIn(options, 'level', LEVELS) ?? DEFAULT_LEVEL;
  const thread = options.getBoolean('thread');
  return beginAgainstComputer(context, {
    start: start.value,
    first: firstIn(options),
    level,
    thread,
    rematchOf: null,
  });
}

export const play: Command = {
  path: 'mraha play',
  options: [{ name: 'level', type: 'integer', choices: LEVELS }, rulesOption, firstOption, positionOption],
  run: playComputer,
  controls: [
    // A first game, in the rules that a lesson has taught.
    on(playControl, (context, { rules }) =>
      beginAgainstComputer(context, {
        start: startPosition(rules),
        first: 'me',
        level: DEFAULT_LEVEL,
        thread: null,
        rematchOf: null,
      }),
    ),
  ],
};
