import { DiscordError, parseBody } from '../../errors.js';
import { findMessage, type Draft } from '../../messages.js';
import type { Channel, Message } from '../../model.js';
import { canBotSee } from '../../permissions.js';
import { messageBody } from '../../schemas/message.js';
import { archiveIfIdle } from '../../threads.js';
import type { World } from '../../world.js';
import type { RequestBody } from '../request-body.js';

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

/** The channel that the path names first, if the bot may view it. */
export function visibleChannel(world: World, { params: [id = ''] }: Call): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new DiscordError('unknownChannel');
  if (!canBotSee(channel, world.bot)) throw new DiscordError('missingAccess');
  archiveIfIdle(world, channel);
  return channel;
}

/** The same, with the message that the path names next. Only its token reaches a private message. */
export function visibleMessage(world: World, call: Call): [Channel, Message] {
  const channel = visibleChannel(world, call);
  const message = findMessage(channel, call.params[1]);
  if (message.privateTo) throw new DiscordError('unknownMessage');
  return [channel, message];
}
