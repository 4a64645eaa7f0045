import { describe, expect, it } from 'vitest';
import { MAX_RECORD_BYTES } from '../../src/rules/index.js';
import { joining } from '../../src/tournaments/decisions.js';
import { inFiles, standingsCsv } from '../../src/tournaments/export.js';
import { withRuling, withWithdrawal } from '../../src/tournaments/incidents.js';
import { progressOf } from '../../src/tournaments/progress.js';
import { podiumOf } from '../../src/tournaments/ranking.js';
import type { History, Pair, Tournament } from '../../src/tournaments/tournament.js';
import {
  field,
  higherSeedWins,
  liveGames,
  matchBetween,
  playedOut,
  stepped,
  withGames,
  withOutcomes,
  withResults,
} from './histories.js';

const tableOf = (history: History) =>
  progressOf(history).pools[0]!.table.map(({ player, points, decidedBy }) => [
    player,
    points,
    decidedBy.join(),
  ]);
const medals = (history: History) =>
  podiumOf(history, progressOf(history)).map(({ player, rank }) => [rank, player]);
const rule = (history: History, players: Pair<number>, score: Pair<number>) =>
  withRuling(history, { players, score, by: 'organiser' });

function ruled(history: History, players: Pair<number>, score: Pair<number>) {
  const result = rule(history, players, score);
  if (!result.ok) throw new Error(result.refusal.reason);
  return result.value;
}

describe('a match', () => {
  it.each([
    ['league', 3, '0>1 0>1', 0, 'played'],
    ['league', 3, '1>0 0=1', undefined, undefined],
    ['league', 3, '1>0 0=1 0>1', null, 'played'],
    ['league', 5, '1>0 1>0 0=1 0=1', 1, 'played'],
    ['knockout', 1, '0=1 0=1', undefined, undefined],
    ['knockout', 1, '0=1 1>0', 1, 'played'],
    ['knockout', 1, '0=1 0=1 0=1', 0, 'higher-seed'],
  ] as const)('of a %s, best of %i, after %s is won by %s', (format, games, results, winner, how) => {
    const { result } = matchBetween(withResults(field(2, { format, games }), results), 0, 1);
    expect([result?.winner, result?.how]).toEqual([winner, how]);
  });

  it('is forfeited whole by a first turn not played, even by its leader', () => {
    const match = matchBetween(withGames(field(2, { games: 3 }), 0, 1, 'south', 'south-absent'), 0, 1);
    expect(match).toMatchObject({ score: [0, 2], result: { winner: 1, how: 'no-show' } });
  });

  it('replays a game that is called off with the same sides, but not for ever', () => {
    const history = playedOut(field(2, { format: 'knockout' }), () => 'called-off');
    expect(history.games.map(({ players }) => players.south)).toEqual([0, 0, 0]);
    expect(progressOf(history).finished).toBe(true);
    expect(medals(history)).toEqual([]);
  });

  it('starts as soon as both players are free, whatever the rest of the round is doing', () => {
    const begun = stepped(field(8, { format: 'knockout' }));
    const history = stepped(
      withOutcomes(begun, (game) => (/^4\.[12]/.test(game.matchId) ? higherSeedWins(game) : null)),
    );
    expect(liveGames(history).map(({ matchId }) => matchId)).toEqual(['4.3', '4.4', '2.1']);
  });

  it('runs beside two others at a slow pace, if there are threads', () => {
    expect(liveGames(stepped(field(6, { pace: '1d' })))).toHaveLength(9);
    expect(liveGames(stepped(field(6, { pace: '1d', threads: false })))).toHaveLength(3);
    expect(liveGames(stepped(field(6, { pace: '10m' })))).toHaveLength(3);
  });
});

