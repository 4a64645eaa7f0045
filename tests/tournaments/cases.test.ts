import { describe, expect, it } from 'vitest';
import { MAX_RECORD_BYTES } from '../../src/rules/index.js';
import { joining, reinstating } from '../../src/tournaments/entries.js';
import { inFiles, matchesCsv, standingsCsv } from '../../src/tournaments/export.js';
import { withWithdrawal } from '../../src/tournaments/incidents.js';
import { opponentsIn } from '../../src/tournaments/match.js';
import { progressOf } from '../../src/tournaments/progress.js';
import { ruling, seenMatch } from '../../src/tournaments/results.js';
import { withdrawalOf, type History, type Tournament } from '../../src/tournaments/tournament.js';
import { writeScore } from '../../src/tournaments/typing/score.js';
import {
  accepted,
  field,
  higherSeedWins,
  liveGames,
  matchBetween,
  medals,
  ORGANISER,
  playedOut,
  rule,
  ruled,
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
    const struck = (history: Tournament) => progressOf(history).pools[0]!.struck;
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
    expect(progressOf(withWithdrawal(pool, 0, 'left')).bracket[0]![0]!.players).toEqual([1, 2]);
    expect(progressOf(withWithdrawal(stepped(pool), 0, 'left')).bracket[0]![0]).toMatchObject({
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
    const history = playedOut({ ...rest, entrants: entrants.with(0, { ...entrants[0]!, person: null }) });
    expect(history.incidents).toMatchObject([{ player: 0, cause: 'erased' }]);
    expect(history.games).toHaveLength(1);
  });

  it('by erasing their data takes no medal, even if that resigned their last games', () => {
    const { entrants, ...rest } = withResults(field(3, { pace: '1d' }), '1>0 2>0');
    const history = playedOut({ ...rest, entrants: entrants.with(0, { ...entrants[0]!, person: null }) });
    expect(history.incidents).toMatchObject([{ player: 0, cause: 'erased' }]);
    expect(medals(history).map(([, player]) => player)).toEqual([1, 2]);
  });

  it('while leading is ranked last, in the table as in the export', () => {
    const history = playedOut(withWithdrawal(withResults(field(4), '0>1 0>2 1=2 2=3 1=3'), 0, 'left'));
    expect(tableOf(history).map(([player, points]) => [player, points])).toEqual([
      [3, 2],
      [2, 1],
      [1, 1],
      [0, 2],
    ]);
    expect(medals(history)[0]).toEqual([1, 3]);
    expect(standingsCsv(history, '?')).toMatch(/\n1,player4,[^]*\n4,player1,.*withdrawn/);
  });

  it('before any move, as do all the others, leaves no medal to anyone', () => {
    let history = stepped(field(4, { format: 'knockout' }));
    for (const player of [3, 2, 1]) {
      // Leaving resigns their game.
      const games = history.games.map((game) =>
        game.outcome || game.players.north !== player ? game : { ...game, outcome: 'south' as const },
      );
      history = stepped({ ...withWithdrawal(history, player, 'left'), games });
    }
    expect([history.phase, medals(history)]).toEqual(['finished', []]);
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

  const awayFor = (days: number) => {
    let history = stepped(field(8, { pace: '1d' }));
    for (let day = 0; day < days; day++)
      history = stepped(
        withOutcomes(history, (game) => {
          if (game.players.south === 0) return 'south-absent';
          return game.players.north === 0 ? 'north-absent' : higherSeedWins(game);
        }),
      );
    return history;
  };

  it('for a day counts once, however many matches of a slow league it forfeits', () => {
    expect(awayFor(1).games.filter(({ outcome }) => outcome?.endsWith('absent'))).toHaveLength(3);
    expect(awayFor(1).incidents).toEqual([]);
    expect(awayFor(2).incidents).toMatchObject([{ player: 0, cause: 'absent' }]);
  });

  it('is forgiven by a reinstatement, and its forfeit by clearing it', () => {
    const back = stepped(accepted(reinstating(ORGANISER, '0')(awayFor(2))));
    expect(withdrawalOf(back, 0)).toBeUndefined();
    const forfeited = progressOf(back).matches.find(({ result }) => result?.how === 'no-show')!;
    const played = playedOut(ruled(back, opponentsIn(forfeited)!, null));
    expect(progressOf(played).pools[0]!.table.find(({ player }) => player === 0)).toMatchObject({
      won: 2,
      lost: 5,
    });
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
    expect(medals(playedOut(ruled(field(4, { format: 'knockout' }), [0, 3], [0, 0])))).toEqual([
      [1, 1],
      [2, 2],
    ]);
  });
});

describe('a ruling', () => {
  const builtOn = { refusal: { reason: 'tournament-built-on' } };

  it('corrects a result until someone moves in a match that depends on it', () => {
    const semis = withResults(field(4, { format: 'knockout' }), '0>3 1>2');
    expect(progressOf(ruled(semis, [3, 0], [1, 0])).bracket[1]![0]!.players).toEqual([3, 1]);
    const opened = stepped(semis);
    expect(opened.pairings.at(-1)).toEqual({ matchId: '1.1', players: [0, 1] });
    const corrected = stepped(ruled(opened, [3, 0], [1, 0]));
    expect(corrected.games.slice(2)).toMatchObject([
      { players: { south: 0, north: 1 }, outcome: 'stopped' },
      { players: { south: 3, north: 1 }, outcome: null },
    ]);
    const moved = { ...opened, games: opened.games.map((game) => ({ ...game, hasMoves: true })) };
    expect(rule(moved, [3, 0], [1, 0])).toMatchObject(builtOn);
  });

  it('cannot change who came out of a pool once they have played on, but can change the final', () => {
    const cup = playedOut(field(4, { format: 'cup' }));
    expect(rule(cup, [2, 1], [1, 0])).toMatchObject(builtOn);
    expect(medals(ruled(cup, [3, 2], [1, 0]))).toEqual([
      [1, 0],
      [2, 1],
      [3, 3],
    ]);
    const final = ruled(cup, [1, 0], [1, 0]);
    expect(medals(final)).toEqual([
      [1, 1],
      [2, 0],
      [3, 2],
    ]);
    expect(final.incidents).toMatchObject([{ effect: 'title' }]);
  });

  it('can be cleared, which leaves the match to be played, or to its games', () => {
    const cleared = ruled(ruled(field(2), [1, 0], [1, 0]), [0, 1], null);
    expect([cleared.phase, cleared.incidents[1], medals(cleared)]).toMatchObject([
      'playing',
      { effect: 'reopening' },
      [],
    ]);
    expect(medals(ruled(ruled(playedOut(field(2)), [1, 0], [1, 0]), [0, 1], null))[0]).toEqual([1, 0]);
    expect(rule(field(2), [0, 1], null)).toMatchObject({
      refusal: { reason: 'tournament-nothing-to-clear' },
    });
  });

  it('counts only for the match, the players and the result that its sender saw', () => {
    const semis = withResults(field(4, { format: 'knockout' }), '0>3 1>2');
    const setFinal = ruling(ORGANISER, seenMatch(semis, matchBetween(semis, 0, 1)), [1, 0]);
    expect(setFinal(ruled(semis, [3, 0], [1, 0]))).toMatchObject({
      refusal: { reason: 'tournament-no-match' },
    });
    expect(setFinal(ruled(semis, [1, 0], [1, 0]))).toMatchObject({
      refusal: { reason: 'tournament-result-changed' },
    });
  });

  it.each([
    ['league', 1, '1–0 ½–½ 0–1'],
    ['league', 3, '2–0 2½–½ 2–1 1½–1½ 1–2 0–2 ½–2½'],
    ['knockout', 1, '1–0 1½–½ 2–1 0–1 ½–1½ 1–2'],
  ] as const)('of a %s match, best of %i, is one of %s, or 0–0', (format, games, scores) => {
    const halves = Array.from({ length: 12 }, (_, half) => half / 2);
    const all = halves.flatMap((one) => halves.map((other) => [one, other] as const));
    const taken = all.filter((score) => rule(field(2, { format, games }), [0, 1], score).ok);
    expect(taken.map(writeScore).sort()).toEqual([...scores.split(' '), '0–0'].sort());
  });

  it.each([
    [[1.5, 1.5], { reason: 'tournament-needs-winner' }],
    [[3, 0], { reason: 'tournament-score-impossible', scores: '2–0, 2½–½, 2–1, 2½–1½, 3–2' }],
  ] as const)('of %j in a knock-out is refused: %j', (score, refusal) => {
    expect(rule(field(4, { format: 'knockout', games: 3 }), [0, 3], score)).toMatchObject({ refusal });
  });
});

it.each([
  ['cup', 64],
  ['swiss', 128],
] as const)('takes into a %s %i players, and no more', (format, most) => {
  const newcomer = { userId: 'new', language: 'en', name: 'New', username: 'new' };
  const join = (size: number) => joining(newcomer, 0)({ ...field(size, { format }), phase: 'entries' });
  expect(join(most - 1).ok).toBe(true);
  expect(join(most)).toMatchObject({ refusal: { reason: 'tournament-full', most } });
});

it('splits an export only when it would be too large to import', () => {
  const record = 'é'.repeat(MAX_RECORD_BYTES / 5);
  expect(inFiles([record, record, record]).map((file) => file.split('\n').length)).toEqual([2, 1]);
});

describe('the CSV', () => {
  it('lists the matches, with no North for a bye and no score for one that is unplayed', () => {
    const history = withResults(field(3, { format: 'knockout' }), '1=2 2>1');
    expect(matchesCsv(history, '?').split('\r\n')).toEqual([
      'round,table,south,north,score',
      '1,1,player2,player3,0.5-1.5',
      '1,,player1,,',
      '2,1,player1,player3,',
      '',
    ]);
  });

  it('says of nobody in a cancelled tournament that they are playing', () => {
    expect(standingsCsv({ ...stepped(field(2)), phase: 'cancelled' }, '?').match(/\w+(?=\r)/g)).toEqual([
      'status',
      'cancelled',
      'cancelled',
    ]);
  });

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
    const renamed = entrants.with(0, { ...entrants[0]!, person: { ...entrants[0]!.person!, username } });
    expect(standingsCsv({ ...rest, entrants: renamed }, '?')).toContain(`\r\n1,${cell},0,`);
  });
});
