import { expect, it } from 'vitest';
import { closingLines } from '../../commands/tournaments/announcements.js';
import { translator } from '../../src/language/translate.js';
import { pick, seededRandom } from '../../src/random.js';
import type { Side } from '../../src/rules/index.js';
import { joining, reinstating, resting } from '../../src/tournaments/entries.js';
import { pairSwiss, type Contender } from '../../src/tournaments/formats/swiss-pairing.js';
import { SWISS } from '../../src/tournaments/formats/swiss.js';
import { withWithdrawal } from '../../src/tournaments/incidents.js';
import { isSeed } from '../../src/tournaments/match.js';
import { progressOf } from '../../src/tournaments/progress.js';
import { callNextRound, pairNextRound } from '../../src/tournaments/rounds.js';
import { talliesOf } from '../../src/tournaments/table.js';
import type { History, Terms, Tournament } from '../../src/tournaments/tournament.js';
import {
  accepted,
  field,
  higherSeedWins,
  ORGANISER,
  playedOut,
  ruled,
  stepped,
  withOutcomes,
  withResults,
} from './histories.js';

const swiss = (size: number, rounds: number, terms: Partial<Terms> = {}) =>
  field(size, { format: 'swiss', rounds, ...terms });
const pairsOf = (history: History, round = history.round) =>
  progressOf(history)
    .matches.filter((match) => match.round === round)
    .map(({ players }) => players);
const balanceOf = ({ sides }: Contender) =>
  sides.filter((side) => side === 'south').length * 2 - sides.length;

/** What a pairing is judged by, the most important first: the bye's points, the gaps, and the clashes of sides. */
function costsOf(pairs: (readonly [Contender, Contender | undefined])[]) {
  const sum = (cost: (one: Contender, other: Contender) => number) =>
    pairs.reduce((total, [one, other]) => total + (other ? cost(one, other) : 0), 0);
  return [
    pairs.find(([, other]) => !other)?.[0].points ?? 0,
    sum((one, other) => (one.points - other.points) ** 2),
    sum((one, other) => Math.max(0, balanceOf(one) * balanceOf(other))),
  ];
}

function everyPairing([first, ...rest]: Contender[], hasBye: boolean): Parameters<typeof costsOf>[0][] {
  if (!first) return [[]];
  const mates = [
    ...rest.filter(({ player }) => !first.met.includes(player)),
    ...(hasBye && !first.hadBye ? [undefined] : []),
  ];
  return mates.flatMap((mate) =>
    everyPairing(
      rest.filter((each) => each !== mate),
      hasBye && mate !== undefined,
    ).map((pairs) => [[first, mate] as const, ...pairs]),
  );
}

it('pairs a small field as well as trying every pairing does, and gives up only when there is none', () => {
  let deadEnds = 0;
  for (let seed = 0; seed < 96; seed++) {
    const random = seededRandom(seed);
    const size = 2 + (seed % 8);
    const players = Array.from({ length: size }, (_, player) => ({
      player,
      points: 0,
      met: [] as number[],
      sides: [] as Side[],
      hadBye: false,
    }));
    for (let round = 1; ; round++) {
      const all = everyPairing(players, size % 2 === 1).map(costsOf);
      const pairs = pairSwiss(players).map(
        ([south, north]) => [players[south]!, players[north ?? -1]] as const,
      );
      expect(pairs.length).toBe(all.length === 0 ? 0 : Math.ceil(size / 2));
      if (all.length === 0) {
        deadEnds += Number(round < size);
        break;
      }
      const [best] = all.sort(
        (one, other) => one[0]! - other[0]! || one[1]! - other[1]! || one[2]! - other[2]!,
      );
      expect(costsOf(pairs)).toEqual(best);
      for (const [south, north] of pairs) {
        expect(north ? south.met.includes(north.player) : south.hadBye).toBe(false);
        const won = north ? pick([0, 0, 0.5, 1, 1], random) : 1;
        south.points += won;
        south.hadBye ||= !north;
        if (!north) continue;
        expect(balanceOf(south)).toBeLessThanOrEqual(balanceOf(north));
        north.points += 1 - won;
        south.met.push(north.player);
        south.sides.push('south');
        north.met.push(south.player);
        north.sides.push('north');
      }
    }
  }
  expect(deadEnds).toBeGreaterThan(0);
});

