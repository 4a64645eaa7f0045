/** The checks of the Discord application. They use REST alone: a login would count towards the daily limit. */
import {
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
  REST,
  Routes,
  type APIApplication,
} from 'discord.js';
import { isTooLongToWait, requestDiscord } from '../../discord/http.js';
import { inviteLink, permissionName, PERMISSIONS } from '../../discord/invite.js';
import { inspectCommands, USER_INSTALL_ADVICE, type Registry } from '../../discord/register.js';
import { discordFailure } from '../discord-failure.js';
import { requireToken, type Settings } from '../settings.js';
import { check, report } from './report.js';

function fail(error: unknown): never {
  throw discordFailure(error);
}

async function examineToken(settings: Settings): Promise<[string, [REST, APIApplication]]> {
  const rest = new REST({
    ...(settings.apiUrl && { api: settings.apiUrl }),
    makeRequest: requestDiscord,
    rejectOnRateLimit: isTooLongToWait,
  }).setToken(requireToken(settings));
  const application = (await rest.get(Routes.currentApplication()).catch(fail)) as APIApplication;
  if (application.interactions_endpoint_url) {
    throw new Error(
      'Discord sends the commands elsewhere. Clear the Interactions Endpoint URL in the developer portal.',
    );
  }
  const finding = `accepted for ${application.name}; invite it with ${inviteLink(application.id)}`;
  return [finding, [rest, application]];
}

/** The Add App button on the bot's profile uses these settings, and not the invite link. */
function checkInstallSettings(application: APIApplication): void {
  const forServers = application.integration_types_config?.[ApplicationIntegrationType.GuildInstall];
  const defaults = forServers?.oauth2_install_params ?? application.install_params;
  if (!defaults) return report('ok', 'install', 'there are no Default Install Settings; use the invite link');
  const hasBot = defaults.scopes.includes(OAuth2Scopes.Bot);
  const lacking = new PermissionsBitField(BigInt(defaults.permissions)).missing(PERMISSIONS);
  const toAdd = [...(hasBot ? [] : ['the scope bot']), ...lacking.map(permissionName)];
  if (toAdd.length === 0) return report('ok', 'install', 'Add App brings the bot, with its permissions');
  report(
    'warn',
    'install',
    `Add App brings ${hasBot ? 'the bot without all its permissions' : 'the commands without the bot, which then cannot post reminders'}. ` +
      `In the developer portal, under Installation, Default Install Settings, Guild Install, add: ${toAdd.join(', ')}`,
  );
}

async function examineCommands(registry: Registry): Promise<[string]> {
  // Loaded here, so that a broken native library is a finding instead of a crash.
  const { COMMANDS } = await import('../../../commands/index.js');
  const { audience, ours, isUpToDate } = await inspectCommands(registry, COMMANDS).catch(fail);
  if (isUpToDate) return [audience === 'servers' ? `registered; ${USER_INSTALL_ADVICE}` : 'registered'];
  throw new Error(
    `${ours.length === 0 ? 'not registered' : 'out of date'}. Start the bot, which registers them: mraha serve`,
  );
}

/** Returns a client if the token is good. */
export async function checkApplication(settings: Settings): Promise<REST | undefined> {
  const accepted = await check('token', () => examineToken(settings));
  if (!accepted) return undefined;
  const [rest, application] = accepted;
  checkInstallSettings(application);
  const registry = { rest, applicationId: application.id, guildId: settings.guildId };
  await check('commands', () => examineCommands(registry));
  return rest;
}
