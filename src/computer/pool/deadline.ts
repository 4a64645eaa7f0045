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
