import { DiscordAPIError, DiscordjsErrorCodes, GatewayCloseCodes, RESTJSONErrorCodes } from 'discord.js';
import { isRefused } from '../discord/errors.js';
import { inviteLink } from '../discord/invite.js';
import { failure } from './failure.js';
import { TOKEN_STEPS } from './settings.js';

/** Turns a failure to log in or register into the steps that mend it. */
export function discordFailure(error: unknown): Error {
  const code = (error as { code?: unknown } | undefined)?.code;
  const rejected =
    code === DiscordjsErrorCodes.TokenInvalid ||
    code === GatewayCloseCodes.AuthenticationFailed ||
    (error instanceof DiscordAPIError && error.status === 401) ||
    (error instanceof Error && /authentication failed/i.test(error.message));
  if (rejected) return new Error(`Discord rejected DISCORD_TOKEN. ${TOKEN_STEPS}`);
  const applicationId =
    error instanceof DiscordAPIError && /applications\/(\d+)\/guilds/.exec(error.url)?.[1];
  if (
    applicationId &&
    (code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild)
  ) {
    return new Error(
      `The bot is not in the server that DISCORD_GUILD_ID names. Invite it with ${inviteLink(applicationId)}`,
    );
  }
  if (isRefused(error)) {
    const what = error.url.includes('/commands') ? 'to register the slash commands' : 'a request';
    return failure(`Discord refused ${what}`, error.message || 'too many requests; try again later');
  }
  return failure('cannot connect to Discord (check the network, and DISCORD_API_URL if it is set)', error);
}
