/** Games and matches between two ways of choosing a turn, for the benchmarks and the scripts. */
import type { Strength } from '../src/computer/index.js';
import { searchAtStrength, type Level } from '../src/computer/levels.js';
import { situationOf } from '../src/computer/situation.js';
import { pick, seededRandom, type Random } from '../src/random.js';
import {
  addTurn,
  currentPosition,
  gameOutcome,
  legalTurns,
  newGame,
  opponent,
  SIDES,
  startPosition,
  type BySide,
  type Game,
  type RulesetId,
  type Turn,
} from '../src/rules/index.js';

export type Player = (game: Game, random: Random) => Turn;

export interface Match {
  readonly rules: RulesetId;
  readonly games: number;
  readonly seed: number;
  readonly openingTurns?: number;
}

export interface MatchResult {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The first player's share of the points, from 0 to 1, and its 95% interval. */
  readonly share: number;
  readonly interval: readonly [number, number];
}

const OPENING_TURNS = 4;
const Z_95 = 1.96;

/** About what level 6 gets with fifty games waiting on one worker, so it is measured at its weakest. */
const CROWDED_NODES = 50_000;

export function playerOf(strength: Strength, mostNodes: number): Player {
  return (game, random) => {
    const seed = Math.floor(random() * 2 ** 31);
    return searchAtStrength(situationOf(game), strength, seed, (nodes) => nodes >= mostNodes).line[0]!;
  };
}

export function playerAt(level: Level): Player {
  return playerOf({ level }, CROWDED_NODES);
}

export function randomOpening(rules: RulesetId, random: Random, turns = OPENING_TURNS): Game {
  let game = newGame(startPosition(rules));
  while (game.turns.length < turns) {
    game = addTurn(game, pick(legalTurns(currentPosition(game)), random));
    if (gameOutcome(game)) game = newGame(startPosition(rules));
  }
  return game;
}

export function playOut(opening: Game, players: BySide<Player>, random: Random): Game {
  let game = opening;
  while (!gameOutcome(game)) {
    const position = currentPosition(game);
    const turns = legalTurns(position);
    game = addTurn(game, turns.length === 1 ? turns[0]! : players[position.toMove](game, random));
  }
  return game;
}

/** Wilson's interval, which unlike the usual one stays honest near 100%. */
function wilsonInterval(share: number, games: number): [number, number] {
  const prior = Z_95 ** 2 / games;
  const centre = (share + prior / 2) / (1 + prior);
  const margin = Math.sqrt(prior * (share * (1 - share) + prior / 4)) / (1 + prior);
  return [centre - margin, centre + margin];
}

/** Random openings, of four turns unless told otherwise, each played from both sides. */
export function playMatch(
  one: Player,
  other: Player,
  { rules, games, seed, openingTurns }: Match,
): MatchResult {
  const openings = seededRandom(seed);
  const random = seededRandom(~seed);
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (let pair = 0; pair < games / 2; pair++) {
    const opening = randomOpening(rules, openings, openingTurns);
    for (const side of SIDES) {
      const players = side === 'south' ? { south: one, north: other } : { south: other, north: one };
      const { winner } = gameOutcome(playOut(opening, players, random))!;
      tally[winner === side ? 'wins' : winner === opponent(side) ? 'losses' : 'draws']++;
    }
  }
  const played = tally.wins + tally.draws + tally.losses;
  const share = (tally.wins + tally.draws / 2) / played;
  return { ...tally, share, interval: wilsonInterval(share, played) };
}

export function describeMatch({ wins, draws, losses, share, interval: [low, high] }: MatchResult): string {
  const percent = (value: number): string => (100 * value).toFixed(1);
  return `${percent(share)}% (${percent(low)} to ${percent(high)}), +${wins} =${draws} -${losses}`;
}
