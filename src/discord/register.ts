import {
  ApplicationIntegrationType,
  Routes,
  type APIApplication,
  type APIApplicationCommand,
  type REST,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from './command.js';
import { definitionsOf, type Definition, type Audience } from './definitions.js';
import { isRefused } from './errors.js';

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

const RETRY_AFTER = 10 * 60_000;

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

/** Compares the commands that Discord has registered with those that it should have. */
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
 * Registers the commands if they have changed, and notes their ids by name in `ids`. It throws only if players
 * would have no commands, since games under way matter more than a new option. After any other failure it tries
 * again from time to time, until the returned function is called.
 */
export async function registerCommands(
  registry: Registry,
  commands: readonly Command[],
  { ids, log }: { ids: Map<string, string>; log: Logger },
): Promise<() => void> {
  let hasCommands: boolean | undefined;
  let retry: NodeJS.Timeout | undefined;

  function note(registered: readonly APIApplicationCommand[]): void {
    for (const { name, id } of registered) ids.set(name, id);
    hasCommands = registered.length > 0;
  }

  async function register(): Promise<void> {
    const registration = await inspectCommands(registry, commands);
    note(registration.ours);
    if (!registration.isUpToDate) {
      note(await replaceCommands(registry, registration));
      log.info('registered the slash commands');
    }
    if (registration.audience === 'servers') log.info(USER_INSTALL_ADVICE);
    clearInterval(retry);
  }

  const complain = (error: unknown): void =>
    log.error({ err: error }, 'could not register the slash commands; any earlier ones still work');

  await register().catch((error: unknown) => {
    // An outage while reading the list says nothing of what is in it.
    if (!(hasCommands ?? !isRefused(error))) throw error;
    complain(error);
    retry = setInterval(() => void register().catch(complain), RETRY_AFTER);
  });
  return () => clearInterval(retry);
}
