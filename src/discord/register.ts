import { OAuth2Scopes, PermissionsBitField, Routes, type APIApplicationCommand, type REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from './command.js';
import { definitionsOf, type Definition } from './definitions.js';
import { isMalformed } from './errors.js';

export interface Registry {
  readonly rest: REST;
  readonly applicationId: string;
  /** Register in this server alone. */
  readonly guildId?: string;
}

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

export async function registeredCommands(registry: Registry): Promise<APIApplicationCommand[]> {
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

export function isUpToDate(
  definitions: readonly Definition[],
  registered: readonly APIApplicationCommand[],
): boolean {
  return (
    definitions.length === registered.length &&
    definitions.every((definition) => registered.some((command) => matches(definition, command)))
  );
}

/** Registers the commands if they have changed, and returns their ids by name. */
export async function registerCommands(
  registry: Registry,
  commands: readonly Command[],
  log: Logger,
): Promise<Map<string, string>> {
  let registered = await registeredCommands(registry);
  async function ensure(definitions: Definition[]): Promise<void> {
    if (isUpToDate(definitions, registered)) return;
    registered = (await registry.rest.put(routeOf(registry), {
      body: definitions,
    })) as APIApplicationCommand[];
    log.info('registered the slash commands');
  }

  try {
    await ensure(definitionsOf(commands, registry.guildId ? 'guild' : 'users'));
  } catch (error) {
    if (registry.guildId || !isMalformed(error)) throw error;
    await ensure(definitionsOf(commands, 'servers'));
    log.warn(
      'to play in DMs between friends, turn on User Install under Installation in the developer portal',
    );
  }
  return new Map(registered.map(({ name, id }) => [name, id]));
}
