import { readFileSync } from 'node:fs';
import type { BotProcess } from '../../harness/bot-process.js';

export function percentile(values: readonly number[], share: number): number {
  return (
    values.toSorted((one, other) => one - other)[
      Math.min(values.length - 1, Math.floor(share * values.length))
    ] ?? NaN
  );
}

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** From Linux's /proc, so that the bot does nothing to be measured. Threads are included. */
export function usageOf({ child }: BotProcess): { cpuMs: number; megabytes: number; peakMegabytes: number } {
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1]!.split(' ').slice(11);
  const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
  const megabytes = (field: string): number =>
    Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)![1]) / 1024);
  return {
    cpuMs: 10 * (Number(user) + Number(system)),
    megabytes: megabytes('VmRSS'),
    peakMegabytes: megabytes('VmHWM'),
  };
}
