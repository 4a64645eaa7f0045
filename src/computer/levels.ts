/** How the computer chooses a turn at each level and on each rung of the ladder. */
import { seededRandom, type Random } from '../random.js';
import { MAX_TURNS, traceMove, type Position, type Turn } from '../rules/index.js';
import { scoredTurns } from './book.js';
import { isDecisive, MAX_PLY, SEED } from './scores.js';
import type { ShouldStop } from './search/context.js';
import { search, type SearchResult } from './search/search.js';
import type { Situation } from './situation.js';
import { tunedWeights } from './weights.js';

export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];

/** The ladder: twelve opponents from level 1 to level 6, each a step stronger than the one below. */
export const RUNGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
export type Rung = (typeof RUNGS)[number];

export type Strength = { readonly level: Level } | { readonly rung: Rung };

/** How long level 6 thinks when nobody else is waiting. */
export const THINKING_MS = 1200;

interface Ability {
  /**
   * How many turns it sees, counting both sides'. A depth of 2.7 sees three turns 70% of the time, and
   * otherwise two. With no depth, the search deepens until its nodes or its time run out.
   */
  readonly depth?: number;
  readonly nodes?: number;
  /** Whether it judges with the tuned weights, or only counts seeds. */
  readonly tuned: boolean;
  /** By how much of a lead, in seeds, it may misjudge a turn. It never overlooks a win or a loss within its depth. */
  readonly noise: number;
  /** It does not follow the sowing that comes after its first capture, unless that wins the game. */
  readonly seesOneCapture?: true;
  readonly knowsBook?: true;
}

const LEVEL_ABILITIES: Readonly<Record<Level, Ability>> = {
  1: { depth: 1, tuned: false, noise: 2, seesOneCapture: true },
  2: { depth: 2, tuned: false, noise: 12 },
  3: { depth: 3, tuned: false, noise: 4 },
  4: { depth: 4, tuned: true, noise: 4 },
  5: { depth: 6, tuned: true, noise: 1 },
  6: { tuned: true, noise: 0, knowsBook: true },
};

/** A noise of 2 is one captured seed, so a rung errs by seeing too little, never by passing over what it sees. */
const RUNG_ABILITIES: Readonly<Record<Rung, Ability>> = {
  1: LEVEL_ABILITIES[1],
  2: { depth: 1, tuned: false, noise: 2 },
  3: { depth: 1.55, tuned: false, noise: 2 },
  4: { depth: 1.95, tuned: false, noise: 2 },
  5: { depth: 2.6, tuned: false, noise: 2 },
  6: { depth: 3.6, tuned: false, noise: 2 },
  7: { depth: 3.4, tuned: true, noise: 1 },
  8: { depth: 4.7, tuned: true, noise: 1 },
  9: { depth: 6.8, tuned: true, noise: 1 },
  10: { nodes: 7000, tuned: true, noise: 0 },
  11: { nodes: 80_000, tuned: true, noise: 0 },
  12: LEVEL_ABILITIES[6],
};

// Every level picks freely among nearly equal openings, so that no one game can be learned by heart.
const OPENING_TURNS = 6;
const OPENING_NOISE = 2;
/** The noise added to the book's scores, in seeds, for the same reason. */
export const BOOK_NOISE = 2;

/** The book knows nothing of the game's past, so it is not used when a draw is near. */
function fromBook({ position, turnsLeft, drawingKeys }: Situation, random: Random): SearchResult | undefined {
  if (turnsLeft < MAX_PLY || drawingKeys.length > 0) return undefined;
  const [chosen] = scoredTurns(position)
    .map(({ turn, score }) => ({
      turn,
      score,
      appeal: score + random() * (isDecisive(score) ? 1 : BOOK_NOISE * SEED),
    }))
    .sort((one, other) => other.appeal - one.appeal);
  return chosen && { line: [chosen.turn], score: chosen.score, depth: 0, nodes: 0 };
}

/** What the captures after the first add to the lead: a captured seed counts twice, as one side gains what the other loses. */
function laterCaptures(position: Position, turn: Turn): number {
  const captures = traceMove(position, turn).steps.filter((step) => step.kind === 'capture');
  return captures.slice(1).reduce((sum, { seeds }) => sum + 2 * SEED * seeds, 0);
}

function wholeDepth(depth: number, random: Random): number {
  return Number.isInteger(depth) ? depth : Math.floor(depth + random());
}

export function searchAtStrength(
  situation: Situation,
  strength: Strength,
  seed: number,
  shouldStop: ShouldStop,
): SearchResult {
  const {
    depth,
    nodes = Infinity,
    tuned,
    noise,
    seesOneCapture,
    knowsBook,
  } = 'rung' in strength ? RUNG_ABILITIES[strength.rung] : LEVEL_ABILITIES[strength.level];
  const played = MAX_TURNS - situation.turnsLeft;
  const spread = SEED * (played < OPENING_TURNS ? Math.max(noise, OPENING_NOISE) : noise);
  // A game uses one random seed throughout. Mixing in the turn's number gives each turn different noise.
  const random = seededRandom(seed + Math.imul(played, 0x9e3779b1));
  const known = knowsBook && fromBook(situation, random);
  if (known) return known;
  return search(situation, {
    weights: tuned ? tunedWeights(situation.position.rules) : null,
    uniform: depth !== undefined,
    depth: depth && wholeDepth(depth, random),
    shouldStop: (visited) => visited >= nodes || shouldStop(visited),
    bias: (turn) => spread * random() - (seesOneCapture ? laterCaptures(situation.position, turn) : 0),
  });
}

/** The first and last levels are rungs of the ladder too. The levels between them are not. */
export function rungOf(strength: Strength): Rung | undefined {
  if ('rung' in strength) return strength.rung;
  return RUNGS.find((rung) => RUNG_ABILITIES[rung] === LEVEL_ABILITIES[strength.level]);
}

/** Undefined at the top of the ladder. */
export function rungAbove(rung: Rung): Rung | undefined {
  return RUNGS.at(rung);
}
