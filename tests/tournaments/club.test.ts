import { describe, expect, it } from 'vitest';
import { accept } from '../../src/rules/index.js';
import { advancing } from '../../src/tournaments/decisions.js';
import { guestKey, readGuests } from '../../src/tournaments/guest-names.js';
import { opponentsIn } from '../../src/tournaments/match.js';
import { progressOf } from '../../src/tournaments/progress.js';
import { ruling, seenMatch } from '../../src/tournaments/results.js';
import { matchesAwaited, roundOf } from '../../src/tournaments/rounds.js';
import { seasonTableOf } from '../../src/tournaments/season.js';
import { sameTimeAfter } from '../../src/tournaments/series.js';
import type { Pair, Tournament } from '../../src/tournaments/tournament.js';
import {
  accepted,
  field,
  matchBetween,
  medals,
  ORGANISER,
  rule,
  ruled,
  stepped,
  withResults,
} from './histories.js';

describe('on wood', () => {
  const withRoundPlayed = (history: Tournament) =>
    matchesAwaited(history, progressOf(history)).reduce((sofar, match) => {
      const [one, other] = opponentsIn(match)!;
      return ruled(sofar, [Math.min(one, other), Math.max(one, other)], [1, 0]);
    }, history);
  const next = (history: Tournament) => advancing(ORGANISER, history.round)(history);

  it.each([
    ['cup', 11, 7],
    ['knockout', 11, 4],
    ['league', 5, 5],
    ['swiss', 11, 4],
  ] as const)(
    'a %s of %i takes %i rounds, opens no game, and ends only when told to',
    async (format, size, rounds) => {
      let history = stepped(
        field(size, { format, boards: 'wood', rounds: format === 'swiss' ? rounds : null }),
      );
      for (let round = 1; round <= rounds; round++) {
        const seated = roundOf(progressOf(history), round).tables.flatMap(({ players }) => players);
        expect([history.round, new Set(seated).size]).toEqual([round, seated.length]);
        expect(await next(history)).toMatchObject({
          refusal: { reason: 'tournament-results-missing', round },
        });
        history = stepped(withRoundPlayed(history));
        expect([history.round, history.phase]).toEqual([round, 'playing']);
        history = stepped(accepted(await next(history)));
      }
      expect([history.phase, history.games, medals(history)[0]]).toEqual(['finished', [], [1, 0]]);
      const total = (key: 'won' | 'lost') => history.entrants.reduce((sum, { wood }) => sum + wood[key], 0);
      expect([total('won'), total('lost')]).toEqual([history.incidents.length, history.incidents.length]);
    },
  );

  it('a corrected semi-final changes who sits at the final, until that has a result', async () => {
    const final = accepted(
      await next(withRoundPlayed(stepped(field(4, { format: 'knockout', boards: 'wood' })))),
    );
    const corrected = ruled(ruled(final, [0, 3], null), [3, 0], [1, 0]);
    expect([corrected.round, corrected.pairings.at(-1)]).toEqual([2, { matchId: '1.1', players: [3, 1] }]);
    expect(rule(withRoundPlayed(corrected), [0, 3], [1, 0])).toMatchObject({
      refusal: { reason: 'tournament-built-on' },
    });
  });

  it('a player gives only their own result, and cannot undo the organiser’s or a past round’s', async () => {
    const give = (history: Tournament, userId: string, score: Pair<number> | null) =>
      ruling(
        { userId, managesServer: false },
        seenMatch(history, matchBetween(history, 0, 3)),
        score,
      )(history);
    const first = stepped(field(4, { boards: 'wood' }));
    const given = accepted(give(first, '3', [1, 0]));
    expect(give(given, '0', null).ok).toBe(true);
    const refused = [
      give(first, '1', [1, 0]),
      give(ruled(first, [0, 3], [1, 0]), '3', null),
      give(accepted(await next(withRoundPlayed(given))), '3', null),
      give(stepped(field(4)), '3', [1, 0]),
    ];
    expect(
      refused.map((attempt) => !attempt.ok && attempt.refusal.reason.slice('tournament-'.length)),
    ).toEqual(['not-your-match', 'result-stands', 'result-stands', 'officials-only']);
  });
});

