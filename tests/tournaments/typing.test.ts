import fc from 'fast-check';
import { expect, it } from 'vitest';
import { translator } from '../../src/language/translate.js';
import {
  DEFAULT_TIME_ZONE,
  momentInWords,
  readTimeZone,
  ZONES_BY_NAME,
} from '../../src/servers/time-zones.js';
import { readScore, writeScore } from '../../src/tournaments/typing/score.js';
import { readStartTime } from '../../src/tournaments/typing/start-time.js';

/** A Wednesday, at 10:00 in Moroni. */
const NOW = Date.parse('2027-02-10T10:00+03:00');

const read = (text: string, now = NOW, zone = DEFAULT_TIME_ZONE) => readStartTime(text, now, zone);

/** Each reading as `MM-DDThh:mm` in the Comoros. */
function readings(text: string, now: number, zone?: string) {
  const start = read(text, now, zone);
  if (!start.ok && !('readings' in start.refusal)) return start.refusal.reason;
  const moments = start.ok ? [start.value] : (start.refusal as { readings: readonly number[] }).readings;
  return moments.map((at) => new Date(at + 3 * 3_600_000).toISOString().slice(5, 16)).join(' or ');
}

it.each([
  [45, ['45m', '45 min', ' 45 Minutes. ', 'dans 45 mn', '+45m', '« 45 min »', '`45m`', '４５m']],
  [30, ['une demi-heure', 'in half an hour', '0,5h']],
  [60, ['dans une heure', 'in an hour', '1H']],
  [90, ['1h30', '1 h 30', '1h 30min', '1.5 hours', 'une heure et demie', '1 hour and 30 minutes']],
  [120, ['2h', '2\u00a0h', 'dans deux heures', '2 hours from now']],
  [900, ['dans 15h', '15 hours']],
  [2880, ['48h', '2j', '2 jours', 'in 2 days']],
])('reads a delay of %i minutes', (minutes, texts) => {
  for (const text of texts)
    expect(read(text), text).toEqual({
      ok: true,
      value: NOW + minutes * 60_000,
    });
});

it.each([
  [
    '02-10T15:00',
    ['15h', '15 h', '15H00', 'à 15h', '15:00', '3pm', '3 p.m.', '15 heures', 'aujourd’hui 15h'],
  ],
  ['02-10T15:00', ['mercredi 15h', 'cet après-midi à 3h', 'today at 3:00 PM', '3h de l’après-midi']],
  ['02-10T20:30', ['20h30', 'ce soir 20h30', 'ce soir à 8h30', 'tonight 8:30', '8.30pm']],
  ['02-10T12:00', ['midi', 'noon', '12pm']],
  ['02-11T00:00', ['minuit', 'ce soir minuit', '12am']],
  ['02-11T09:00', ['9h', 'demain 9h', 'Demain matin à 9h', 'tomorrow 9am', '9h demain']],
  ['02-11T02:00', ['02h', '2am', '2h du matin', 'cette nuit à 2h']],
  ['02-12T09:00', ['après-demain 9h', 'apres demain 9h']],
  [
    '02-13T15:00',
    ['samedi 15h', 'Samedi à 15 h', 'sam. 15h', 'samedi prochain, 15h', 'Saturday 3pm', 'sat 15:00'],
  ],
  ['02-13T15:00', ['13/02 15h', '13/2/27 à 15h', 'le 13 février à 15h', 'Feb 13th, 3pm', '2027-02-13 15:00']],
  [
    '02-13T15:00',
    ['samedi 13 février 2027 à 15h00', '15h le 13/02', '13.02.2027 15:00', '2027-02-13T15:00', '15h 13/02'],
  ],
  ['02-17T09:00', ['mercredi 9h']],
  ['02-17T15:00', ['mercredi prochain 15h', 'next Wednesday 3pm']],
  ['02-20T15:00', ['samedi 20 à 15h']],
  ['03-01T15:00', ['1er mars 15h', 'mar 1 3pm']],
])('reads %s in the time of the Comoros', (time, texts) => {
  const at = Date.parse(`2027-${time}+03:00`);
  for (const text of texts) expect(read(text), text).toEqual({ ok: true, value: at });
});

