/** Iterative deepening: search one turn ahead, then two, and so on until told to stop. */
import { turnCode } from '../../rules/core/frames.js';
import { DECISIVE, isDecisive, MAX_PLY, pliesToEnd, WIN } from '../scores.js';
import { scoreTurn } from './alpha-beta.js';
import { context, type ShouldStop } from './context.js';
import { lineFrom } from './line.js';
import { clearTable } from './table.js';

export interface Limits {
  readonly depth?: number;
  /** The first iteration always finishes, so that there is a turn to play. */
  readonly shouldStop?: ShouldStop;
}

export interface Candidate {
  readonly frame: number;
  readonly bias: number;
}

interface Root {
  readonly candidates: readonly Candidate[];
  /** The first frame after the candidates' frames. */
  readonly free: number;
  /** How many candidates to score exactly. The rest need only be shown to be worse. */
  readonly wanted: number;
}

interface Scored {
  readonly candidate: Candidate;
  readonly score: number;
  readonly codes: readonly number[];
  readonly depth: number;
}

/** The wanted candidates, the best first. */
type Ranking = readonly Scored[];

const MAX_DEPTH = MAX_PLY - 20;
const UNTRIED_DEPTH = 6;

/** The score that `rival` has to exceed to be preferred. */
function scoreToBeat({ score, candidate }: Scored, rival: Candidate): number {
  return isDecisive(score) ? score : score + candidate.bias - rival.bias;
}

function ranked(ranking: Ranking, entry: Scored, wanted: number): Ranking {
  const place = ranking.findIndex((other) => entry.score > scoreToBeat(other, entry.candidate));
  return ranking.toSpliced(place < 0 ? ranking.length : place, 0, entry).slice(0, wanted);
}

/**
 * Called when time runs out just after a ranked turn proved to lose. A turn not yet tried at this depth
 * may still hold, so the untried turns get a shallow search that cannot be stopped.
 */
function searchUntried(ranking: Ranking, untried: Root): Ranking {
  const { depth } = ranking[0]!;
  context.shouldStop = undefined;
  context.stopped = false;
  const others = searchRoot(untried, Math.min(depth, UNTRIED_DEPTH))!;
  context.stopped = true;
  return others.reduce((merged, other) => ranked(merged, { ...other, depth }, untried.wanted), ranking);
}

/** The ranking of an iteration stopped at candidate `index`; undefined unless the previous best were rescored. */
function partialRanking(root: Root, index: number, finished: Ranking): Ranking | undefined {
  if (finished.length < root.wanted) return undefined;
  const ranking = finished.map((entry) => ({ ...entry, depth: entry.depth - 1 }));
  return ranking.at(-1)!.score < -DECISIVE
    ? searchUntried(ranking, { ...root, candidates: root.candidates.slice(index) })
    : ranking;
}

function searchRoot(root: Root, depth: number): Ranking | undefined {
  const { candidates, free, wanted } = root;
  let ranking: Ranking = [];
  for (const [index, candidate] of candidates.entries()) {
    const { frame } = candidate;
    const last = ranking[wanted - 1];
    const alpha = last ? scoreToBeat(last, candidate) : -WIN;
    if (last && scoreTurn(frame, free, depth - 1, alpha, alpha + 1, 0) <= alpha && !context.stopped) continue;
    const score = scoreTurn(frame, free, depth - 1, alpha, WIN, 0);
    if (context.stopped) return partialRanking(root, index, ranking);
    if (score <= alpha) continue;
    ranking = ranked(ranking, { candidate, score, codes: [turnCode(frame), ...lineFrom(1)], depth }, wanted);
  }
  return ranking;
}

function deepen(root: Root, limits: Limits, isSettled: (entry: Scored) => boolean): Ranking {
  clearTable();
  context.shouldStop = undefined;
  let { candidates } = root;
  let ranking = searchRoot(root, 1)!;
  context.shouldStop = limits.shouldStop;
  while (ranking[0]!.depth < (limits.depth ?? MAX_DEPTH) && !ranking.every(isSettled) && !context.stopped) {
    candidates = [...new Set([...ranking.map(({ candidate }) => candidate), ...candidates])];
    ranking = searchRoot({ ...root, candidates }, ranking[0]!.depth + 1) ?? ranking;
  }
  return ranking;
}

function isForced({ score }: Scored): boolean {
  return isDecisive(score);
}

function isProven({ score, depth }: Scored): boolean {
  return isDecisive(score) && depth >= pliesToEnd(score);
}

export function findBest(root: Root, limits: Limits): Ranking {
  const found = deepen(root, limits, isForced);
  if (!context.pruning || context.stopped || !found.every(isForced)) return found;
  // A result found with pruning is real, but a quicker one may have been pruned away.
  context.pruning = false;
  const exact = deepen(root, limits, isProven);
  const isNoSlower = exact.every(({ score }, place) => pliesToEnd(score) <= pliesToEnd(found[place]!.score));
  return isNoSlower ? exact : found;
}
