import type { z } from 'zod';

/** Discord's HTTP status, JSON code and message, and whether only a faulty bot could earn them. */
const ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized', false],
  unknownRoute: [404, 0, '404: Not Found', true],
  unknownApplication: [404, 10002, 'Unknown Application', true],
  unknownChannel: [404, 10003, 'Unknown Channel', false],
  unknownMember: [404, 10007, 'Unknown Member', false],
  unknownMessage: [404, 10008, 'Unknown Message', false],
  unknownUser: [404, 10013, 'Unknown User', false],
  unknownWebhook: [404, 10015, 'Unknown Webhook', false],
  unknownInteraction: [404, 10062, 'Unknown interaction', false],
  tooManyCreates: [
    400,
    30034,
    'Max number of daily application command creates has been reached (200)',
    false,
  ],
  tooManyOldEdits: [429, 30046, 'Maximum number of edits to messages older than 1 hour reached.', false],
  tooLarge: [413, 40005, 'Request entity too large', true],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.', false],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages', true],
  missingAccess: [403, 50001, 'Missing Access', false],
  emptyMessage: [400, 50006, 'Cannot send an empty message', true],
  closedDms: [403, 50007, 'Cannot send messages to this user', false],
  notTextChannel: [400, 50008, 'Cannot send messages in a non-text channel', true],
  missingPermissions: [403, 50013, 'Missing Permissions', false],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type', true],
  expiredToken: [401, 50027, 'Invalid Webhook Token', false],
  invalidBody: [400, 50035, 'Invalid Form Body', true],
  threadArchived: [400, 50083, 'Thread is archived', false],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.', true],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation.",
    false,
  ],
  threadExists: [400, 160004, 'A thread has already been created for this message', false],
  threadLocked: [403, 160005, 'Thread is locked', false],
  tooManyThreads: [400, 160006, 'Maximum number of active threads reached', false],
  blockedByAutoMod: [400, 200000, 'Message was blocked by automatic moderation', false],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild', false],
} as const;

export type ErrorCode = (typeof ERRORS)[keyof typeof ERRORS][1];

export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;
  readonly isViolation: boolean;

  constructor(
    kind: keyof typeof ERRORS,
    readonly problems: readonly string[] = [],
  ) {
    const [status, code, message, isViolation] = ERRORS[kind];
    super(message);
    this.status = status;
    this.code = code;
    this.isViolation = isViolation;
  }

  toJSON(): object {
    const _errors = this.problems.map((message) => ({ code: 'INVALID', message }));
    return { message: this.message, code: this.code, ...(_errors.length > 0 && { errors: { _errors } }) };
  }
}

export function errorWithCode(code: ErrorCode): DiscordError {
  const kinds = Object.keys(ERRORS) as (keyof typeof ERRORS)[];
  return new DiscordError(kinds.find((kind) => ERRORS[kind][1] === code) ?? 'unknownRoute');
}

export function invalidBody(problem: string): DiscordError {
  return new DiscordError('invalidBody', [problem]);
}

export function parseBody<Parsed>(schema: z.ZodType<Parsed>, body: unknown): Parsed {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new DiscordError('invalidBody', problems);
}

/** A user tried something that Discord's client would not have let them do. */
export class NotOffered extends Error {}
