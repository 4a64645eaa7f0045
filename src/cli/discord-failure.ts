import {
  DiscordAPIError,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  RateLimitError,
  RESTJSONErrorCodes,
} from 'discord.js';
import { inviteLink } from '../discord/invite.js';
import { failure } from './failure.js';
import { TOKEN_STEPS } from './settings.js';

export const NO_TOKEN = `DISCORD_TOKEN is not set. ${TOKEN_STEPS} To try the bot without Discord, run: mraha playground`;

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
  if (error instanceof DiscordAPIError || error instanceof RateLimitError) {
    const what = error.url.includes('/commands') ? 'to register the slash commands' : 'a request';
    return failure(`Discord refused ${what}`, error);
  }
  return failure('cannot connect to Discord (check the network, and DISCORD_API_URL if it is set)', error);
}