it.each([
  ['01-05T10:10', ['dans dix minutes']],
  ['01-05T10:30', ['dans une demi-heure', 'dans 1/2h']],
  ['01-05T10:45', ["dans trois quarts d'heure", "3/4 d'heure", 'three quarters of an hour']],
  ['01-05T11:30', ['1h30min', 'in 1h30m', 'une heure et demie', 'dans une heure et demi']],
  ['01-05T12:00', ['12 noon']],
  ['01-05T12:15', ['midi et quart']],
  ['01-05T13:00 or 01-05T15:00', ['3h', 'trois heures']],
  ['01-05T14:00 or 01-06T02:00', ['à 2h']],
  ['01-05T15:00', ['15h Moroni', 'à quinze heures', 'dès 15h', 'cet aprem 3h']],
  ['01-05T15:30', ['15 heures et demie', '15.30']],
  ['01-05T15:30 or 01-06T01:30', ['15 h 30 min', '15hrs30']],
  ['01-05T15:30 or 01-06T03:30', ['3:30']],
  ['01-05T16:00 or 01-06T04:00', ['vers 4h']],
  ['01-05T17:00', ['dix-sept heures']],
  ['01-05T18:00 or 01-06T04:00', ['18 hrs']],
  ['01-05T19:00', ['20h heure de La Réunion']],
  ['01-05T19:30 or 01-06T05:30', ['19 heures 30 minutes']],
  [
    '01-05T20:00',
    [
      'ce soir 8h',
      '20h',
      'ajd 20h',
      'tonight at 8pm',
      'tonight at 8',
      "eight o'clock tonight",
      'vingt heures',
    ],
  ],
  ['01-05T20:05', ['20h5']],
  ['01-05T20:30 or 01-06T06:30', ['20h30min', '20h 30min']],
  ['01-05T21:30', ['tonight at 9:30']],
  ['01-05T21:45', ['vingt et une heures quarante-cinq', 'dix heures moins le quart ce soir']],
  [
    '01-05T22:00',
    [
      '20h GMT+1',
      '20h heure de Paris',
      '20h Paris',
      '20h CET',
      'UTC+1 20h',
      '20:00 +0100',
      '20h heure française',
      '8pm Paris time',
      '20h (Marseille)',
      '20h Europe/Paris',
    ],
  ],
  [
    '01-06T00:00',
    ['ce soir à minuit', 'ce soir à 00h', 'ce soir 12h', 'tonight at 12:00', 'tonight at 12am'],
  ],
  ['01-06T00:30', ['ce soir 0h30', 'minuit et demi', '0h30']],
  ['01-06T01:00', ['ce soir à 1h du matin', 'tonight at 1am']],
  ['01-06T06:30', ['dans 20h30min']],
  ['01-06T08:30', ['demain 8h et demie']],
  ['01-06T09:30', ['9 heures et demie']],
  ['01-06T12:00', ['demain matin midi']],
  ['01-06T15:00 or 01-06T03:00', ['demain 3h']],
  ['01-06T16:00', ['tomorrow 16pm']],
  ['01-06T20:00', ['tmrw 8pm']],
  ['01-06T23:00', ['8pm UTC tomorrow']],
  ['01-07T00:15', ['demain soir à 00h15']],
  ['01-07T11:20', ['2d1h20m']],
  ['01-07T15:00', ['in 2 days at 3pm']],
  ['01-08T20:00', ['dans 3 jours, 20h']],
  ['01-09T00:00', ['samedi 0h', 'saturday 12am']],
  ['01-09T03:00', ['samedi 3h du matin']],
  ['01-09T12:00', ['samedi matin 12h']],
  ['01-09T15:00', ['samedi 15h heure des Comores']],
  ['01-09T15:00 or 01-09T03:00', ['samedi 3h']],
  ['01-09T15:30 or 01-09T03:30', ['saturday at 3:30']],
  ['01-09T18:00', ['2027-01-09T15:00:00.000Z']],
  ['01-09T20:30', ['samedi 20.30']],
  ['01-09T20:30 or 01-09T08:30', ['saturday 8:30', 'saturday half past eight']],
  ['01-09T21:00', ['saturday night 9pm']],
  ['01-10T00:00', ['samedi soir minuit', 'samedi 12h du soir']],
  ['01-10T00:30', ['samedi soir 00h30', 'saturday evening 12:30']],
  ['01-10T14:00 or 01-10T02:00', ['dimanche à 2h', 'sunday 2:00']],
  ['01-11T12:00', ['lundi prochain à midi']],
  ['01-12T20:30', ['dans 1 semaine 20h30', 'in a week at 8:30pm']],
  [
    '01-16T15:00',
    [
      'samedi de la semaine prochaine 15h',
      '15h 16.01',
      '15h 16 janvier',
      'saturday next week 3pm',
      '15h le 16',
    ],
  ],
  ['01-16T18:00', ['le 16 à 18h', 'the 16th at 6pm']],
  ['01-22T16:00', ['22/1/27 4pm']],
])('reads %s, on Tuesday 5 January at 10:00', (moments, texts) => {
  for (const text of texts) expect(readings(text, Date.parse('2027-01-05T10:00+03:00')), text).toBe(moments);
});

it.each([
  ['01-05T21:00', 'UTC+3', 'tonight at 1am', '01-06T01:00'],
  ['01-06T00:15', 'UTC+3', 'ce soir 0h30', '01-06T00:30 or 01-07T00:30'],
  ['01-05T10:00', 'Europe/Paris', 'vendredi 20h', '01-08T22:00'],
  ['01-06T01:00', 'Europe/Paris', 'demain 20h', '01-06T22:00'],
  ['01-05T10:00', 'Europe/Paris', '15h Moroni', '01-05T15:00'],
  ['03-24T10:00', 'UTC+3', 'dimanche 20h heure de Paris', '03-28T21:00'],
  ['03-24T10:00', 'Europe/Paris', 'dimanche 02h30', 'tournament-start-unreadable'],
  ['10-27T10:00', 'Europe/Paris', 'dimanche 02h30', '10-31T03:30 or 10-31T04:30'],
  ['09-01T10:00', 'UTC+3', '16 sept 15h', '09-16T15:00'],
])('at %s, in a server of %s, reads "%s" as %s', (now, zone, text, moments) => {
  expect(
    readings(text, Date.parse(`2027-${now}+03:00`), zone)
      .split(' or ')
      .sort()
      .join(' or '),
  ).toBe(moments);
});

