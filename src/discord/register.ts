import {
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
  Routes,
  type APIApplication,
  type APIApplicationCommand,
  type REST,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from './command.js';
import { definitionsOf, type Definition, type Reach } from './definitions.js';

export interface Registry {
  readonly rest: REST;
  readonly applicationId: string;
  /** Register in this server alone. */
  readonly guildId?: string;
}

export interface Registration {
  readonly reach: Reach;
  readonly wanted: readonly Definition[];
  readonly registered: readonly APIApplicationCommand[];
  readonly isUpToDate: boolean;
}

export const USER_INSTALL_ADVICE =
  'to play in DMs between friends, turn on User Install under Installation in the developer portal';

/** Replies need none of these. They are for what the bot posts unprompted. */
const PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
]);

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PERMISSIONS.bitfield),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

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
async function reachOf({ rest, guildId }: Registry): Promise<Reach> {
  if (guildId) return 'guild';
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  return application.integration_types_config?.[ApplicationIntegrationType.UserInstall] ? 'users' : 'servers';
}

/** What Discord has, beside what it should have. */
export async function inspectCommands(
  registry: Registry,
  commands: readonly Command[],
): Promise<Registration> {
  const [reach, registered] = await Promise.all([reachOf(registry), registeredCommands(registry)]);
  const wanted = definitionsOf(commands, reach);
  const isUpToDate =
    wanted.length === registered.length &&
    wanted.every((definition) => registered.some((command) => matches(definition, command)));
  return { reach, wanted, registered, isUpToDate };
}

/** Registers the commands if they have changed, and returns their ids by name. */
export async function registerCommands(
  registry: Registry,
  commands: readonly Command[],
  log: Logger,
): Promise<Map<string, string>> {
  const { reach, wanted, registered, isUpToDate } = await inspectCommands(registry, commands);
  const current = isUpToDate
    ? registered
    : ((await registry.rest.put(routeOf(registry), { body: wanted })) as APIApplicationCommand[]);
  if (!isUpToDate) log.info('registered the slash commands');
  if (reach === 'servers') log.info(USER_INSTALL_ADVICE);
  return new Map(current.map(({ name, id }) => [name, id]));
}
