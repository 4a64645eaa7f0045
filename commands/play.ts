import { LEVELS, type Level } from '../src/computer/index.js';
import type { Command, Context, Handled, Options } from '../src/discord/command.js';
import { startPosition } from '../src/rules/index.js';
import { startAgainstComputer } from '../src/sessions/start.js';
import { showSaved } from './shared/games.js';
import { firstIn, firstOption, positionOption, rulesOption, startIn } from './shared/options.js';

/** A newcomer who names no level should be able to win. */
const DEFAULT_LEVEL: Level = 1;

export async function playComputer(context: Context, options: Options): Handled {
  const start = await startIn(context, options);
  if (!start.ok) return start.refusal;
  const level = (options.getInteger('level') ?? DEFAULT_LEVEL) as Level;
  const terms = { start: start.value, first: firstIn(options), level, rematchOf: null };
  return showSaved(context, await startAgainstComputer(context.deps, context.place, context.person, terms));
}

export const play: Command = {
  path: 'mraha play',
  options: [{ name: 'level', type: 'integer', choices: LEVELS }, rulesOption, firstOption, positionOption],
  run: playComputer,
  controls: {
    /** A first game, in the rules that the lessons teach. */
    async play(context) {
      const terms = { start: startPosition(), first: 'me', level: DEFAULT_LEVEL, rematchOf: null } as const;
      return showSaved(
        context,
        await startAgainstComputer(context.deps, context.place, context.person, terms),
      );
    },
  },
};
