/** A zone is what Luxon takes: an IANA name such as `Europe/Paris`, or a fixed offset such as `UTC+3`. */
import { DateTime } from 'luxon';
import { plain } from '../language/plain.js';
import type { Translate } from '../language/translate.js';

/** The time of the Comoros and Mayotte, all year. */
export const DEFAULT_TIME_ZONE = 'UTC+3';

/** What players call the zones where most of them live. Every other zone goes by its IANA city. */
const OTHER_NAMES = {
  'Indian/Comoro': 'moroni, comores, comoros, comorienne, ngazidja, anjouan, mutsamudu, moheli, fomboni, eat',
  'Indian/Mayotte': 'mamoudzou, mahoraise',
  'Europe/Paris': 'marseille, lyon, nice, dunkerque, france, francaise, french, metropole, cet, cest',
  'Indian/Reunion': 'la reunion, saint-denis',
  'Indian/Antananarivo': 'madagascar, tananarive, majunga',
  'Africa/Dar_es_Salaam': 'zanzibar, tanzanie, tanzania',
  'Europe/Brussels': 'bruxelles, belgique',
  'Europe/London': 'londres, uk',
  'America/Toronto': 'montreal, quebec',
};

/** The zones that a menu offers. */
export const USUAL_TIME_ZONES = Object.keys(OTHER_NAMES);

/** `Paris` for `Europe/Paris`. A fixed offset is its own name. */
export function zoneName(zone: string): string {
  return zone === 'Indian/Comoro' ? 'Moroni' : zone.replace(/^.*\//, '').replaceAll('_', ' ');
}

/** Each zone under the `plain` form of each of its names, the players' own zones first. */
export const ZONES_BY_NAME: ReadonlyMap<string, string> = new Map([
  ...Object.entries(OTHER_NAMES).flatMap(([zone, names]) =>
    names.split(', ').map((name) => [name, zone] as const),
  ),
  ...Intl.supportedValuesOf('timeZone').flatMap((zone) =>
    [zoneName(zone), zone].map((name) => [plain(name), zone] as const),
  ),
]);

const OFFSET = /^(?:utc|gmt|z|(?:utc|gmt)? ?([+-]) ?(0?\d|1[0-4])(?:[:h]?([0-5]\d))?h?)$/;

/** Reads `Europe/Paris`, `Marseille`, `La Réunion`, `UTC+1` or `+01:00`. */
export function readTimeZone(text: string): string | undefined {
  // A suggestion is sent as it was shown, clock and all, if the user touches it again.
  const name = plain(text)
    .replace(/ · .*/, '')
    .replace(/^(heure )?(de |des |du |d'|les )?| time$/g, '');
  const [offset, sign, hours, minutes = '00'] = OFFSET.exec(name) ?? [];
  if (!offset) return ZONES_BY_NAME.get(name) ?? ZONES_BY_NAME.get(name.replace(/[-_]/g, ' '));
  return sign ? `UTC${sign}${Number(hours)}${minutes === '00' ? '' : `:${minutes}`}` : 'UTC';
}

/** The zones that the text names or could be the start of a name of. */
export function timeZonesLike(text: string): string[] {
  const typed = plain(text);
  const begun = [...ZONES_BY_NAME].filter(([name]) => name.startsWith(typed)).map(([, zone]) => zone);
  const exact = readTimeZone(text);
  return [...new Set(exact ? [exact, ...begun] : begun)];
}

/** `Paris · 14:05`: the clock lets a manager check the zone. */
export function zoneWithClock(zone: string, now: number): string {
  return `${zoneName(zone)} · ${DateTime.fromMillis(now, { zone }).toFormat('HH:mm')}`;
}

/** `samedi 9 janvier à 15:00 (Paris)`. */
export function momentInWords(at: number, zone: string, t: Translate): string {
  const moment = DateTime.fromMillis(at, { zone, locale: t.language });
  // The hour in which summer time ends comes twice, and only the offset tells the two apart.
  const comesTwice = moment.getPossibleOffsets().length > 1;
  return t('moment', {
    day: moment.toLocaleString({ weekday: 'long', day: 'numeric', month: 'long' }),
    time: moment.toFormat('HH:mm'),
    zone: comesTwice ? moment.toFormat("'UTC'Z") : zoneName(zone),
  });
}
