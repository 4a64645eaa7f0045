import { expect, it } from 'vitest';
import { pick, seededRandom, type Random } from '../../src/random.js';
import { leaving, reinstating, removing } from '../../src/tournaments/entries.js';
import { standingsCsv } from '../../src/tournaments/export.js';
import { drawPools, qualifierOrder } from '../../src/tournaments/formats/cup.js';
import { countedMatches, roundRobin } from '../../src/tournaments/formats/league.js';
import { DECIDERS, finalScores, isFinishedGame, opponentsIn } from '../../src/tournaments/match.js';
import { progressOf } from '../../src/tournaments/progress.js';
import { podiumOf } from '../../src/tournaments/ranking.js';
import { matchesOf, ruling, seenMatch } from '../../src/tournaments/results.js';
import { matchesAtOnce } from '../../src/tournaments/step.js';
import {
  FORMAT_IDS,
  MATCH_LENGTHS,
  withdrawalOf,
  type Tournament,
} from '../../src/tournaments/tournament.js';
import { field, gameOf, liveGames, ORGANISER, stepped, withOutcomes } from './histories.js';

const SIZES = Array.from({ length: 63 }, (_, index) => index + 2);
const spread = (values: number[]) => Math.max(...values) - Math.min(...values);

it('draws even pools, in which everyone meets once and sides are balanced', () => {
  for (const size of SIZES) {
    const pools = drawPools(size);
    if (size > 2) {
      expect(pools.flat().sort((one, other) => one - other)).toEqual([...Array(size).keys()]);
      expect(spread(pools.map((pool) => pool.length))).toBeLessThanOrEqual(1);
      expect(pools.every(({ length }) => length >= 3 && length <= 8)).toBe(true);
    }
    const players = [...Array(size).keys()];
    const pairs = roundRobin(players).flat();
    expect(pairs).toHaveLength((size * (size - 1)) / 2);
    expect(new Set(pairs.map((pair) => [...pair].sort().join())).size).toBe(pairs.length);
    const asSouth = players.map((player) => pairs.filter(([south]) => south === player).length);
    expect(asSouth.every((count) => Math.abs(2 * count - (size - 1)) <= 1)).toBe(true);
  }
  expect(drawPools(14)).toEqual([
    [0, 3, 4, 7, 8, 11, 12],
    [1, 2, 5, 6, 9, 10, 13],
  ]);
});

it('puts pool-mates in opposite halves of the bracket', () => {
  for (const pools of [1, 2, 4, 8]) {
    const order = qualifierOrder(pools);
    expect(new Set(order.map(({ pool, rank }) => `${pool} ${rank}`)).size).toBe(2 * pools);
    for (const half of [order.slice(0, pools), order.slice(pools)])
      expect(new Set(half.map(({ pool }) => pool)).size).toBe(pools);
  }
});

it('gives the byes to the top seeds, and nobody two', () => {
  for (const size of SIZES) {
    const { matches, bracket } = progressOf(field(size, { format: 'knockout' }));
    const byes = matches.filter(({ result }) => result).map(({ result }) => result!.winner!);
    expect(byes.sort((one, other) => one - other)).toEqual([...Array(2 ** bracket.length - size).keys()]);
  }
});

const OUTCOMES = ['south', 'south', 'north', 'north', 'draw'] as const;
const MISHAPS = ['south-absent', 'north-absent', 'called-off'] as const;

/** A withdrawal, a reinstatement, or a result set or cleared, unless it is refused. */
function afterIncident(history: Tournament, random: Random): Tournament {
  const userId = String(Math.floor(random() * history.entrants.length));
  const match = pick(matchesOf(progressOf(history), []), random);
  const score = pick(
    [null, [0, 0] as const, ...finalScores(history.terms.games, match.stage).slice(0, 3)],
    random,
  );
  const decisions = [
    leaving({ userId, managesServer: false }),
    removing(ORGANISER, userId),
    reinstating(ORGANISER, userId),
    ruling(ORGANISER, seenMatch(history, match), score),
    ruling(ORGANISER, seenMatch(history, match), score),
  ];
  const attempt = pick(decisions, random)(history);
  return attempt.ok ? attempt.value : history;
}

/** Ends some of the live games. */
function afterAWhile(before: Tournament, random: Random, trouble: number): Tournament {
  const played = withOutcomes(before, () =>
    random() < 0.1 ? null : pick(random() < trouble / 4 ? MISHAPS : OUTCOMES, random),
  );
  return random() > trouble ? played : afterIncident(played, random);
}

/** Plays all but a few of the pool matches at one go: a league can have two thousand. */
function nearEndOfPools(history: Tournament, random: Random): Tournament {
  const matches = progressOf(history).pools.flatMap((pool) => pool.matches);
  const played = matches.filter(() => random() > 8 / matches.length);
  return {
    ...history,
    games: played.map((match) => gameOf(match.id, ...opponentsIn(match)!, pick(OUTCOMES, random))),
  };
}

