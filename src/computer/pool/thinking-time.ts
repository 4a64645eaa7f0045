import { THINKING_MS } from '../levels.js';

/** From question to answer. What is left of two seconds is for saving, drawing and sending the turn. */
export const ANSWER_WITHIN_MS = 1400;

/**
 * When a search should stop so that it, and each of those waiting behind it, is answered in time with
 * an equal share of thought. `waitingSince` is in the order in which they will be served.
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
