/** Compares the scores of self-play with how the games ended, to fit the winning chances and to check them. */
import { isDecisive } from '../src/computer/scores.js';
import { search } from '../src/computer/search/search.js';
import { situationOf } from '../src/computer/situation.js';
import { tunedWeights } from '../src/computer/weights.js';
import { seededRandom } from '../src/random.js';
import { currentPosition, gameOutcome, type Position, type RulesetId } from '../src/rules/index.js';
import { playOut, randomOpening, type Player } from './match.js';

export interface SelfPlay {
  readonly rules: RulesetId;
  readonly games: number;
  /** For each turn. */
  readonly nodes: number;
  readonly seed: number;
}

/** The mover's score, and the points that they went on to take: 0, a half or 1. */
export interface Forecast {
  readonly position: Position;
  readonly score: number;
  readonly points: number;
}

/** Forecasts of about the same chances: their mean, and the mean of the points taken. */
export interface Band {
  readonly count: number;
  readonly said: number;
  readonly scored: number;
}

/** Long enough that games seldom repeat. */
const OPENING_TURNS = 8;

/** Forced results are left out: they are always right, and would flatter the check. */
export function playForecasts({ rules, games, nodes, seed }: SelfPlay): Forecast[] {
  const random = seededRandom(seed);
  const plan = { weights: tunedWeights(rules), shouldStop: (visited: number) => visited >= nodes };
  return Array.from({ length: games }).flatMap(() => {
    const scored: Omit<Forecast, 'points'>[] = [];
    const player: Player = (game) => {
      const { line, score } = search(situationOf(game), plan);
      if (!isDecisive(score)) scored.push({ position: currentPosition(game), score });
      return line[0]!;
    };
    const opening = randomOpening(rules, random, OPENING_TURNS);
    const { winner } = gameOutcome(playOut(opening, { south: player, north: player }, random))!;
    return scored.map((each) => ({
      ...each,
      points: winner ? Number(winner === each.position.toMove) : 0.5,
    }));
  });
}

export function mean<Item>(items: readonly Item[], value: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + value(item), 0) / items.length;
}

/** Cuts the chances from 0 to 1 into `count` equal bands, and leaves out the empty ones. */
export function bandsOf(
  forecasts: readonly Forecast[],
  chances: (forecast: Forecast) => number,
  count: number,
): Band[] {
  return Array.from({ length: count }, (_, band) =>
    forecasts.filter((each) => Math.floor(chances(each) * count) === band),
  )
    .filter((band) => band.length > 0)
    .map((band) => ({
      count: band.length,
      said: mean(band, chances),
      scored: mean(band, ({ points }) => points),
    }));
}

/** The mean gap between the forecast chances and the points actually taken. */
export function calibrationError(bands: readonly Band[]): number {
  return (
    mean(bands, ({ count, said, scored }) => count * Math.abs(said - scored)) /
    mean(bands, ({ count }) => count)
  );
}
