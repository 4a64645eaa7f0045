/**
 * The requests that make and change messages. They go straight to discord.js's REST client, which still queues and
 * retries them: its richer methods would rebuild each message twice, for an id and a time.
 */
import {
  Routes,
  SnowflakeUtil,
  type APIMessage,
  type BaseInteraction,
  type InteractionResponseType,
  type RequestData,
  type REST,
  type RESTPostAPIChannelMessageJSONBody,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
} from 'discord.js';
import type { Payload } from './message.js';

export type Outgoing = Partial<Payload> &
  Pick<RESTPostAPIChannelMessageJSONBody, 'flags' | 'nonce' | 'enforce_nonce'>;

/** What reaches an interaction's messages, for 15 minutes. */
export type Webhook = Pick<BaseInteraction, 'applicationId' | 'token'>;

/** A message that Discord has taken. */
export interface Sent {
  readonly id: string;
  /** When it was posted or edited, by Discord's clock. */
  readonly at: number;
  /** Whether this is an earlier try that had landed after all, and gives other times than the one just sent. */
  readonly isEarlierTry?: boolean;
}

export function sentOf({ id, edited_timestamp: editedAt }: APIMessage): Sent {
  return { id, at: editedAt ? Date.parse(editedAt) : SnowflakeUtil.timestampFrom(id) };
}

function requestOf(message: Outgoing, wrap = (data: object): object => data): RequestData {
  const { files = [], ping = [], ...fields } = message;
  // An edit keeps only the attachments that it lists.
  const attachments = files.map(({ description }, index) => ({ id: String(index), description }));
  return { body: wrap({ ...fields, attachments, allowed_mentions: { users: ping } }), files: [...files] };
}

/** Gives the message that the callback made or changed, if Discord says which. */
export async function callBack(
  { client, id, token }: BaseInteraction,
  type: InteractionResponseType.ChannelMessageWithSource | InteractionResponseType.UpdateMessage,
  message: Outgoing,
): Promise<APIMessage | undefined> {
  const { resource } = (await client.rest.post(Routes.interactionCallback(id, token), {
    auth: false,
    query: new URLSearchParams({ with_response: 'true' }),
    ...requestOf(message, (data) => ({ type, data })),
  })) as CallbackResult;
  return resource?.message;
}

export function followUp(
  rest: REST,
  { applicationId, token }: Webhook,
  message: Outgoing,
): Promise<APIMessage> {
  const request = { ...requestOf(message), auth: false, query: new URLSearchParams({ wait: 'true' }) };
  return rest.post(Routes.webhook(applicationId, token), request) as Promise<APIMessage>;
}

export function fetchByWebhook(
  rest: REST,
  { applicationId, token }: Webhook,
  handle: string,
): Promise<APIMessage> {
  return rest.get(Routes.webhookMessage(applicationId, token, handle), {
    auth: false,
  }) as Promise<APIMessage>;
}

export function editByWebhook(
  rest: REST,
  { applicationId, token }: Webhook,
  handle: string,
  message: Outgoing,
): Promise<APIMessage> {
  const request = { auth: false, ...requestOf(message) };
  return rest.patch(Routes.webhookMessage(applicationId, token, handle), request) as Promise<APIMessage>;
}

export function postIn(rest: REST, channelId: string, message: Outgoing): Promise<APIMessage> {
  return rest.post(Routes.channelMessages(channelId), requestOf(message)) as Promise<APIMessage>;
}

export function editIn(rest: REST, channelId: string, id: string, message: Outgoing): Promise<APIMessage> {
  return rest.patch(Routes.channelMessage(channelId, id), requestOf(message)) as Promise<APIMessage>;
}
