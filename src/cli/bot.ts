import { FEATURES } from '../../commands/index.js';
import { gateTo } from '../coach/gate.js';
import { startComputer, type Computer } from '../computer/index.js';
import type { Dependencies } from '../dependencies.js';
import type { Services } from '../discord/command.js';
import type { HttpTiming } from '../discord/http.js';
import { createRateLimit } from '../discord/inbound/costly.js';
import { inviteLink } from '../discord/invite.js';
import {
  createTransport,
  TRANSPORT_HOOKS,
  type Transport,
  type TransportOptions,
} from '../discord/transport.js';
import { startReferee, type RefereeTiming } from '../games/referee/referee.js';
import { startAnimator, type Animator } from '../render/index.js';

/** Wires the features, the referee and the worker pools to the transport. */

type Timing = RefereeTiming & HttpTiming;

export interface BotOptions extends Omit<TransportOptions, 'deps' | 'features' | 'animator' | 'timing'> {
  readonly deps: Omit<Dependencies, 'features'>;
  readonly timing?: Partial<Timing>;
}

export interface Bot {
  readonly inviteLink: string;
  readonly services: Services;
  readonly lost: Transport['lost'];
  isHealthy(): boolean;
  /** Takes no new interactions, finishes those in flight, then disconnects. The database stays open. */
  stop(): Promise<void>;
}

const TIMING: Timing = {
  roundInterval: 1000,
  longestRound: 5000,
  replyPause: 1000,
  keepWarmAfter: 25_000,
  slowUpload: 1500,
};

/** Resolves once the bot is connected and its commands are registered. The caller owns the worker pools. */
export async function connectBot(
  options: BotOptions,
  { computer, animator }: { computer: Computer; animator: Animator },
): Promise<Bot> {
  const { log } = options;
  const deps = { ...options.deps, features: [...FEATURES, TRANSPORT_HOOKS] };
  const timing = { ...TIMING, ...options.timing };
  const transport = createTransport({ ...options, deps, features: FEATURES, animator, timing });
  const { outbox, reach, tasks, commandIds, lost } = transport;
  const referee = startReferee({
    deps,
    reach,
    computer,
    tasks,
    log,
    timing,
    onNews: () => outbox.deliverDue(),
  });
  const rateLimit = createRateLimit(deps.now);
  const services = {
    deps,
    features: FEATURES,
    computer: gateTo(computer, deps),
    animator,
    outbox,
    referee,
    log,
    commandIds,
    rateLimit,
  };
  const stop = (): Promise<void> => transport.close(() => referee.stop());
  try {
    const applicationId = await transport.connect(services);
    const isHealthy = (): boolean => referee.isHealthy() && transport.isConnected();
    return { inviteLink: inviteLink(applicationId), services, lost, isHealthy, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The whole bot, with worker pools of its own. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const computer = startComputer();
  const animator = startAnimator((error) => options.log.warn({ err: error }, 'the GIF worker failed'));
  const closePools = async (): Promise<void> =>
    void (await Promise.all([computer.close(), animator.close()]));
  try {
    const bot = await connectBot(options, { computer, animator });
    return { ...bot, stop: () => bot.stop().finally(closePools) };
  } catch (error) {
    await closePools();
    throw error;
  }
}
