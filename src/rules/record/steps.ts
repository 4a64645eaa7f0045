/** Long work that can be paused wherever it yields, so that a server can answer others meanwhile. */
export type Steps<Value> = Generator<void, Value, void>;

const STEPS_A_SLICE = 50;

export function atOnce<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Waits for `pause` before each slice of the work. */
export async function inSlices<Value>(steps: Steps<Value>, pause: () => Promise<void>): Promise<Value> {
  for (let count = 0; ; count++) {
    if (count % STEPS_A_SLICE === 0) await pause();
    const step = steps.next();
    if (step.done) return step.value;
  }
}
