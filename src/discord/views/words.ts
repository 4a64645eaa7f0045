import { channelLink, messageLink, time, TimestampStyles, userMention } from 'discord.js';
import type { Translate } from '../../language/translate.js';
import { writeMove, type Move } from '../../rules/index.js';
import type { Place } from '../../sessions/place.js';
import type { Seat, Session } from '../../sessions/session.js';

const MAX_QUOTED = 100;

/** Someone's own text, as a code span: there it can neither ping, link nor format. */
export function quoted(text: string): string {
  const inert = text
    .replaceAll('`', "'")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '');
  return `\`${[...inert].slice(0, MAX_QUOTED).join('').trim() || '?'}\``;
}

export function quotedMove(move: Move): string {
  return quoted(writeMove(move));
}

export function seatName(seat: Seat, t: Translate): string {
  if (seat.kind === 'person') return userMention(seat.userId);
  return seat.kind === 'computer' ? t('seat-computer', { level: seat.level }) : t('seat-anonymous');
}

/** Shown to each reader in their own language and time zone, as in "in 3 days". */
export function relativeTime(milliseconds: number): string {
  return time(Math.floor(milliseconds / 1000), TimestampStyles.RelativeTime);
}

/** To the message, or failing that to its channel. */
export function linkTo({ guildId, channelId }: Place, messageId: string | null | undefined): string {
  const guild = guildId ?? '@me';
  return messageId ? messageLink(channelId, messageId, guild) : channelLink(channelId, guild);
}

export function linkToGame(session: Session): string {
  return linkTo(session.place, session.message?.id);
}

export function listed(items: readonly string[], t: Translate): string {
  return new Intl.ListFormat(t.language).format(items);
}
