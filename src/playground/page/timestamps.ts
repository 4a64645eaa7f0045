import { element } from './dom.js';
import { translation } from './state.js';

const FORMATS: Partial<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function fromNow(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? (['second', 1] as const);
  return new Intl.RelativeTimeFormat(translation().language).format(Math.round(seconds / length), unit);
}

/** `style` is one of Discord's letters, of which `R` is relative. */
export function timestamp(milliseconds: number, style: string): HTMLElement {
  const date = new Date(milliseconds);
  const text = style === 'R' ? fromNow(date) : date.toLocaleString(translation().language, FORMATS[style]);
  return element('time', { dateTime: date.toISOString(), className: style === 'R' ? 'relative' : '' }, text);
}

export function refreshTimestamps(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = fromNow(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}
