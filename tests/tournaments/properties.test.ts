import { expect, it } from 'vitest';
import { pick, seededRandom, type Random } from '../../src/random.js';
import { drawPools, qualifierOrder, roundRobin } from '../../src/tournaments/draw.js';
import { withRuling, withWithdrawal } from '../../src/tournaments/incidents.js';
import { DECIDERS, isFinishedGame, opponentsIn } from '../../src/tournaments/match.js';
import { countedMatches, progressOf } from '../../src/tournaments/progress.js';
import { podiumOf, rankingOf } from '../../src/tournaments/ranking.js';
import { matchesAtOnce } from '../../src/tournaments/step.js';
import { FORMATS, MATCH_LENGTHS, withdrawalOf, type History } from '../../src/tournaments/tournament.js';
import { field, liveGames, stepped, withOutcomes } from './histories.js';

const SIZES = Array.from({ length: 63 }, (_, index) => index + 2);
const spread = (values: number[]) => Math.max(...values) - Math.min(...values);

it('draws even pools, in which everyone meets once and sides are balanced', () => {
  for (const size of SIZES) {
    const pools = drawPools('cup', size);
    if (size > 2) {
      expect(pools.flat().sort((one, other) => one - other)).toEqual([...Array(size).keys()]);
      expect(spread(pools.map((pool) => pool.length))).toBeLessThanOrEqual(1);
      expect(pools.every(({ length }) => length >= 3 && length <= 8)).toBe(true);
    }
    const players = [...Array(size).keys()];
    const pairs = roundRobin(players);
    expect(pairs).toHaveLength((size * (size - 1)) / 2);
    expect(new Set(pairs.map((pair) => [...pair].sort().join())).size).toBe(pairs.length);
    const asSouth = players.map((player) => pairs.filter(([south]) => south === player).length);
    expect(asSouth.every((count) => Math.abs(2 * count - (size - 1)) <= 1)).toBe(true);
  }
  expect(drawPools('cup', 14)).toEqual([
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
    const { matches, rounds } = progressOf(field(size, { format: 'knockout' }));
    const byes = matches.filter(({ result }) => result).map(({ result }) => result!.winner!);
    expect(byes.sort((one, other) => one - other)).toEqual([...Array(2 ** rounds.length - size).keys()]);
  }
});

const OUTCOMES = ['south', 'south', 'north', 'north', 'draw'] as const;
const MISHAPS = ['south-absent', 'north-absent', 'called-off'] as const;

function afterIncident(history: History, random: Random): History {
  const player = Math.floor(random() * history.entrants.length);
  if (random() < 0.6)
    return withdrawalOf(history, player) ? history : withWithdrawal(history, player, 'left');
  const { south, north } = pick(history.games, random).players;
  const score = pick([[1, 0] as const, [0, 1] as const, [0, 0] as const], random);
  const ruled = withRuling(history, { players: [south, north], score, by: 'organiser' });
  return ruled.ok ? ruled.value : history;
}

/** Ends some of the live games, and stops those of a match that has been decided meanwhile. */
function afterAWhile(before: History, random: Random, trouble: number): History {
  const played = withOutcomes(before, () =>
    random() < 0.1 ? null : pick(random() < trouble / 4 ? MISHAPS : OUTCOMES, random),
  );
  if (random() > trouble) return played;
  const history = afterIncident(played, random);
  const decided = new Set(progressOf(history).matches.flatMap(({ id, result }) => (result ? [id] : [])));
  return withOutcomes(history, ({ matchId }) => (decided.has(matchId) ? 'stopped' : null));
}

/** Plays all but a few of the pool matches at one go: a league can have two thousand. */
function nearEndOfPools(history: History, random: Random): History {
  const matches = progressOf(history).pools.flatMap((pool) => pool.matches);
  const played = matches.filter(() => random() > 8 / matches.length);
  const games = played.map((match) => {
    const [south, north] = opponentsIn(match)!;
    return { id: match.id, matchId: match.id, players: { south, north }, outcome: pick(OUTCOMES, random) };
  });
  return { ...history, games };
}

function expectNobodyInTwoPlaces(history: History) {
  const live = liveGames(history);
  const seated = live.flatMap(({ players }) => [players.south, players.north]);
  const most = Math.max(0, ...seated.map((player) => seated.filter((each) => each === player).length));
  expect(most).toBeLessThanOrEqual(matchesAtOnce(history.terms));
  expect(new Set(live.map(({ matchId }) => matchId)).size).toBe(live.length);
}

function expectSoundEnd(history: History) {
  const progress = progressOf(history);
  expect(progress.finished).toBe(true);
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
    expect(points).toEqual([...points].sort((one, other) => other - one));
    expect(pool.table.reduce((sum, row) => sum + row.difference, 0)).toBe(0);
    expect(pool.table.every((row) => row.won + row.drawn + row.lost === pool.table.length - 1)).toBe(true);
  }
  for (const round of progress.rounds) {
    const players = round.flatMap((match) => match.players).filter((slot) => slot !== 'nobody');
    expect(new Set(players).size).toBe(players.length);
  }
  expect(new Set(rankingOf(history, progress).map(({ player }) => player)).size).toBe(
    history.entrants.length,
  );
  const podium = podiumOf(history, progress);
  expect(podium.filter(({ rank }) => rank === 1)).toHaveLength(Math.min(podium.length, 1));
  if (history.incidents.length === 0 && history.games.some(isFinishedGame)) expect(podium).not.toEqual([]);
}

it.each(FORMATS)('a %s of any size ends, with nobody in two places and points that add up', (format) => {
  for (const size of SIZES) {
    const random = seededRandom(size);
    const large = size > 16;
    const games = large ? 1 : pick(MATCH_LENGTHS, random);
    const pace = pick(['30s', '1d'] as const, random);
    const trouble = pick([0, 0.1, 0.5], random);
    const entered = field(size, { format, games, pace });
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