it('reads its own words for a moment as that moment, in any zone', () => {
  const zone = fc.constantFrom('UTC+3', 'UTC-3:30', 'UTC', 'Europe/Paris', ...ZONES_BY_NAME.values());
  const property = fc.property(
    fc.nat(365),
    fc.integer({ min: 1, max: 59 * 1440 }),
    zone,
    fc.constantFrom('fr', 'en'),
    (day, minutes, zone, language) => {
      const now = NOW + day * 86_400_000;
      const at = now + minutes * 60_000;
      const words = momentInWords(at, zone, translator(language));
      expect(read(words, now), words).toMatchObject({ value: at });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it.each([
  ['Europe/Paris', ['Europe/Paris', ' paris ', 'Marseille', 'heure de Paris', 'CET', 'Paris · 14:05']],
  ['Indian/Reunion', ['La Réunion', 'reunion']],
  ['America/New_York', ['New York', 'america/new_york', 'new-york']],
  ['UTC+1', ['UTC+1', 'gmt + 1', '+01:00', '+0100', 'UTC+1h']],
  ['UTC-3:30', ['UTC−3:30']],
  [undefined, ['Atlantis', 'UTC+15', '3', '']],
])('reads the time zone %s', (zone, texts) => {
  for (const text of texts) expect(readTimeZone(text), text).toBe(zone);
});

it('takes a zone or a Discord timestamp at its word', () => {
  const at = Date.parse('2027-02-13T14:00Z');
  const stamps = [`<t:${at / 1000}:F>`, `<t:${at / 1000}>`, `${at / 1000}`];
  const zoned = [
    'samedi 15h UTC+1',
    'sat 2pm GMT',
    'samedi 9h (UTC−5)',
    '2027-02-13T14:00:00Z',
    '2027-02-13T18:00+04:00',
  ];
  for (const text of [...stamps, ...zoned]) expect(read(text), text).toEqual({ ok: true, value: at });
});

it.each([
  [
    'unreadable',
    [
      '',
      '45',
      'samedi',
      'bientôt',
      'samedi 25h',
      '15h75',
      '31/02 15h',
      'lundi 13/02 15h',
      '15h Atlantis',
      '15h du matin',
      '16.01',
      'mar 16 20h',
      'semaine prochaine 15h',
      '-5m',
    ],
  ],
  ['past', ['0m', "aujourd'hui 9h", 'ce matin 9h', '13/02/2026 15h', '<t:1000000000>']],
  ['far', ['61 jours', '1 janvier 15h', '<t:99999999999999999999>']],
])('refuses a start that is %s', (why, texts) => {
  for (const text of texts)
    expect(read(text), text).toMatchObject({ refusal: { reason: `tournament-start-${why}` } });
});

it('gives a time to come or a refusal, whatever is typed', () => {
  const word = fc.constantFrom(
    'samedi',
    'dans',
    '15',
    '2',
    'h',
    ':',
    '/',
    '.',
    '-',
    'pm',
    'mars',
    'utc',
    '+',
    ' ',
    '2027',
  );
  const property = fc.property(fc.array(word, { maxLength: 8 }), (words) => {
    const start = read(words.join(''));
    return !start.ok || (Number.isInteger(start.value) && start.value > NOW);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it.each([
  [
    '2–1',
    [
      '2-1',
      '2 – 1',
      '2 à 1',
      '2:1',
      '2/1',
      '2 1',
      '"2-1".',
      '2 to 1',
      '2,0-1,0',
      '(2-1)',
      '2 vs 1',
      'deux à un',
    ],
  ],
  ['1½–½', ['1,5-0,5', '1.5 - 0.5', '1½-½', '1 ½ – ½', '1 1/2 - 1/2']],
  ['½–½', ['1/2-1/2', '.5-.5', ',5 - ,5', '1/2 1/2', '½-½', 'match nul', 'Nulle', 'draw']],
  ['2–0', ['2-0 forfait', '2-0 (par forfait)', '2-0 w/o', 'deux zéro']],
  ['0–0', ['double forfait']],
  ['tournament-score-ambiguous', ['1/2', '1 / 2', '(1/2)']],
  [
    'tournament-score-unreadable',
    ['2', '21', 'deux', '2-1-0', '1,3-1', '-1-2', '', '1 1/2', 'forfait', '2-1 pour Ali'],
  ],
])('reads the score %s', (written, texts) => {
  for (const text of texts) {
    const score = readScore(text, 1);
    expect(score.ok ? writeScore(score.value) : score.refusal.reason, text).toBe(written);
  }
});

it('shares the games of a drawn match', () => {
  expect(readScore('match nul', 3)).toEqual({ ok: true, value: [1.5, 1.5] });
});