describe('a tie', () => {
  it('goes first to the winner of the match between the two', () => {
    expect(tableOf(withResults(field(4), '0>1 0>2 3>0 1>2 1>3 2>3'))).toEqual([
      [0, 2, 'headToHead'],
      [1, 2, 'headToHead'],
      [2, 1, 'headToHead'],
      [3, 1, 'headToHead'],
    ]);
  });

  it('of three who beat each other goes by games won less lost', () => {
    expect(tableOf(withResults(field(3, { games: 3 }), '0>1 0>1 1>2 2>1 1>2 2>0 0>2 2>0'))).toEqual([
      [0, 1, 'difference'],
      [2, 1, 'difference'],
      [1, 1, 'difference'],
    ]);
  });

  it('then by whom they beat', () => {
    expect(tableOf(withResults(field(4), '0=1 0>2 3>0 2>1 1>3 2>3'))).toEqual([
      [2, 2, ''],
      [0, 1.5, 'sonnebornBerger'],
      [1, 1.5, 'sonnebornBerger'],
      [3, 1, ''],
    ]);
  });

  it('names both tie-breaks for a player whom two have placed', () => {
    expect(tableOf(withResults(field(4), '0>1 1>3 2>3'))).toEqual([
      [0, 1, 'headToHead'],
      [2, 1, 'headToHead,difference'],
      [1, 1, 'difference'],
      [3, 0, ''],
    ]);
  });

  it('and last by lot', () => {
    expect(tableOf(withResults(field(3), '0>1 1>2 2>0'))).toEqual([2, 1, 0].map((seed) => [seed, 1, 'lot']));
  });
});

describe('a player who leaves', () => {
  it('having played under half of a pool is struck from its table', () => {
    const history = withWithdrawal(withResults(field(5), '0>4'), 4, 'left');
    expect(tableOf(history).map(([player, points]) => [player, points])).toEqual(
      [3, 2, 1, 0].map((seed) => [seed, 0]),
    );
  });

  it('has not played the match that their leaving resigns, unless a result is set for it', () => {
    const left = withWithdrawal(withGames(field(3), 0, 1, null), 0, 'left');
    const resigned = withOutcomes(left, () => 'north');
    const struck = (history: History) => progressOf(history).pools[0]!.struck;
    expect([left, resigned, ruled(resigned, [0, 1], [0, 1])].map(struck)).toEqual([[0], [0], []]);
  });

  it('having played half forfeits the rest, and takes no medal', () => {
    const history = playedOut(withWithdrawal(withResults(field(5), '4>0 4>1'), 4, 'left'));
    const points = Object.fromEntries(tableOf(history));
    expect(points).toEqual({ 0: 3, 1: 2, 2: 2, 3: 1, 4: 2 });
    expect(medals(history).map(([, player]) => player)).not.toContain(4);
  });

  it('gives their place in the knock-out to the next of their pool, until it has begun', () => {
    const pool = withResults(field(3, { format: 'cup' }), '0>1 0>2 1>2');
    expect(progressOf(withWithdrawal(pool, 0, 'left')).rounds[0]![0]!.players).toEqual([1, 2]);
    expect(progressOf(withWithdrawal(stepped(pool), 0, 'left')).rounds[0]![0]).toMatchObject({
      players: [0, 1],
      result: { winner: 1, how: 'withdrawal' },
    });
  });

  it('before the final keeps second place, unless they were removed', () => {
    const semis = withResults(field(4, { format: 'knockout' }), '0>3 1>2');
    expect(medals(withWithdrawal(semis, 0, 'left')).map(([, player]) => player)).toEqual([1, 0, 2, 3]);
    expect(medals(withWithdrawal(semis, 0, 'manager')).map(([, player]) => player)).toEqual([1, 2, 3]);
  });

  it('by erasing their data is withdrawn at the next step', () => {
    const { entrants, ...rest } = field(3);
    const history = playedOut({ ...rest, entrants: entrants.with(0, { person: null, lot: 0 }) });
    expect(history.incidents).toMatchObject([{ player: 0, cause: 'erased' }]);
    expect(history.games).toHaveLength(1);
  });
});

