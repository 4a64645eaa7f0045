/** The controls of reviews and puzzles. */
import { z } from 'zod';
import { DIFFICULTIES } from '../../computer/index.js';
import { count, defineControl, text } from './control.js';

/** `study` is the id of a finished game or of an import. */
export const reviewControl = defineControl('review', { study: text });
export const summaryControl = defineControl('summary', { study: text });
/** Two buttons may lead to one turn, and `slot` keeps their ids apart. */
export const stepControl = defineControl('step', { study: text, played: count, slot: count.optional() });
export const stepReplayControl = defineControl('step-replay', { study: text, played: count });
export const betterControl = defineControl('better', { study: text, index: count });

export const newPuzzleControl = defineControl('puzzle', { difficulty: z.enum(DIFFICULTIES) });

/** Nothing of a try is stored: `moves` are the solver's so far. `day` is 0 unless it is a daily puzzle. */
const sitting = {
  puzzle: count,
  day: count,
  moves: z.string().transform((list) => list.split(',').filter(Boolean)),
};
export const puzzleMoveControl = defineControl('puzzle-move', { ...sitting, move: text.optional() });
export const puzzleSolutionControl = defineControl('puzzle-solution', sitting);
export const puzzleReplayControl = defineControl('puzzle-replay', sitting);
