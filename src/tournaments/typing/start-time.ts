import { DateTime } from 'luxon';
import { plain } from '../../language/plain.js';
import { accept, refuse, type Result } from '../../rules/index.js';
import { readTimeZone, ZONES_BY_NAME } from '../../servers/time-zones.js';
import { DAY, MINUTE } from '../../time.js';
import { readDays } from './calendar.js';
import { readDelay } from './delay.js';
import { inFigures } from './figures.js';
import { takeTimeOfDay } from './time-of-day.js';

/** How far ahead a start can be set, and how long entries stay open without one. */
export const MOST_DAYS_AHEAD = 60;

export type StartRefusal =
  | { readonly reason: 'tournament-start-unreadable'; readonly text: string }
  | {
      readonly reason: 'tournament-start-ambiguous';
      readonly text: string;
      readonly readings: readonly number[];
    }
  | { readonly reason: 'tournament-start-past'; readonly at: number }
  | { readonly reason: 'tournament-start-far'; readonly days: number };

const TIMESTAMP = /^(?:<t:(\d+)(?::[a-z])?>|(\d{10}))$/;

const OFFSET = String.raw`\b(?:utc|gmt)(?: ?[+-] ?\d\d?(?::?\d\d)?)?|(?<=:\d\d(?:\.\d+)?) ?(?:z\b|\+\d\d?(?::?\d\d)?|-\d\d:?\d\d$)`;
const NAMES = [...ZONES_BY_NAME.keys()].sort((one, other) => other.length - one.length).join('|');
// "cet" is also French for "this".
const PLACE = String.raw`(?:\bheure (?:de |des |du |d')?)?\b(?!cet ap)(${NAMES})\b(?: time)?`;
const ZONE = new RegExp(String.raw`\(?(?:(${OFFSET})|${PLACE})\)?`);

/** The moments at which a zone's clocks show a local time: none when summer time skips it, two when it ends. */
function momentsAt(local: number, zone: string): number[] {
  const moment = DateTime.fromMillis(local, { zone: 'utc' }).setZone(zone, { keepLocalTime: true });
  return moment
    .getPossibleOffsets()
    .filter((each) => localTime(each.toMillis(), zone) === local)
    .map((each) => each.toMillis());
}

/** What the zone's clocks show, counted as if it were UTC. */
function localTime(at: number, zone: string): number {
  return at + DateTime.fromMillis(at, { zone }).offset * MINUTE;
}

function asDayAndTime(text: string, now: number, serverZone: string): number[] {
  const [, offset, place] = ZONE.exec(text) ?? [];
  const named = offset ?? place;
  const zone = named ? readTimeZone(named) : serverZone;
  const timeOfDay = takeTimeOfDay(text.replace(ZONE, ' '));
  if (!zone || !timeOfDay) return [];
  const local = localTime(now, zone);
  const today = local - (local % DAY);
  const days = readDays(timeOfDay.rest, today);
  const isToday =
    days[0] === today && /\b(ce|cette|this) (mat|soir|nuit|morn|aft|even)|cet ap|tonight/.test(text);
  const locals = timeOfDay.times.flatMap((time) => {
    // Said just after midnight, "tonight at 1am" may be within the hour.
    if (isToday)
      return time >= DAY && time - DAY > local - today ? [today + time - DAY, today + time] : [today + time];
    const times = days.map((day) => day + time);
    return times.find((each) => each > local) ?? times.at(-1) ?? [];
  });
  return locals.flatMap((each) => momentsAt(each, zone));
}

/** Some texts, such as `2h` and `20h30`, read both as a delay and as a time of day. Their hours tell which. */
function choose(text: string, delay: number, times: readonly number[]): number[] {
  const [, hours = '', minutes] = /(\d+) ?h[a-z]*( ?\d+ ?m)?/.exec(text) ?? [];
  if (/^(1|2|24)$/.test(hours)) return [delay];
  // Few tournaments start between three and seven in the morning, so such a time is the afternoon's.
  if (/^[3-6]$/.test(hours)) return minutes ? [delay] : [delay, times[0]!];
  return minutes || /hr/.test(text) ? [...times, delay] : [...times];
}

function readingsOf(typed: string, now: number, zone: string): number[] {
  const stamp = TIMESTAMP.exec(typed);
  if (stamp) return [1000 * Number(stamp[1] ?? stamp[2])];
  const text = inFigures(typed).replace(
    /(?<=h|heures?|hours?|midi|minuit) (?:et (demie?)|et quart|(and a half))\b/,
    (_, demi, half) => (demi || half ? ' 30' : ' 15'),
  );
  const times = asDayAndTime(text, now, zone);
  const delay = readDelay(text);
  if (delay === undefined) return times;
  return times.length > 0 ? choose(text, now + delay, times) : [now + delay];
}

/**
 * Reads a delay, a day and time in French or English, or a Discord timestamp. A time that names no zone is in
 * `zone`. A text with several readings is refused with all of them, the likeliest first.
 */
export function readStartTime(text: string, now: number, zone: string): Result<number, StartRefusal> {
  const readings = readingsOf(plain(text), now, zone);
  const moments = [...new Set(readings.filter((at) => at > now))];
  const [start] = moments;
  if (readings[0] === undefined) return refuse({ reason: 'tournament-start-unreadable', text });
  if (!start) return refuse({ reason: 'tournament-start-past', at: readings[0] });
  if (start > now + MOST_DAYS_AHEAD * DAY)
    return refuse({ reason: 'tournament-start-far', days: MOST_DAYS_AHEAD });
  return moments.length > 1
    ? refuse({ reason: 'tournament-start-ambiguous', text, readings: moments })
    : accept(start);
}
