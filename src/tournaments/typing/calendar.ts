/** Days here are local: a calendar's date, counted as if it were UTC. */
import { DAY } from '../../time.js';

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
  ...["aujourd'hui", 'aujourdhui', 'auj', 'ajd', 'today'].map((word) => [word, 0] as const),
  ...['demain', 'dem', 'dmn', 'tomorrow', 'tmrw', 'tmr'].map((word) => [word, 1] as const),
  ...['apres-demain', 'day-after-tomorrow'].map((word) => [word, 2] as const),
]);

const SMALL_WORDS =
  /(?<![a-z'])(a|at|le|la|on|(in )?the|of|ce|cet|cette|this|du|de|des|l'|vers|around|pile|partir|prochaine?|next)(?![a-z])|[,@]| - /g;
const NEXT_WEEK = /semaine prochaine|next week/;
const IN_DAYS = /^(?:dans|in) (\d+) ?(?:j|d|jours?|days?|(sem|semaines?|weeks?))$/;

/** The one entry with a name that starts with `word`, of three letters or more; otherwise -1. */
function indexIn(list: readonly string[], word = ''): number {
  const found = list.filter((names) => word.length >= 3 && ` ${names}`.includes(` ${word}`));
  return found.length === 1 ? list.indexOf(found[0]!) : -1;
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

function daysFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index * DAY);
}

/** Reads `samedi`, `samedi 16`, `16`, `16/01` or `samedi 16 janvier`, from `first` on. */
function namedDays(words: readonly string[], first: number): number[] {
  // "mar 12" is March only if it cannot be mardi.
  if (words[0] === 'mar' && words.length === 2)
    return namedDays(['mardi', words[1]!], first).length > 0 ? [] : datesOf(words, first);
  const weekday = indexIn(WEEKDAYS, words[0]);
  const date = words.slice(weekday < 0 ? 0 : 1);
  const [, dayOfMonth] = /^(\d\d?)(?:er|st|nd|rd|th)?$/.exec(date.join(' ')) ?? [];
  return (date.length === 0 || dayOfMonth ? daysFrom(first, 62) : datesOf(date, first))
    .filter((day) => weekday < 0 || new Date(day).getUTCDay() === weekday)
    .filter((day) => !dayOfMonth || new Date(day).getUTCDate() === Number(dayOfMonth));
}

/** The days that a text can mean, soonest first. With no day in it, they are today and tomorrow. */
export function readDays(text: string, today: number): number[] {
  const words = text
    .replace(NEXT_WEEK, ' ')
    .replace(/\bin a (?=day|week)/, 'in 1 ')
    .replace(/(?<=[a-z])\./g, ' ')
    .replace(SMALL_WORDS, ' ')
    .split(' ')
    .filter(Boolean);
  if (NEXT_WEEK.test(text)) {
    const monday = today + (7 - ((new Date(today).getUTCDay() + 6) % 7)) * DAY;
    return words.length > 0 ? namedDays(words, monday).filter((day) => day < monday + 7 * DAY) : [];
  }
  if (words.length === 0) return [today, today + DAY];
  const [, count, weeks] = IN_DAYS.exec(words.join(' ')) ?? [];
  const ahead = count ? Number(count) * (weeks ? 7 : 1) : DAYS_AHEAD.get(words.join('-'));
  if (ahead !== undefined) return [today + ahead * DAY];
  return namedDays(words, /\b(prochain|next)\b/.test(text) ? today + DAY : today);
}