describe('a list of guests', () => {
  it.each([
    'Ali, Saïd M., Anli-Oussen',
    ' Ali ;Saïd  M.;Anli-Oussen; ',
    'Ali, Saïd M. et Anli-Oussen.',
    '\ufeffAli\r\n\r\nSaïd\u00a0M.\r\nAnli-Oussen\r\n',
    '1. Ali\n2) Saïd M.\n3 - Anli-Oussen',
    '1. Ali 2. Saïd M. 3. Anli-Oussen',
    '- Ali - Saïd M. - Anli-Oussen',
    '• Ali ✅\n• Sai\u0308d M.\n• Anli-Oussen',
    '1\tAli\t\n2\tSaïd\tM.\n3\tAnli-Oussen\t',
    'Ali\tSaïd M.\tAnli-Oussen',
    'Présents ce soir :\n1️⃣ Ali\n2️⃣ Saïd M.\n3️⃣ Anli-Oussen',
    'Prénom\tNom\nAli\t\nSaïd\tM.\nAnli-Oussen\t',
    '1-Ali 2-Saïd M. + Anli-Oussen',
    'Ali, Saïd M.,\nAnli-Oussen',
    '"Ali","Saïd M.",« Anli-Oussen »',
  ])('is read from %j', (text) => {
    expect(readGuests(text)).toEqual(accept(['Ali', 'Saïd M.', 'Anli-Oussen']));
  });

  it.each([
    [' , ,', 'guest-name-unreadable'],
    ['Ali Abdallah Saïd Mmadi Fatima Soilihi Nadia', 'guest-name-unreadable'],
    ['Ali 06 12 34 56 78\nSaïd', 'guest-name-unreadable'],
    ['Ali\tali@example.org\nSaïd\t', 'guest-name-unreadable'],
    ['Présents : Ali, Saïd', 'guest-name-unreadable'],
    ['ALI;Mohamed\nSOILIHI;Fatima', 'guest-list-ambiguous'],
    ['Ali, <@123456789012345678>', 'guest-is-member'],
  ])('such as %j is refused whole', (text, reason) => {
    expect(readGuests(text)).toMatchObject({ refusal: { reason } });
  });

  it('knows a name however it is accented or hyphenated, but not an initial for an ending', () => {
    expect(guestKey('Saïd-Ali M’madi')).toBe(guestKey('SAID ALI MMADI'));
    expect(guestKey('Saïd A.')).not.toBe(guestKey('Saïda'));
  });
});

it.each([
  ['2027-03-19T20:00+01:00', '2027-03-26T23:00+01:00', '2027-04-02T20:00+02:00'],
  ['2027-03-19T20:00+01:00', '2027-10-29T20:00+02:00', '2027-11-05T20:00+01:00'],
  // There is no 02:30 on 28 March, and the week after must not keep the hour that stood in for it.
  ['2027-03-21T02:30+01:00', '2027-03-28T04:00+02:00', '2027-04-04T02:30+02:00'],
])('puts a series from %s, after %s, at %s in Paris', (...times) => {
  const [from, after, next] = times.map(Date.parse);
  expect(sameTimeAfter(from!, after!, 'Europe/Paris')).toBe(next);
});

it('counts a player’s best ten evenings for a season, and shares a rank only between equals', () => {
  const evening = (results: string) => stepped(withResults(field(3), results));
  const [first, second] = [evening('0>1 0>2 1>2'), evening('1>0 1>2 2>0')];
  const rows = (...evenings: Tournament[]) =>
    seasonTableOf(evenings).map(({ rank, entrant, points }) => [rank, entrant.lot, points]);
  expect(rows(...Array(8).fill(first), ...Array(4).fill(second))).toEqual([
    [1, 0, 16],
    [2, 1, 14],
    [3, 2, 4],
  ]);
  expect(rows(first, evening('1>0 1>2 0>2')).map(([rank]) => rank)).toEqual([1, 1, 3]);
});
