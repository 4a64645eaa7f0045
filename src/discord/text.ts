/** Text as Discord formats it. */
import { time, TimestampStyles } from 'discord.js';

const MAX_QUOTED = 100;

function oneLine(text: string): string {
  const plain = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/\p{Bidi_Control}/gu, '');
  return [...plain].slice(0, MAX_QUOTED).join('').trim() || '?';
}

/** Someone's own text, as a code span: there it can neither ping, link nor format. */
export function quoted(text: string): string {
  return `\`${oneLine(text.replaceAll('`', "'"))}\``;
}

/** Someone's name, as it can stand in a message: it can neither format, link nor mention. */
export function nameText(name: string): string {
  return oneLine(name)
    .replace(/[\\*_~`|<>[\]#:/@-]/g, '\\$&')
    .replace(/^(\d+)\./, '$1\\.');
}

/** Shown to each reader in their own language and time zone, as in "in 3 days". */
export function relativeTime(milliseconds: number): string {
  return time(Math.floor(milliseconds / 1000), TimestampStyles.RelativeTime);
}
