import { THINKING_MS } from '../levels.js';

/** When a search must stop. It is shared memory, so the pool can bring it forward while a worker thinks. */
export type Deadline = BigInt64Array;

/** Milliseconds on a clock that all threads share and that never steps back. */
export function now(): number {
  return Number(process.hrtime.bigint() / 1_000_000n);
}

export function newDeadline(): Deadline {
  return new BigInt64Array(new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT));
}

export function setDeadline(deadline: Deadline, time: number): void {
  Atomics.store(deadline, 0, BigInt(Math.floor(time)) * 1_000_000n);
}

export function hasPassed(deadline: Deadline): boolean {
  return process.hrtime.bigint() >= Atomics.load(deadline, 0);
}

/** The longest from asking for a search to its answer. What is left of two seconds is for saving, drawing and sending the turn. */
export const ANSWER_WITHIN_MS = 1400;

/**
 * When a search should stop so that it and every queued search are answered in time, each with an equal
 * share of the thinking. `waitingSince` holds when each queued search was asked for, in queue order.
 */
export function stoppingTime(
  { askedAt, startedAt }: { askedAt: number; startedAt: number },
  waitingSince: readonly number[],
  workers: number,
  thinkingMs = THINKING_MS,
): number {
  return waitingSince.reduce(
    (earliest, since, place) => {
      const searchesInLine = 2 + Math.floor(place / workers);
      return Math.min(earliest, startedAt + (since + ANSWER_WITHIN_MS - startedAt) / searchesInLine);
    },
    Math.min(startedAt + thinkingMs, askedAt + ANSWER_WITHIN_MS),
  );
}
