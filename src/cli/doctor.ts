import { REST, Routes, type APIApplication } from 'discord.js';
import { inspectCommands, inviteLink, USER_INSTALL_ADVICE, type Registry } from '../discord/register.js';
import { LANGUAGES } from '../language/translate.js';
import { inspectDatabase } from '../store/database.js';
import { discordFailure, NO_TOKEN } from './discord-failure.js';
import { messageOf } from './failure.js';
import { withoutSecrets } from './secrets.js';
import { readSettings, type Settings } from './settings.js';

/** Prints one line. `examine` returns what it found, with anything the next check needs, or throws. */
async function check<Value = true>(
  name: string,
  examine: () => Promise<[found: string, value: Value]>,
  remedy = '',
): Promise<Value | undefined> {
  try {
    const [found, value] = await examine();
    console.log(withoutSecrets(`ok    ${name}: ${found}`));
    return value;
  } catch (error) {
    console.log(withoutSecrets(`FAIL  ${name}: ${messageOf(error)}${remedy && `\n      ${remedy}`}`));
    process.exitCode = 1;
    return undefined;
  }
}

async function checkDatabase({ databaseUrl }: Settings): Promise<[string, true]> {
  const state = await inspectDatabase(databaseUrl);
  const found = {
    absent: 'will be created',
    behind: 'will be brought up to date',
    current: 'is up to date and writable',
  };
  return [`${databaseUrl} ${found[state]}`, true];
}

async function checkRendering(): Promise<[string, true]> {
  // Loaded here, like the commands, so that a broken native library is a finding instead of a crash.
  await (await import('./render.js')).drawFirstBoards();
  return [`drew a board in ${LANGUAGES.join(' and ')}`, true];
}

/** By REST alone: a login to the gateway would count towards Discord's daily limit. */
async function checkToken(settings: Settings): Promise<[string, Registry]> {
  const { token, apiUrl, guildId } = settings;
  if (!token) throw new Error(NO_TOKEN);
  const rest = new REST(apiUrl ? { api: apiUrl } : {}).setToken(token);
  const application = (await rest
    .get(Routes.currentApplication())
    .catch((error: unknown) => Promise.reject(discordFailure(error)))) as APIApplication;
  if (application.interactions_endpoint_url) {
    throw new Error(
      'Discord sends the commands elsewhere. Clear the Interactions Endpoint URL in the developer portal.',
    );
  }
  return [
    `accepted for ${application.name}; invite it with ${inviteLink(application.id)}`,
    { rest, applicationId: application.id, guildId },
  ];
}

async function checkCommands(registry: Registry): Promise<[string, true]> {
  const { COMMANDS } = await import('../../commands/index.js');
  const { reach, registered, isUpToDate } = await inspectCommands(registry, COMMANDS).catch(
    (error: unknown) => Promise.reject(discordFailure(error)),
  );
  if (isUpToDate) return [reach === 'servers' ? `registered; ${USER_INSTALL_ADVICE}` : 'registered', true];
  throw new Error(
    `${registered.length === 0 ? 'not registered' : 'out of date'}. Start the bot, which registers them: mraha serve`,
  );
}

/** Changes nothing. Exits with status 1 if any check fails. */
export async function doctor(): Promise<void> {
  const settings = await check(
    'settings',
    () => Promise.resolve(['valid', readSettings()]),
    'Correct it in .env or in the environment.',
  );
  if (settings) {
    await check(
      'database',
      () => checkDatabase(settings),
      'Check DATABASE_URL, and that this user may write to the database.',
    );
  }
  await check(
    'rendering',
    checkRendering,
    'Undo any edit to assets/, or install again on this machine with npm ci.',
  );
  const registry = settings && (await check('token', () => checkToken(settings)));
  if (registry) await check('commands', () => checkCommands(registry));
}
