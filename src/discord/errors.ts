import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes as Code } from 'discord.js';

function hasCode(error: unknown, ...codes: Code[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** Discord said no, or not for a long while, and asking again would only count towards a ban. Outages are other errors. */
export function isRefused(error: unknown): error is DiscordAPIError | RateLimitError {
  return error instanceof DiscordAPIError || error instanceof RateLimitError;
}

/** How many milliseconds Discord asked the bot to wait, if the error is a rate limit. */
export function waitAskedBy(error: unknown): number | undefined {
  return error instanceof RateLimitError ? Math.ceil(error.retryAfter) : undefined;
}

/** Whether a refused request with files might pass without them. */
export function isUploadRefused(error: unknown): boolean {
  return hasCode(
    error,
    Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
    Code.MissingPermissions,
    Code.RequestEntityTooLarge,
  );
}

export function isForbidden(error: unknown): boolean {
  return hasCode(error, Code.MissingAccess, Code.MissingPermissions);
}

export function isMessageGone(error: unknown): boolean {
  return hasCode(error, Code.UnknownMessage);
}

export function isAlreadyAnswered(error: unknown): boolean {
  return hasCode(error, Code.InteractionHasAlreadyBeenAcknowledged);
}

export function isTooLate(error: unknown): boolean {
  return hasCode(error, Code.UnknownInteraction);
}

export function isPlaceGone(error: unknown): boolean {
  return hasCode(error, Code.UnknownChannel, Code.UnknownGuild);
}

export function hasThreadAlready(error: unknown): boolean {
  return hasCode(error, Code.ThreadAlreadyCreatedForMessage);
}

export function isMalformed(error: unknown): boolean {
  return hasCode(
    error,
    Code.InvalidFormBodyOrContentType,
    Code.CannotSendAnEmptyMessage,
    Code.RequestEntityTooLarge,
  );
}
