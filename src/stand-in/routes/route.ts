import { parseBody } from '../errors.js';
import type { Draft } from '../messages.js';
import type { RequestBody } from '../request-body.js';
import { messageBody } from '../schemas/message.js';
import type { World } from '../world.js';

export interface Call extends RequestBody {
  /** What the route's pattern captured. */
  readonly params: readonly (string | undefined)[];
  readonly query: URLSearchParams;
}

export interface Route {
  /** Matches `METHOD /path`, without the API prefix. */
  readonly pattern: RegExp;
  /** An interaction's token in the path stands in for the bot's. */
  readonly isAnonymous?: boolean;
  /** Gives the JSON answer, or nothing for a 204. */
  readonly handle: (world: World, call: Call) => object | undefined;
}

export function draftOf({ json, files }: Call): Draft {
  return { body: parseBody(messageBody, json), files };
}
