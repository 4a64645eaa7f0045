/** What runs in a worker thread. */
import type { Move, Turn } from '../../rules/index.js';
import { findHint, type Hint } from '../hint.js';
import { searchAtStrength, type Strength } from '../levels.js';
import { findLines, type Line } from '../lines.js';
import { appraise, type Appraisal } from '../review.js';
import type { Situation } from '../situation.js';
import { hasPassed, type Deadline } from './deadline.js';

export type Job = { readonly situation: Situation } & (
  | { readonly kind: 'turn'; readonly strength: Strength; readonly seed: number }
  | { readonly kind: 'hint'; readonly pending: Move | null }
  | { readonly kind: 'lines'; readonly pending: Move | null; readonly count: number }
  | { readonly kind: 'appraisal'; readonly played: Turn | null; readonly nodes: number }
);

export interface Answers {
  turn: Turn;
  hint: Hint;
  lines: Line[];
  appraisal: Appraisal;
}

/** Every search gets this many nodes (a few milliseconds) even past its deadline, so that load cannot make it weak. */
const LEAST_NODES = 20_000;

export default function work({ job, deadline }: { job: Job; deadline: Deadline }): Answers[Job['kind']] {
  const shouldStop = (nodes: number): boolean => nodes >= LEAST_NODES && hasPassed(deadline);
  switch (job.kind) {
    case 'turn':
      return searchAtStrength(job.situation, job.strength, job.seed, shouldStop).line[0]!;
    case 'hint':
      return findHint(job.situation, job.pending, shouldStop);
    case 'lines':
      return findLines(job.situation, job.pending, job.count, shouldStop);
    case 'appraisal':
      return appraise(job.situation, job.played, job.nodes);
  }
}
