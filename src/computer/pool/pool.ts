import PQueue from 'p-queue';
import { newDeadline, now, setDeadline, stoppingTime, type Deadline } from './deadline.js';
import { startThreads } from './threads.js';
import type { Answers, Job } from './worker.js';

type Run = <Kind extends Job['kind']>(job: Job & { kind: Kind }) => Promise<Answers[Kind]>;

export interface Pool {
  readonly run: Run;
  /** Runs a job only when no job of `run` is queued. The job has no deadline, so it must limit its nodes. */
  readonly runWhenFree: Run;
  waiting(): number;
  close(): Promise<void>;
}

/** A job that a player is waiting for. */
interface Ticket {
  readonly askedAt: number;
  readonly deadline: Deadline;
}

/** Jobs queue here, not in piscina, because their time is shared out as they start and as others arrive. */
export function startPool(workers: number, thinkingMs?: number): Pool {
  const queue = new PQueue({ concurrency: workers });
  const queued = new Set<Ticket>();
  const thinkingSince = new Map<Ticket, number>();
  const threads = startThreads(workers);

  function shareTime(): void {
    const waitingSince = [...queued].map(({ askedAt }) => askedAt);
    for (const [{ askedAt, deadline }, startedAt] of thinkingSince) {
      setDeadline(deadline, stoppingTime({ askedAt, startedAt }, waitingSince, workers, thinkingMs));
    }
  }

  async function think(job: Job, ticket: Ticket): Promise<unknown> {
    queued.delete(ticket);
    thinkingSince.set(ticket, now());
    shareTime();
    try {
      return await threads.run(job, ticket.deadline);
    } finally {
      thinkingSince.delete(ticket);
    }
  }

  function enqueue(job: Job): Promise<unknown> {
    const ticket = { askedAt: now(), deadline: newDeadline() };
    queued.add(ticket);
    const answer = queue.add(() => think(job, ticket));
    shareTime();
    return answer;
  }

  function enqueueLast(job: Job): Promise<unknown> {
    return queue.add(() => threads.run(job, newDeadline()), { priority: -1 });
  }

  return {
    run: enqueue as Run,
    runWhenFree: enqueueLast as Run,
    waiting: () => queue.size,
    async close() {
      await threads.close();
      await queue.onIdle();
    },
  };
}
