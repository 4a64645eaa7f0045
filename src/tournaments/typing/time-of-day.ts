import { HOUR, MINUTE } from '../../time.js';

/** The ways to write a clock's reading, most certain first. The groups are the hour, its mark and the minutes. */
const CLOCKS = [
  // After a space, figures that begin a date are not minutes: "15h 16.01", "15h 16 janvier".
  /(?<![\d/.-])(\d\d?) ?(h(?:eures?|rs?)?|:)(?![a-z])(?:(?: (?!\d+(?:[/.-]\d|er|st|nd|rd|th| (?:[jfsond]|av|ap|ao|au|ma))))?(\d\d?)(?![\d/])(?::\d\d(?:\.\d+)?| ?m(?:n|in|inutes?)?\b)?)?/,
  /(?<![\d/.-])(\d\d?)(?:(\.)(\d\d))? ?(?=[ap]m\b|o'clock)/,
  // 16.01 may be a date, and 16.30 cannot.
  /(?<![\d/.-])(\d\d?)(\.)(00|1[3-9]|[2-5]\d)(?![\d/.])/,
  /(?<=\b(?:a|at|vers) )(\d\d?)(?![\w/.-])/,
];

const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/([ap])\.m\b\.?/, '$1m'],
  [/(?<=\d)t(?=\d)/, ' '],
  [/(?<!apres[ -])\b(12 )?(midi|noon|midday)\b/, '12h'],
  [/(12 )?(minuit|midnight)/, '24h'],
  [/half past (\d+)/, '$1:30'],
  [/(?:a )?quarter past (\d+)/, '$1:15'],
];

const MINUS = / moins (?:le (quart)|(\d\d?))/;

const PARTS_OF_DAY = {
  am: /(?<![a-z])am\b/,
  morning: /\b(matin|matinee|morning)\b/,
  afternoon: /(?<![a-z])(pm|apres[ -]midi|aprem|afternoon)\b/,
  evening: /\b(soir|soiree|evening|tonight)\b/,
  night: /\b(nuit|night)\b/,
};
type PartOfDay = keyof typeof PARTS_OF_DAY;

/**
 * The hours after midnight that `hour` can mean, the likelier first. The small hours of an evening belong to
 * the next day, so "ce soir 1h" gives 25.
 */
function hoursMeant(hour: number, says: (part: PartOfDay) => boolean, mayBeAfterNoon: boolean): number[] {
  const isEarly = says('am') || says('morning');
  if (hour > 12) return isEarly && hour < 24 ? [] : [hour];
  if (says('afternoon')) return [(hour % 12) + 12];
  if (says('evening') || says('night'))
    return [(hour % 12) + (isEarly || hour % 12 < (says('night') ? 7 : 4) ? 24 : 12)];
  if (says('am')) return [hour % 12];
  return mayBeAfterNoon && !isEarly ? [hour + 12, hour] : [hour];
}

export interface TimeOfDay {
  /** Milliseconds since midnight, for each reading. */
  readonly times: readonly number[];
  /** The text without the time. */
  readonly rest: string;
}

/** Finds `20h30`, `8h du soir`, `3:30pm` or `midi moins le quart` in a text. */
export function takeTimeOfDay(text: string): TimeOfDay | undefined {
  const figures = REWRITES.reduce((words, [pattern, figure]) => words.replace(pattern, figure), text);
  const clock = CLOCKS.find((pattern) => pattern.test(figures));
  if (!clock) return undefined;
  const [, hour = '', mark = '', minute = '0'] = clock.exec(figures)!;
  if (Number(hour) > 24 || Number(minute) > 59) return undefined;
  const [, quarter, minus = quarter ? 15 : 0] = MINUS.exec(figures) ?? [];
  // French "8h" is the morning and "3h" may not be. English "8:30" and "at 11" may be either.
  const mayBeAfterNoon = /^[1-9]/.test(hour) && Number(hour) < (mark.startsWith('h') ? 7 : mark ? 10 : 12);
  const hours = hoursMeant(Number(hour), (part) => PARTS_OF_DAY[part].test(figures), mayBeAfterNoon);
  return {
    times: hours.map((each) => each * HOUR + (Number(minute) - Number(minus)) * MINUTE),
    rest: [clock, MINUS, /o'clock/, ...Object.values(PARTS_OF_DAY)].reduce(
      (words, pattern) => words.replace(pattern, ' '),
      figures,
    ),
  };
}
