import { setTimeout as sleep } from 'node:timers/promises';
import type { BotProcess } from '../../harness/bot-process.js';
import { LANGUAGES, translator } from '../../src/language/translate.js';
import { pick, seededRandom } from '../../src/random.js';
import type { Answer } from '../../src/stand-in/index.js';
import { percentile, tenths, usageOf } from './measures.js';
import { decisionsFrom, SCRIPTS, type Pair } from './population.js';

const random = seededRandom(2);

/** The pair that has waited longest moves. When its game ends it starts another, so the number of live games stays the same. */
export function moverOf(pairs: Pair[]): () => Promise<Answer> {
  return async () => {
    const pair = pairs.shift()!;
    const { south, north } = pair.players;
    const { side, move } = pair.left[0]!;
    const answer = await pair.players[side].run('mraha move', { move });
    if (outcomeOf(answer) !== 'busy') pair.left.shift();
    if (pair.left.length === 0) {
      await south.run('mraha challenge', { user: north.user, first: 'me', thread: false });
      await north.run('mraha accept');
      pair.left = decisionsFrom(pick(SCRIPTS, random), 0);
    }
    pairs.push(pair);
    return answer;
  };
}

/** `other` is the notice that the board will follow, or else a refusal. */
function outcomeOf({ message }: Answer): 'board' | 'busy' | 'other' | 'missed' {
  if (!message) return 'missed';
  if (!message.privateTo && message.attachments.length > 0) return 'board';
  return LANGUAGES.some((language) => message.content === translator(language)('refusal-busy'))
    ? 'busy'
    : 'other';
}

/**
 * Sends moves at random moments, `rate` a second on average, without waiting for their answers. With no
 * rate, each move waits for the previous answer and a short pause.
 */
export async function measure(
  bot: BotProcess,
  move: () => Promise<Answer>,
  count: number,
  rate?: number,
): Promise<Record<string, number>> {
  const before = usageOf(bot);
  const started = performance.now();
  const answers = [];
  for (let due = started; answers.length < count;) {
    const answer = move().then((sent) => ({ ms: sent.latencyMs, outcome: outcomeOf(sent) }));
    answers.push(answer);
    if (!rate) await answer.then(() => sleep(50));
    else if ((due -= (1000 * Math.log(1 - random())) / rate) > performance.now())
      await sleep(due - performance.now());
  }
  const results = await Promise.all(answers);
  const latencies = results.map(({ ms }) => ms);
  const tally = (wanted: string): number => results.filter(({ outcome }) => outcome === wanted).length;
  const after = usageOf(bot);
  return {
    'boards/s': tenths((1000 * tally('board')) / (performance.now() - started)),
    busy: tally('busy'),
    other: tally('other'),
    missed: tally('missed'),
    'median ms': tenths(percentile(latencies, 0.5)),
    'p99 ms': tenths(percentile(latencies, 0.99)),
    'most ms': tenths(percentile(latencies, 1)),
    'CPU ms each': tenths((after.cpuMs - before.cpuMs) / count),
    MB: after.megabytes,
  };
}