it.each([
  [25, 5],
  [64, 6],
  [127, 7],
])('pairs %i for %i rounds: no rematch, close scores, even sides and one bye each', (size, rounds) => {
  expect(SWISS.pairing!.usualRounds(size)).toBe(rounds);
  const random = seededRandom(size);
  let history = stepped(swiss(size, rounds));
  const [met, balances] = [new Set<string>(), Array<number>(size).fill(0)];
  for (let round = 1; round <= rounds; round++) {
    const before = progressOf(history).matches.filter((match) => match.round < round);
    const points = talliesOf(history, before).map((tally) => tally.points);
    expect(new Set(pairsOf(history).flat().filter(isSeed)).size).toBe(size);
    for (const [south, north] of pairsOf(history) as [number, number | 'nobody'][]) {
      expect(met.has([south, north].sort().join())).toBe(false);
      met.add([south, north].sort().join());
      const hasNoBye = (player: number) => player === south || !met.has(`${player},nobody`);
      if (north === 'nobody')
        expect(points[south]).toBe(Math.min(...points.filter((_, player) => hasNoBye(player))));
      else {
        expect(Math.abs(points[south]! - points[north]!)).toBeLessThanOrEqual(1);
        balances[south]!++;
        balances[north]!--;
      }
    }
    history = stepped(
      withOutcomes(history, () => pick(['south', 'north', 'south', 'north', 'draw'], random)),
    );
  }
  expect(Math.max(...balances.map(Math.abs))).toBeLessThanOrEqual(2);
  expect(history.phase).toBe('finished');
});

it('opens with the upper half against the lower, on a thread of its own for a large field', async () => {
  expect(pairsOf(stepped(swiss(7, 3)))).toEqual([
    [0, 3],
    [4, 1],
    [2, 5],
    [6, 'nobody'],
  ]);
  const large = swiss(40, 3);
  expect((await callNextRound(large)).pairings).toEqual(pairNextRound(large));
});

it('parts those level on points by Buchholz, then by Sonneborn-Berger', () => {
  const results = ['0>3 1>4 2>5', '0=1 2>3 4>5', '0>2 1>5 3=4'];
  const pairings = results.flatMap((round, index) =>
    round.split(' ').map((result, table) => ({
      matchId: `R${index + 1}.${table + 1}`,
      players: result.split(/[>=]/).map(Number) as [number, number],
    })),
  );
  const table = (history: Tournament) =>
    progressOf(history).pools[0]!.table.map((row) => [
      row.player,
      row.points,
      row.buchholz,
      row.decidedBy.join(),
    ]);
  expect(table(withResults({ ...swiss(6, 3), round: 3, pairings }, results.join(' '))).slice(0, 2)).toEqual([
    [0, 2.5, 5, 'buchholz'],
    [1, 2.5, 4, 'buchholz'],
  ]);

  // Among four who have all met, equal points mean equal Buchholz.
  const opened = ruled(ruled(stepped(swiss(4, 3, { boards: 'wood' })), [0, 2], [1, 0]), [1, 3], [1, 0]);
  const rest = [
    { matchId: 'R2.1', players: [0, 1] },
    { matchId: 'R2.2', players: [2, 3] },
    { matchId: 'R3.1', players: [0, 3] },
    { matchId: 'R3.2', players: [1, 2] },
  ] as const;
  const four = withResults(
    { ...opened, round: 3, pairings: [...opened.pairings, ...rest] },
    '0=1 2>3 3>0 2>1',
  );
  expect(table(four).slice(1, 3)).toEqual([
    [0, 1.5, 4.5, 'sonnebornBerger'],
    [1, 1.5, 4.5, 'sonnebornBerger'],
  ]);
});

it('lets people join late or sit a round out, for no points', () => {
  const late = { userId: 'late', language: 'en', name: 'Late', username: 'late' };
  const joined = accepted(joining(late, 0)(stepped(swiss(4, 3))));
  const second = stepped(withOutcomes(accepted(resting(ORGANISER, '0', 2, true)(joined)), higherSeedWins));
  expect(pairsOf(second).flat().sort()).toEqual([1, 2, 3, 4]);
  expect(resting(ORGANISER, '1', 2, true)(second)).toMatchObject({
    refusal: { reason: 'tournament-round-called' },
  });
  const third = stepped(withOutcomes(second, higherSeedWins));
  const tallies = talliesOf(
    third,
    progressOf(third).matches.filter(({ round }) => round < 3),
  );
  expect([tallies[0], tallies[4]]).toMatchObject([
    { points: 1, lost: 0 },
    { points: 0, lost: 1 },
  ]);
  expect(pairsOf(third).flat()).toContain(0);
  expect(joining({ ...late, userId: 'later' }, 0)(third)).toMatchObject({
    refusal: { reason: 'tournament-started' },
  });
});

it('keeps its pairings when an earlier result is corrected, and a forfeit when its player comes back', () => {
  const second = stepped(
    withOutcomes(stepped(withWithdrawal(stepped(swiss(6, 3)), 5, 'left')), higherSeedWins),
  );
  const after = stepped(accepted(reinstating(ORGANISER, '5')(ruled(second, [3, 0], [1, 0]))));
  expect([after.pairings, after.games]).toEqual([second.pairings, second.games]);
  expect(pairsOf(stepped(withOutcomes(after, higherSeedWins))).flat()).toContain(5);
});

it('ends early, with its medals, when no pairing is left', () => {
  const history = playedOut(swiss(4, 5));
  expect(history).toMatchObject({
    round: 3,
    phase: 'finished',
    incidents: [{ kind: 'stop', cause: 'no-pairing' }],
  });
  expect(closingLines(history, translator('en'))).toEqual([
    expect.stringContaining('ended early, after round 3'),
    expect.stringContaining('Player 1 wins'),
  ]);
});
