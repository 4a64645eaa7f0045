/** What a score means to a player: winning chances, as scripts/fit-chances.ts measured them in self-play. */
import { readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';
import { isFikiri, opponent, type Position, type RulesetId, type Side } from '../rules/index.js';
import { isDecisive, RESULT_SCALE, reportedScore, SEED, turnsToWin } from './scores.js';

/** What a turn is worth to the side that plays it. */
export interface Prospects {
  /** From 0 to 1, a draw counting half. Exactly 0 or 1 only for a forced result. */
  readonly chances: number;
  /** The winner needs at most `turns` turns of their own, counting this one if it is theirs. */
  readonly forcedWin: { readonly winner: Side; readonly turns: number } | null;
  /** The score that `mraha best` prints. Do not show it to players as seeds: it includes the tuned weights. */
  readonly score: number;
}

type Phase = 'placing' | 'fikiri';

/** For each ruleset and phase, the lead in seeds that multiplies the odds of winning by e. */
type Scales = Partial<Record<RulesetId, Partial<Record<Phase, number>>>>;

export const CHANCES_FILE = packageFile('assets', 'chances.json');
/** The scale that the weights are tuned to. It is used for a ruleset whose own scale has not been fitted. */
const TUNED_SCALE = RESULT_SCALE / 2 / SEED;
/** An estimate stays this far from 0 and 1, which are kept for proved results. */
const LEAST_DOUBT = 0.01;

let scales: Scales | undefined;

export function chanceScales(): Scales {
  return (scales ??= JSON.parse(readFileSync(CHANCES_FILE, 'utf8')) as Scales);
}

export function phaseOf(position: Position): Phase {
  return isFikiri(position) ? 'fikiri' : 'placing';
}

export function chancesOnScale(score: number, scale: number): number {
  if (isDecisive(score)) return score > 0 ? 1 : 0;
  return Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, 1 / (1 + Math.exp(-score / SEED / scale))));
}

/** The share of the points that a side can expect, from its score in a search of `position`. */
export function winningChances(score: number, position: Position): number {
  return chancesOnScale(score, chanceScales()[position.rules]?.[phaseOf(position)] ?? TUNED_SCALE);
}

/** `score` is the mover's. */
export function prospectsOf(score: number, position: Position): Prospects {
  const winner = score > 0 ? position.toMove : opponent(position.toMove);
  return {
    chances: winningChances(score, position),
    forcedWin: isDecisive(score) ? { winner, turns: turnsToWin(score) } : null,
    score: reportedScore(score),
  };
}
