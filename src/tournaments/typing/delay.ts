import { DAY, HOUR, MINUTE } from '../../time.js';

const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(s|secs?|seconde?s?)$/, 1000],
  [/^(m|mn|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|heures?|hours?)$/, HOUR],
  [/^(j|d|jours?|days?)$/, DAY],
  [/^(w|sem|semaines?|weeks?)$/, 7 * DAY],
];

const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/(1 )?demi[e -]+heure|half an hour|\b1[/⁄]2 ?h(eure|our)?/, '30m'],
  [/(3 quart(s|ers)?|3[/⁄]4) ?(d'heure|h|of an hour)/, '45m'],
  [/((1 |a )?quart(er)?|1[/⁄]4) ?(d'heure|h|of an hour)/, '15m'],
  [/\ban? /g, '1'],
  [/(?<=\d),(?=\d)/g, '.'],
  [/^(dans|d'ici|in|\+)|\b(et|and|from now)\b|,/g, ' '],
];

const AMOUNT = /(\d+(?:\.\d+)?) *([a-z]*)/g;

/** Milliseconds, from `45m`, `1h30`, `dans 2 jours` or `in half an hour`. */
export function readDelay(text: string): number | undefined {
  // "à 2h" is a time of day, though it has lost its accent.
  if (/\ba \d/.test(text)) return undefined;
  const figures = REWRITES.reduce((words, [pattern, figure]) => words.replace(pattern, figure), text);
  if (figures.replace(AMOUNT, '').trim() !== '') return undefined;
  let total: number | undefined;
  let unit: number | undefined;
  for (const [, amount, word = ''] of figures.matchAll(AMOUNT)) {
    // The minutes of `1h30` need no unit.
    unit = word === '' && unit === HOUR ? MINUTE : UNITS.find(([names]) => names.test(word))?.[1];
    if (unit === undefined || (word === '' && Number(amount) > 59)) return undefined;
    total = (total ?? 0) + Math.round(Number(amount) * unit);
  }
  return total;
}