/** The podium, the table and the export tell one story, and every medallist has played. */
function expectOneRanking(history: Tournament) {
  const { pools, bracket, matches } = progressOf(history);
  const exported = standingsCsv(history, '?')
    .split('\r\n')
    .slice(1, -1)
    .map((line) => line.split(','));
  const ranks = new Map(
    exported.map(([rank, name]) => [Number(name!.slice('player'.length)) - 1, Number(rank)]),
  );
  expect(ranks.size).toBe(history.entrants.length);
  if (bracket.length === 0)
    expect(pools[0]!.table.filter(({ player }, place) => ranks.get(player) !== place + 1)).toEqual([]);
  const podium = podiumOf(history);
  expect(podium.filter(({ player, rank }) => ranks.get(player) !== rank)).toEqual([]);
  expect(podium.map(({ rank }) => rank).join('')).toMatch(/^(12?3?3?)?$/);
  const hasPlayed = (player: number) =>
    matches.some(
      (match) => match.players.includes(player) && (match.ruling || match.games.some(isFinishedGame)),
    );
  expect(podium.filter(({ player }) => !hasPlayed(player))).toEqual([]);
  const [first] = ranks.keys();
  if (history.incidents.length === 0 && hasPlayed(first!))
    expect(podium[0]).toEqual({ player: first, rank: 1 });
}

function expectNobodyInTwoPlaces(history: Tournament) {
  const live = liveGames(history);
  const seated = live.flatMap(({ players }) => [players.south, players.north]);
  const most = Math.max(0, ...seated.map((player) => seated.filter((each) => each === player).length));
  expect(most).toBeLessThanOrEqual(matchesAtOnce(history.terms));
  expect(new Set(live.map(({ matchId }) => matchId)).size).toBe(live.length);
}

function expectSoundEnd(history: Tournament) {
  const progress = progressOf(history);
  expect(history.phase).toBe('finished');
  expect(
    progress.matches.filter(({ pairing, begun }) => pairing === 'outdated' || (begun && pairing === 'none')),
  ).toEqual([]);
  const faulty = progress.matches.filter((match) => {
    const souths = match.games.filter(isFinishedGame).map(({ players }) => players.south);
    const longest = history.terms.games + (match.stage.kind === 'knockout' ? DECIDERS : 0);
    return (
      souths.length > longest || souths.some((south, index) => south !== opponentsIn(match)?.[index % 2])
    );
  });
  expect(faulty).toEqual([]);
  for (const pool of progress.pools) {
    const points = pool.table.map((row) => row.points);
    const scored = countedMatches(pool).filter(({ result }) => result?.how !== 'neither');
    expect(points.reduce((sum, each) => sum + each, 0)).toBe(scored.length);
    const stayed = pool.table.filter(({ hasLeft }) => !hasLeft).map((row) => row.points);
    expect(points.slice(0, stayed.length)).toEqual(stayed.sort((one, other) => other - one));
    expect(pool.table.reduce((sum, row) => sum + row.difference, 0)).toBe(0);
    if (history.terms.format !== 'swiss')
      expect(pool.table.every((row) => row.won + row.drawn + row.lost === pool.table.length - 1)).toBe(true);
  }
  for (const round of progress.bracket) {
    const players = round.flatMap((match) => match.players).filter((slot) => slot !== 'nobody');
    expect(new Set(players).size).toBe(players.length);
  }
  expectOneRanking(history);
}

it.each(FORMAT_IDS)('a %s of any size ends, with nobody in two places and points that add up', (format) => {
  // Trouble shows most in small fields, so they are played several times. The largest are sampled.
  const sizes = [
    ...SIZES.filter((size) => size < 20 || size % 11 === 9),
    ...Array.from({ length: 60 }, (_, index) => 3 + (index % 6)),
  ];
  for (const [seed, size] of sizes.entries()) {
    const random = seededRandom(seed);
    const large = size > 16;
    const games = large ? 1 : pick(MATCH_LENGTHS, random);
    const pace = pick(['30s', '1d'] as const, random);
    const trouble = pick([0, 0.1, 0.5, 0.9], random);
    const entered = field(size, { format, games, pace, rounds: format === 'swiss' ? 4 : null });
    let history = stepped(large ? nearEndOfPools(entered, random) : entered);
    while (liveGames(history).length > 0) {
      expectNobodyInTwoPlaces(history);
      const next = stepped(afterAWhile(history, random, trouble));
      const seated = next.games.slice(history.games.length).flatMap(({ players }) => Object.values(players));
      expect(seated.filter((player) => withdrawalOf(next, player))).toEqual([]);
      history = next;
    }
    expectSoundEnd(history);
  }
});
