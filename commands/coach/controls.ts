import { z } from 'zod';
import { BRANCHES } from '../../src/coach/mistakes.js';
import { IDEAS } from '../../src/computer/index.js';
import { count, defineControl, text } from '../../src/discord/control.js';

/** The controls of hints and reviews. */

export const otherTurnControl = defineControl('other', {
  game: text,
  revision: count,
  idea: z.enum(IDEAS),
  better: text,
  worse: text,
});

/** `study` is the id of a finished game or of an import. */
export const reviewControl = defineControl('review', { study: text });
export const summaryControl = defineControl('summary', { study: text });
export const summaryShowControl = defineControl('summary-show', { study: text });
/** Two buttons may lead to one turn, and `slot` keeps their ids apart. */
export const stepControl = defineControl('step', { study: text, played: count, slot: count.optional() });
export const stepReplayControl = defineControl('step-replay', { study: text, played: count });

/** `index` is that of a turn of the game. */
const turn = { study: text, index: count };
export const betterControl = defineControl('better', turn);
export const retryControl = defineControl('retry', { ...turn, move: text.optional() });

/** `step` counts the turns shown of the branch. */
const line = { ...turn, branch: z.enum(BRANCHES), step: count };
export const lineControl = defineControl('line', line);
export const lineReplayControl = defineControl('line-replay', line);
export const lineShowControl = defineControl('line-show', line);
