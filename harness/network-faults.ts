import { setTimeout as sleep } from 'node:timers/promises';
import { pick, type Random } from '../src/random.js';
import type { StandIn } from '../src/stand-in/index.js';

const MESSAGES = ['callback', 'follow-up', 'edit-reply', 'post', 'edit'] as const;
const LONGEST_FAULT = 4000;
const LONGEST_CALM = 8000;

/** Each function starts a fault, and returns the function that ends it. */
const FAULTS: readonly ((faults: StandIn['faults']) => () => void)[] = [
  (faults) => faults.takeGatewayDown(),
  (faults) => faults.delay(MESSAGES, 125, 125),
  ...[{ status: 503 }, { status: 429 }, { status: 502, applied: true }].map(
    (failure) => (faults: StandIn['faults']) => {
      const failing = faults.fail(MESSAGES, { ...failure, times: Infinity });
      return () => failing.stop();
    },
  ),
  (faults) => {
    faults.deliverTwice(true);
    return () => faults.deliverTwice(false);
  },
];

/** Breaks the network in one seeded way after another, for as long as `goesOn`. Returns the number of faults. */
export async function keepBreakingNetwork(
  { faults }: StandIn,
  random: Random,
  goesOn: () => boolean,
): Promise<number> {
  let count = 0;
  for (; goesOn(); count++) {
    const mend = pick(FAULTS, random)(faults);
    await sleep(random() * LONGEST_FAULT);
    mend();
    for (const until = Date.now() + random() * LONGEST_CALM; goesOn() && Date.now() < until;)
      await sleep(100);
  }
  return count;
}
