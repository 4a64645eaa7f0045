import { DAY, HOUR, MINUTE } from '../../time.js';

const UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(s|secs?|seconde?s?)$/, 1000],
  [/^(m|mn|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|heures?|hours?)$/, HOUR],
  [/^(j|d|jours?|days?)$/, DAY],
  [/^(w|sem|semaines?|weeks?)$/, 7 * DAY],
];

const IN_FIGURES: readonly (readonly [RegExp, string])[] = [
  [/(une )?demi[e -]+heure|half an hour/, '30m'],
  [/(un )?quart d'heure/, '15m'],
  [/et demie|and a half/, '30'],
  [/\b(une?|an?|one)\b/g, '1'],
  [/\b(deux|two)\b/g, '2'],
  [/\b(trois|three)\b/g, '3'],
  [/(?<=\d),(?=\d)/g, '.'],
  [/^(dans|d'ici|in|\+)|\b(et|and|from now)\b|,/g, ' '],
];

const AMOUNT = /(\d+(?:\.\d+)?) *([a-z]*)/g;

/** Milliseconds, from the `plain` form of `45m`, `1h30`, `dans 2 jours` or `in half an hour`. */
export function readDelay(text: string): number | undefined {
  const figures = IN_FIGURES.reduce((words, [pattern, figure]) => words.replace(pattern, figure), text);
  if (figures.replace(AMOUNT, '').trim() !== '') return undefined;
  let total: number | undefined;
  let unit: number | undefined;
  for (const [, amount, word = ''] of figures.matchAll(AMOUNT)) {
    // The minutes of `1h30` need no unit.
    unit = word === '' && unit === HOUR ? MINUTE : UNITS.find(([names]) => names.test(word))?.[1];
    if (unit === undefined) return undefined;
    total = (total ?? 0) + Math.round(Number(amount) * unit);
  }
  return total;
}
