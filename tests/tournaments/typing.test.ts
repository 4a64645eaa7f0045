import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readScore, writeScore } from '../../src/tournaments/typing/score.js';
import { readStartTime } from '../../src/tournaments/typing/start-time.js';

/** A Wednesday, at 10:00 in Moroni. */
const NOW = Date.parse('2027-02-10T10:00+03:00');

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
    expect(readStartTime(text, NOW), text).toEqual({
      ok: true,
      value: { at: NOW + minutes * 60_000, zoneAssumed: false },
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
  ['02-11T02:00', ['à 2h', '02h', '2am']],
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
])('reads %s in the time of the Comoros, and says that it assumed so', (time, texts) => {
  const at = Date.parse(`2027-${time}+03:00`);
  for (const text of texts)
    expect(readStartTime(text, NOW), text).toEqual({ ok: true, value: { at, zoneAssumed: true } });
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
  for (const text of [...stamps, ...zoned])
    expect(readStartTime(text, NOW), text).toEqual({ ok: true, value: { at, zoneAssumed: false } });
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
      '15h Paris',
      '20h CET',
      '-5m',
    ],
  ],
  ['past', ['0m', "aujourd'hui 9h", 'ce matin 9h', '13/02/2026 15h', '<t:1000000000>']],
  ['far', ['61 jours', '1 janvier 15h', '<t:99999999999999999999>']],
])('refuses a start that is %s', (why, texts) => {
  for (const text of texts)
    expect(readStartTime(text, NOW), text).toMatchObject({ refusal: { reason: `tournament-start-${why}` } });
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
    const start = readStartTime(words.join(''), NOW);
    return !start.ok || (Number.isInteger(start.value.at) && start.value.at > NOW);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

it.each([
  ['2–1', ['2-1', '2 – 1', '2 à 1', '2:1', '2/1', '2 1', '"2-1".', '2 to 1', '2,0-1,0']],
  ['1½–½', ['1,5-0,5', '1.5 - 0.5', '1½-½', '1 ½ – ½']],
  [undefined, ['2', '21', 'deux', '2-1-0', '1,3-1', '-1-2', '']],
])('reads the score %s', (written, texts) => {
  for (const text of texts) {
    const score = readScore(text);
    expect(score && writeScore(score), text).toBe(written);
  }
});
