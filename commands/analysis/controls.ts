/** The controls of analysis boards, and of choosing what to import. */
import { z } from 'zod';
import { LEVELS } from '../../src/computer/index.js';
import type { MenuItem } from '../../src/discord/components.js';
import { count, defineControl, text } from '../../src/discord/control.js';
import type { Translate } from '../../src/language/translate.js';
import { RULESET_IDS, writePosition, type Position } from '../../src/rules/index.js';
import { STEPS } from '../../src/study/viewer.js';

/** `study` is the id of a finished game or of an import. Without `played` it opens at the end. */
export const analyseControl = defineControl('analyse', { study: text, played: count.optional() });
/** The name is short because a position takes up to 81 of an id's 100 characters. */
export const analysePositionControl = defineControl('set-up', { rules: z.enum(RULESET_IDS), position: text });

export function analysePositionItem(position: Position, t: Translate): MenuItem {
  const target = analysePositionControl({ rules: position.rules, position: writePosition(position) });
  return { label: t('button-analyse'), target };
}

/** Opens one's own board again, or a copy of a teacher's. */
export const reopenControl = defineControl('analysis-open', { board: text });

const TOOLS = [
  'lines',
  'no-lines',
  'openings',
  'no-openings',
  'replay',
  'seat-south',
  'seat-north',
  'seat-mover',
  'promote',
  'prune',
  'position',
  'export',
  'review',
  'play',
  'show',
  'boards',
] as const;
export type Tool = (typeof TOOLS)[number];

const onBoard = { board: text, revision: count };
export const analysisMoveControl = defineControl('analysis-move', { ...onBoard, move: text });
export const analysisLineControl = defineControl('analysis-line', {
  ...onBoard,
  turns: text.transform((list) => list.split(',')),
});
export const analysisStepControl = defineControl('analysis-step', { ...onBoard, step: z.enum(STEPS) });
export const analysisToolControl = defineControl('analysis-tool', { ...onBoard, tool: z.enum(TOOLS) });
export const analysisPlayControl = defineControl('analysis-play', {
  ...onBoard,
  level: count.pipe(z.literal(LEVELS)),
});

/** `game` counts from 0. With `upTo`, a game with a wrong turn opens up to it. */
export const importGameControl = defineControl('import-game', {
  upload: text,
  game: count,
  upTo: z.literal('fault').optional(),
});
export const importPageControl = defineControl('import-page', {
  upload: text,
  page: count,
  query: text.optional(),
});
/** A button that opens a form, and the form. */
export const importSearchControl = defineControl('import-search', { upload: text, query: text.optional() });
export const importControl = defineControl('import', { record: text.optional() });
