import PQueue from 'p-queue';
import { Piscina } from 'piscina';
import { packageFile } from '../../package-files.js';
import { newDeadline, now, setDeadline, type Deadline } from './deadline.js';
import { stoppingTime } from './thinking-time.js';
import type { Answers, Job } from './worker.js';

export interface Pool {
  run<Kind extends Job['kind']>(job: Job & { kind: Kind }): Promise<Answers[Kind]>;
  waiting(): number;
  close(): Promise<void>;
}

/** A job that a player is waiting for. */
interface Ticket {
  readonly askedAt: number;
  readonly deadline: Deadline;
}

const ATTEMPTS = 3;
const IDLE_MS = 60_000;

function startThreads(workers: number): Piscina {
  const threads = new Piscina({
    filename: packageFile('dist', 'src', 'computer', 'pool', 'worker.js'),
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: IDLE_MS,
    // A search allocates next to nothing, and the default heap would only be memory held.
    resourceLimits: { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 64 },
  });
  // This is a worker dying between jobs. The next job starts another, and unheard it would end the process.
  threads.on('error', () => {});
  return threads;
}

/** Jobs queue here, not in piscina, because their time is shared out as they start and as others arrive. */
export function startPool(workers: number): Pool {
  const queue = new PQueue({ concurrency: workers });
  const inLine = new Set<Ticket>();
  const thinkingSince = new Map<Ticket, number>();
  let threads: Piscina | undefined;
  let closed = false;

  function shareTime(): void {
    const waitingSince = [...inLine].map(({ askedAt }) => askedAt);
    for (const [{ askedAt, deadline }, startedAt] of thinkingSince) {
      setDeadline(deadline, stoppingTime({ askedAt, startedAt }, waitingSince, workers));
    }
  }

  async function attempt(job: Job, deadline: Deadline): Promise<unknown> {
    for (let attempts = 1; ; attempts++) {
      if (closed) throw new Error('the computer has been closed');
      try {
        return await (threads ??= startThreads(workers)).run({ job, deadline });
      } catch (error) {
        if (attempts === ATTEMPTS) throw error;
      }
    }
  }

  async function think(job: Job, ticket: Ticket): Promise<unknown> {
    inLine.delete(ticket);
    thinkingSince.set(ticket, now());
    shareTime();
    try {
      return await attempt(job, ticket.deadline);
    } finally {
      thinkingSince.delete(ticket);
    }
  }

  function enqueue(job: Job): Promise<unknown> {
    const ticket = { askedAt: now(), deadline: newDeadline() };
    if (job.kind === 'appraisal') return queue.add(() => attempt(job, ticket.deadline), { priority: -1 });
    inLine.add(ticket);
    const answer = queue.add(() => think(job, ticket));
    shareTime();
    return answer;
  }

  return {
    run: <Kind extends Job['kind']>(job: Job & { kind: Kind }) => enqueue(job) as Promise<Answers[Kind]>,
    waiting: () => queue.size,
    async close() {
      closed = true;
      await threads?.destroy();
      await queue.onIdle();
    },
  };
}
