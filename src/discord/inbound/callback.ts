import { isAlreadyAnswered, isRefused, isTooLate } from '../errors.js';

type CallbackUse = 'message' | 'placeholder' | 'stall' | 'form' | 'nothing';

/** The one callback that Discord allows an interaction. One that Discord refuses is not used up. */
export interface Callback {
  /** What the callback has been, or is being, used for. */
  use: CallbackUse | undefined;
  /** Whether Discord refused the last try, so that the user has been shown nothing. */
  wasRefused: boolean;
  /** Gives Discord's response, unless that was lost. */
  send<Response>(use: CallbackUse, request: () => Promise<Response>): Promise<Response | undefined>;
  /** Resolves once the interaction's token can be used. */
  landed(): Promise<unknown>;
}

/** `onAnswer` hears of every use but a stall, which only asks the user to wait. */
export function createCallback(onAnswer: () => void): Callback {
  let sending: Promise<unknown> | undefined;

  function afterFailure(error: unknown): undefined {
    // discord.js retries after a 5xx, and is told this when the first try had landed after all.
    if (isAlreadyAnswered(error)) return undefined;
    if (isRefused(error) && !isTooLate(error)) Object.assign(callback, { use: undefined, wasRefused: true });
    throw error;
  }

  const callback: Callback = {
    use: undefined,
    wasRefused: false,
    send(use, request) {
      if (use !== 'stall') onAnswer();
      Object.assign(callback, { use, wasRefused: false });
      return (sending = request().catch(afterFailure));
    },
    landed: () => Promise.resolve(sending),
  };
  return callback;
}
