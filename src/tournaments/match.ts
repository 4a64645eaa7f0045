import type { Stage } from '../games/game.js';
import type { MatchGame, Pair, Ruling, Seed } from './tournament.js';

/** A level knock-out match goes on until a game is won, for at most this many more. */
export const DECIDERS = 2;

/** A game that is called off is played again, but this many close the match on its score. */
const MOST_CALL_OFFS = 3;

/** A place in a match: a player, one who is not known yet, or nobody at all. */
export type Slot = Seed | 'unknown' | 'nobody';

export interface MatchResult {
  /** Null for a draw, or if `neither` came. */
  readonly winner: Seed | null;
  readonly how: 'played' | 'ruling' | 'higher-seed' | 'no-show' | 'withdrawal' | 'bye' | 'neither';
}

/** A match as its format lays it out. */
export interface Fixture {
  readonly id: string;
  readonly stage: Stage;
  /** From 1. A player has at most one match in a round. */
  readonly round: number;
  /** The first is South in the first game. */
  readonly players: Pair<Slot>;
}

export interface Match extends Fixture {
  readonly games: readonly MatchGame[];
  /** A game won counts 1 and a drawn one ½. A forfeit counts as the shortest win: 2–0 in a best of three. */
  readonly score: Pair<number>;
  readonly result: MatchResult | null;
  readonly ruling: Ruling | undefined;
  readonly begun: boolean;
  /** Whether it has a stored pairing, and whether the results before it would now give it other players. */
  readonly pairing: 'none' | 'stands' | 'outdated';
}

/** What has happened that bears on one match. */
export interface MatchFacts {
  readonly bestOf: number;
  readonly games: readonly MatchGame[];
  readonly ruling: Ruling | undefined;
  /** Those who forfeit it if it is undecided, in the order in which they left. */
  readonly withdrawn: readonly Seed[];
  readonly pairing: Match['pairing'];
}

type Standing = Pick<Match, 'score' | 'result'>;

export function isSeed(slot: Slot): slot is Seed {
  return typeof slot === 'number';
}

/** Undefined unless there are two, and both are known. */
export function opponentsIn({ players: [one, other] }: Fixture): Pair<Seed> | undefined {
  return isSeed(one) && isSeed(other) ? [one, other] : undefined;
}

export function areSamePlayers(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.every((player) => other.includes(player)) && other.every((player) => one.includes(player));
}

export function isPlayed({ result }: Match): boolean {
  return result?.how === 'played' || result?.how === 'ruling' || result?.how === 'higher-seed';
}

export function isFinishedGame({ outcome }: MatchGame): boolean {
  return outcome === 'south' || outcome === 'north' || outcome === 'draw';
}

export function liveGameOf({ games }: Match): MatchGame | undefined {
  return games.find(({ outcome }) => outcome === null);
}

/** A game that outlives its match could still change the result, so nothing builds on it until that stops. */
export function isOver(match: Match): boolean {
  return match.result !== null && !liveGameOf(match);
}

/** Whether a match stops at this score. */
export function isDecided([one, other]: Pair<number>, bestOf: number, stage: Stage): boolean {
  const left = bestOf - one - other;
  if (one !== other) return Math.abs(one - other) > left;
  return left + (stage.kind === 'knockout' ? DECIDERS : 0) <= 0;
}

/** Every score at which a match can stop, the first player's best first. */
export function finalScores(bestOf: number, stage: Stage): Pair<number>[] {
  const from = ([one, other]: Pair<number>): Pair<number>[] =>
    isDecided([one, other], bestOf, stage)
      ? [[one, other]]
      : [1, 0.5, 0].flatMap((won) => from([one + won, other + 1 - won]));
  const distinct = new Map(from([0, 0]).map((score) => [score.join(), score]));
  return [...distinct.values()]
    .filter(([one, other]) => one !== other || stage.kind !== 'knockout')
    .sort((one, other) => other[0] - other[1] - (one[0] - one[1]) || one[0] - other[0]);
}

function gamePoints(games: readonly MatchGame[], player: Seed): number {
  return games.reduce((points, { players, outcome }) => {
    if (outcome === 'draw') return points + 0.5;
    return points + Number((outcome === 'south' || outcome === 'north') && players[outcome] === player);
  }, 0);
}

function onScore(players: Pair<Seed>, score: Pair<number>, stage: Stage, how: MatchResult['how']): Standing {
  if (score[0] !== score[1]) return { score, result: { winner: players[score[0] > score[1] ? 0 : 1], how } };
  if (stage.kind !== 'knockout') return { score, result: { winner: null, how } };
  return { score, result: { winner: Math.min(...players), how: 'higher-seed' } };
}

function forfeited(players: Pair<Seed>, loser: Seed, bestOf: number, how: MatchResult['how']): Standing {
  const wins = Math.ceil(bestOf / 2);
  return loser === players[0]
    ? { score: [0, wins], result: { winner: players[1], how } }
    : { score: [wins, 0], result: { winner: players[0], how } };
}

function ruled(players: Pair<Seed>, ruling: Ruling, stage: Stage): Standing {
  const [one, other] = ruling.score;
  if (one + other === 0) return { score: [0, 0], result: { winner: null, how: 'neither' } };
  return onScore(players, ruling.players[0] === players[0] ? [one, other] : [other, one], stage, 'ruling');
}

function contested(players: Pair<Seed>, stage: Stage, facts: MatchFacts): Standing {
  const { bestOf, games, ruling, withdrawn } = facts;
  if (ruling) return ruled(players, ruling, stage);
  for (const {
    outcome,
    players: { south, north },
  } of games) {
    if (outcome === 'south-absent') return forfeited(players, south, bestOf, 'no-show');
    if (outcome === 'north-absent') return forfeited(players, north, bestOf, 'no-show');
  }
  const score = [gamePoints(games, players[0]), gamePoints(games, players[1])] as const;
  const callOffs = games.filter(({ outcome }) => outcome === 'called-off').length;
  if (isDecided(score, bestOf, stage) || callOffs >= MOST_CALL_OFFS)
    return onScore(players, score, stage, 'played');
  const leaver = withdrawn.find((player) => players.includes(player));
  return leaver === undefined ? { score, result: null } : forfeited(players, leaver, bestOf, 'withdrawal');
}

function uncontested({ players }: Fixture): Standing {
  if (players.includes('unknown')) return { score: [0, 0], result: null };
  const winner = players.find(isSeed) ?? null;
  return { score: [0, 0], result: { winner, how: winner === null ? 'neither' : 'bye' } };
}

export function matchOf(fixture: Fixture, facts: MatchFacts): Match {
  const { id, stage, round, players } = fixture;
  const { games, ruling, pairing } = facts;
  const opponents = opponentsIn(fixture);
  const { score, result } = opponents ? contested(opponents, stage, facts) : uncontested(fixture);
  const begun = games.length > 0 || ruling !== undefined;
  return { id, stage, round, players, games, score, result, ruling, begun, pairing };
}
