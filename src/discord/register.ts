import {
  ApplicationIntegrationType,
  DiscordAPIError,
  Routes,
  type APIApplication,
  type APIApplicationCommand,
  type REST,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from './command.js';
import { definitionsOf, type Definition, type Audience } from './definitions.js';

export interface Registry {
  readonly rest: REST;
  readonly applicationId: string;
  /** Register in this server alone. */
  readonly guildId?: string;
}

export interface Registration {
  readonly audience: Audience;
  readonly wanted: readonly Definition[];
  readonly ours: readonly APIApplicationCommand[];
  /** Such as the entry point that Discord adds when Activities are turned on. */
  readonly others: readonly APIApplicationCommand[];
  readonly isUpToDate: boolean;
}

export const USER_INSTALL_ADVICE =
  'to play in DMs between friends, turn on User Install under Installation in the developer portal';

function routeOf({ applicationId, guildId }: Registry): `/${string}` {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}

async function registeredCommands(registry: Registry): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  return (await registry.rest.get(routeOf(registry), { query })) as APIApplicationCommand[];
}

/** Discord adds fields of its own, and leaves out, or gives as false or null, those that are unset. */
function matches(ours: unknown, theirs: unknown): boolean {
  if (ours === undefined) return Array.isArray(theirs) ? theirs.length === 0 : !theirs;
  if (typeof ours !== 'object' || ours === null) return ours === theirs;
  if (typeof theirs !== 'object' || theirs === null) return false;
  if (Array.isArray(ours) && ours.length !== (theirs as unknown[]).length) return false;
  return Object.entries(ours).every(([key, value]) =>
    matches(value, (theirs as Record<string, unknown>)[key]),
  );
}

/** Discord refuses commands for user installs unless the application has those turned on. */
async function audienceOf({ rest, guildId }: Registry): Promise<Audience> {
  if (guildId) return 'guild';
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  return application.integration_types_config?.[ApplicationIntegrationType.UserInstall] ? 'users' : 'servers';
}

function idsOf(commands: readonly APIApplicationCommand[]): Map<string, string> {
  return new Map(commands.map(({ name, id }) => [name, id]));
}

/** What Discord has, beside what it should have. */
export async function inspectCommands(
  registry: Registry,
  commands: readonly Command[],
): Promise<Registration> {
  const [audience, registered] = await Promise.all([audienceOf(registry), registeredCommands(registry)]);
  const wanted = definitionsOf(commands, audience);
  const isOurs = (command: APIApplicationCommand): boolean =>
    wanted.some(({ type, name }) => type === command.type && name === command.name);
  const ours = registered.filter(isOurs);
  const isUpToDate = wanted.every((definition) => ours.some((command) => matches(definition, command)));
  return { audience, wanted, ours, others: registered.filter((command) => !isOurs(command)), isUpToDate };
}

/** Discord replaces the whole list, so the commands that are not ours are sent back as they came. */
async function replaceCommands(
  registry: Registry,
  { wanted, others }: Registration,
): Promise<APIApplicationCommand[]> {
  const body = [...wanted, ...others];
  const registered = (await registry.rest.put(routeOf(registry), { body })) as APIApplicationCommand[];
  return registered.filter(({ id }) => !others.some((other) => other.id === id));
}

/**
 * Registers the commands if they have changed, and returns their ids by name. Throws only if players would
 * have no commands: games under way matter more than a new option.
 */
export async function registerCommands(
  registry: Registry,
  commands: readonly Command[],
  log: Logger,
): Promise<Map<string, string>> {
  let registration: Registration | undefined;
  try {
    registration = await inspectCommands(registry, commands);
    if (registration.audience === 'servers') log.info(USER_INSTALL_ADVICE);
    if (registration.isUpToDate) return idsOf(registration.ours);
    const registered = await replaceCommands(registry, registration);
    log.info('registered the slash commands');
    return idsOf(registered);
  } catch (error) {
    // An outage while reading the list says nothing of what is in it.
    const mayHaveCommands = registration ? registration.ours.length > 0 : !(error instanceof DiscordAPIError);
    if (!mayHaveCommands) throw error;
    log.error(
      { err: error },
      'could not register the slash commands; any earlier ones work until the next start',
    );
    return idsOf(registration?.ours ?? []);
  }
}
