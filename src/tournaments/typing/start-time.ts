import { accept, refuse, type Result } from '../../rules/index.js';
import { COMOROS_OFFSET, DAY, HOUR, MINUTE } from '../../time.js';
import { readDayAndTime } from './calendar.js';
import { readDelay } from './delay.js';
import { plain } from '../../language/plain.js';

/** How far ahead a start can be set, and how long entries stay open without one. */
export const MOST_DAYS_AHEAD = 60;

const TIMESTAMP = /^(?:<t:(\d+)(?::[a-z])?>|(\d{10}))$/;
const ZONE = /(?:\(?\b(?:utc|gmt)|(?<=:\d\d)(?:z|(?=\+)))(?: ?([+-]) ?(\d\d?)(?:[:h]?(\d\d))?)?\)?$/;

/** In French `15h` is three o'clock, though `2h` is a delay. Nobody starts a tournament before seven. */
const TIME_OF_DAY = /^(0\d|[7-9]|1\d|2[0-3]) ?h(eures?)? ?(\d\d)?$/;

export interface StartTime {
  readonly at: number;
  /** Whether it was a time of day that named no zone. */
  readonly zoneAssumed: boolean;
}

export type StartRefusal =
  | { readonly reason: 'tournament-start-unreadable'; readonly text: string }
  | { readonly reason: 'tournament-start-past'; readonly at: number }
  | { readonly reason: 'tournament-start-far'; readonly days: number };

function timeIn(text: string, now: number): StartTime | undefined {
  const stamp = TIMESTAMP.exec(text);
  if (stamp) return { at: 1000 * Number(stamp[1] ?? stamp[2]), zoneAssumed: false };
  const delay = TIME_OF_DAY.test(text) || text.startsWith('a ') ? undefined : readDelay(text);
  if (delay !== undefined) return { at: now + delay, zoneAssumed: false };

  const [zone, sign = '+', hours = 0, minutes = 0] = ZONE.exec(text) ?? [];
  // Discord does not tell a user's time zone.
  const offset = zone
    ? Number(`${sign}1`) * (Number(hours) * HOUR + Number(minutes) * MINUTE)
    : COMOROS_OFFSET;
  const local = readDayAndTime(text.replace(ZONE, ''), now + offset);
  return local === undefined ? undefined : { at: local - offset, zoneAssumed: !zone };
}

/** Reads a delay, a day and time in French or English, or a Discord timestamp. */
export function readStartTime(text: string, now: number): Result<StartTime, StartRefusal> {
  const start = timeIn(plain(text), now);
  if (!start) return refuse({ reason: 'tournament-start-unreadable', text });
  if (start.at <= now) return refuse({ reason: 'tournament-start-past', at: start.at });
  if (start.at > now + MOST_DAYS_AHEAD * DAY)
    return refuse({ reason: 'tournament-start-far', days: MOST_DAYS_AHEAD });
  return accept(start);
}