describe('absence', () => {
  it('from two matches withdraws a player', () => {
    const history = playedOut(field(6), (game) => {
      if (game.players.south === 0) return 'south-absent';
      return game.players.north === 0 ? 'north-absent' : higherSeedWins(game);
    });
    expect(history.incidents).toMatchObject([{ player: 0, cause: 'absent' }]);
    expect(history.games.filter(({ outcome }) => outcome?.endsWith('absent'))).toHaveLength(2);
    expect(medals(history)).toEqual([1, 2, 3].map((seed) => [seed, seed]));
  });

  it.each(['cup', 'knockout', 'league'] as const)('of everyone ends a %s with no champion', (format) => {
    const absent = playedOut(field(7, { format }), () => 'south-absent');
    const gone = [0, 1, 2].reduce(
      (history, player) => withWithdrawal(history, player, 'left'),
      withResults(field(3, { format }), '1>2'),
    );
    for (const history of [absent, gone]) {
      expect(progressOf(history).finished).toBe(true);
      expect(medals(history)).toEqual([]);
    }
  });

  it('of both, ruled as 0–0, gives no point and sends nobody through', () => {
    expect(tableOf(ruled(field(2), [0, 1], [0, 0])).map(([, points]) => points)).toEqual([0, 0]);
    expect(medals(playedOut(ruled(field(4, { format: 'knockout' }), [0, 3], [0, 0])))[0]).toEqual([1, 1]);
  });
});

describe('a ruling', () => {
  it('corrects a result until a match that depends on it has begun', () => {
    const semis = withResults(field(4, { format: 'knockout' }), '0>3 1>2');
    expect(progressOf(ruled(semis, [3, 0], [1, 0])).rounds[1]![0]!.players).toEqual([3, 1]);
    expect(rule(stepped(semis), [3, 0], [1, 0])).toMatchObject({
      refusal: { reason: 'tournament-built-on' },
    });
  });

  it('cannot change a pool once its knock-out has begun, but can change the final', () => {
    const cup = playedOut(field(4, { format: 'cup' }));
    expect(rule(cup, [3, 2], [1, 0])).toMatchObject({ refusal: { reason: 'tournament-built-on' } });
    expect(medals(ruled(cup, [1, 0], [1, 0]))).toEqual([
      [1, 1],
      [2, 0],
      [3, 2],
    ]);
  });

  it.each([
    [[0, 1], [2, 0], 'tournament-no-match'],
    [[0, 0], [2, 0], 'tournament-no-match'],
    [[0, 3], [1.5, 1.5], 'tournament-needs-winner'],
    [[0, 3], [4, 0], 'tournament-score-impossible'],
    [[0, 3], [1.5, 1], 'tournament-score-impossible'],
  ] as const)('for %j of %j is refused: %s', (players, score, reason) => {
    expect(rule(field(4, { format: 'knockout', games: 3 }), players, score)).toMatchObject({
      refusal: { reason },
    });
  });
});

it('takes 64 players, and no more', () => {
  const newcomer = { userId: 'new', language: 'en', name: 'New', username: 'new' };
  const join = (size: number) => joining(newcomer, 0)({ ...field(size), phase: 'entries' } as Tournament);
  expect(join(63).ok).toBe(true);
  expect(join(64)).toMatchObject({ refusal: { reason: 'tournament-full', most: 64 } });
});

it('splits an export only when it would be too large to import', () => {
  const record = 'é'.repeat(MAX_RECORD_BYTES / 5);
  expect(inFiles([record, record, record]).map((file) => file.split('\n').length)).toEqual([2, 1]);
});

describe('the CSV', () => {
  it('ranks everyone, with the last game counted', () => {
    expect(standingsCsv(playedOut(field(4, { format: 'knockout' })), '?').split('\r\n')).toEqual([
      'rank,player,points,won,drawn,lost,game_difference,seed,pool,pool_rank,tie_break,status',
      '1,player1,2,2,0,0,2,1,,,,finished',
      '2,player2,1,1,0,1,0,2,,,,finished',
      '3,player3,0,0,0,1,-1,3,,,,finished',
      '3,player4,0,0,0,1,-1,4,,,,finished',
      '',
    ]);
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['\t@SUM(A1)', "' @SUM(A1)"],
    ['-2', "'-2"],
    ['a;+1', `"a;'+1"`],
    ['a,"b"\n', '"a,""b"" "'],
  ])('keeps the name %j from becoming a formula or a second cell', (username, cell) => {
    const { entrants, ...rest } = field(2, { format: 'knockout' });
    const renamed = entrants.with(0, { lot: 0, person: { ...entrants[0]!.person!, username } });
    expect(standingsCsv({ ...rest, entrants: renamed }, '?')).toContain(`\r\n1,${cell},0,`);
  });
});
