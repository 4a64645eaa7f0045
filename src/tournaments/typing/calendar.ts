import { DAY, HOUR, MINUTE } from '../../time.js';

// Times here are local: a clock's reading, counted as if it were UTC.

const WEEKDAYS = [
  'dimanche sunday',
  'lundi monday',
  'mardi tuesday',
  'mercredi wednesday',
  'jeudi thursday',
  'vendredi friday',
  'samedi saturday',
];
const MONTHS = [
  ...['janvier january', 'fevrier february', 'mars march', 'avril april', 'mai may', 'juin june'],
  ...['juillet july', 'aout august', 'septembre september', 'octobre october', 'novembre november'],
  'decembre december',
];
const DAYS_AHEAD = new Map([
  ...["aujourd'hui", 'aujourdhui', 'auj', 'today'].map((word) => [word, 0] as const),
  ...['demain', 'tomorrow'].map((word) => [word, 1] as const),
  ['apres-demain', 2],
]);

const CLOCK =
  /(?<![\d/.-])(\d\d?) ?(?:(?:h(?:eures?)?|:|\.(?=\d\d ?[ap]m)) ?(\d\d(?![\d/]))?(?::00)?|(?=[ap]m\b))/;
const AFTER_NOON = /(?<![a-z])(cet )?(pm|soir|apres[ -]midi|aprem|afternoon|evening|tonight)\b/;
const BEFORE_NOON = /(?<![a-z])(am|matin|morning)\b/;
const SMALL_WORDS =
  /(?<![a-z'])(a|at|le|on|the|of|ce|this|du|de|l'|in|vers|prochain|next)(?![a-z])|[,@]| - /g;

/** The one entry with a name that starts with `word`, of three letters or more; otherwise -1. */
function indexIn(list: readonly string[], word = ''): number {
  const found = list.filter((names) => word.length >= 3 && ` ${names}`.includes(` ${word}`));
  return found.length === 1 ? list.indexOf(found[0]!) : -1;
}

/** The time since midnight, and the words that are left. */
function takeClock(text: string): { time: number; rest: string } | undefined {
  const figures = text.replace(/(?<!apres[ -])\b(midi|noon)\b/, '12h').replace(/minuit|midnight/, '24h');
  const [found, hour, minute = '0'] = CLOCK.exec(figures) ?? [];
  if (!found || Number(hour) > 24 || Number(minute) > 59) return undefined;
  let hours = Number(hour);
  if (hours < 12 && AFTER_NOON.test(figures)) hours += 12;
  if (hours === 12 && BEFORE_NOON.test(figures)) hours = 0;
  const rest = figures.replace(CLOCK, ' ').replace(AFTER_NOON, ' ').replace(BEFORE_NOON, ' ');
  return { time: hours * HOUR + Number(minute) * MINUTE, rest };
}

/** The days that a date can mean, soonest first. In figures the day comes before the month. */
function datesOf(words: readonly string[], today: number): number[] {
  const parts = words.flatMap((word) => word.replace(/(?<=\d)(er|st|nd|rd|th)$/, '').split(/[/.-]/));
  if (parts[0]?.length === 4 && Number(parts[0])) parts.reverse();
  if (indexIn(MONTHS, parts[0]) >= 0) parts.splice(0, 2, parts[1] ?? '', parts[0]!);
  const [day, month, year, ...more] = parts;
  const monthIndex = Number(month) ? Number(month) - 1 : indexIn(MONTHS, month);
  const thisYear = new Date(today).getUTCFullYear();
  const years = year ? [2000 + (Number(year) % 2000)] : [thisYear, thisYear + 1];
  const dates = more.length > 0 ? [] : years.map((each) => Date.UTC(each, monthIndex, Number(day)));
  return dates.filter((date) => new Date(date).getUTCMonth() === monthIndex);
}

function daysOf(words: readonly string[], today: number): number[] {
  const [first, ...rest] = words;
  if (first === undefined) return [today, today + DAY];
  const ahead = DAYS_AHEAD.get(words.join('-'));
  if (ahead !== undefined) return [today + ahead * DAY];
  const weekday = indexIn(WEEKDAYS, first);
  // "mar" is both mardi and March.
  if (weekday < 0 || (first === 'mar' && rest.length === 1)) return datesOf(words, today);
  const coming = Array.from({ length: 35 }, (_, index) => today + index * DAY);
  const dayOfMonth = rest.length === 1 && /^\d+$/.test(rest[0]!) ? Number(rest[0]) : undefined;
  const days = rest.length === 0 || dayOfMonth ? coming : datesOf(rest, today);
  return days
    .filter((day) => new Date(day).getUTCDay() === weekday)
    .filter((day) => !dayOfMonth || new Date(day).getUTCDate() === dayOfMonth);
}

/** The next time that the `plain` form of `samedi 15h` or `27/12 at 3pm` can mean, or else the last. */
export function readDayAndTime(text: string, now: number): number | undefined {
  const clock = takeClock(text.replace(/([ap])\.m\b\.?/, '$1m').replace(/(?<=\d)t(?=\d)/, ' '));
  if (!clock) return undefined;
  const words = clock.rest
    .replace(/(?<=[a-z])\./g, ' ')
    .replace(SMALL_WORDS, ' ')
    .split(' ')
    .filter(Boolean);
  const today = now - (now % DAY);
  const isToday = words.length === 0 && /\b(ce|cet|this|tonight)\b/.test(text);
  const firstDay = /\b(prochain|next)\b/.test(text) ? today + DAY : today;
  const times = (isToday ? [today] : daysOf(words, firstDay)).map((day) => day + clock.time);
  return times.find((time) => time > now) ?? times.at(-1);
}
