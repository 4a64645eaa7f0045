import { PermissionsBitField, type PermissionsString } from 'discord.js';
import { DiscordError } from './errors.js';
import type { Channel, User } from './model.js';

/** What everyone in a server may do, the bot included, until a test says otherwise. */
export const USUAL_PERMISSIONS: readonly PermissionsString[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
  'UseExternalApps',
];

const REPLY_PERMISSIONS: readonly PermissionsString[] = ['EmbedLinks', 'AttachFiles', 'MentionEveryone'];

export function bits(permissions: readonly PermissionsString[]): bigint {
  return permissions.includes('Administrator')
    ? PermissionsBitField.All
    : PermissionsBitField.resolve(permissions);
}

function has(held: readonly PermissionsString[], needed: PermissionsString): boolean {
  return held.includes(needed) || held.includes('Administrator');
}

/** False where the app is only user-installed, and so can do nothing but answer interactions. */
function isBotPresent(channel: Channel): boolean {
  return channel.server?.botJoined ?? channel.kind === 'bot-dm';
}

/** Whether the place itself has the app's commands, which a server can have without the bot. */
export function isInstalledIn(channel: Channel): boolean {
  return isBotPresent(channel) || channel.server?.commandsInstalled === true;
}

export function permissionsIn(channel: Channel, user: User): readonly PermissionsString[] {
  const isHidden =
    (channel.parent ?? channel).hiddenFrom.has(user.id) && !has(user.permissions, 'Administrator');
  return isHidden ? [] : user.permissions;
}

function admits(channel: Channel, userId: string, held: readonly PermissionsString[]): boolean {
  const isLetIn =
    channel.kind !== 'private-thread' || channel.members.has(userId) || has(held, 'ManageThreads');
  return isLetIn && has(held, 'ViewChannel');
}

export function canSee(channel: Channel, user: User): boolean {
  return !channel.server || admits(channel, user.id, permissionsIn(channel, user));
}

export function canBotSee(channel: Channel, bot: User): boolean {
  return isBotPresent(channel) && (!channel.server || admits(channel, bot.id, appPermissions(channel)));
}

export function appPermissions(channel: Channel): readonly PermissionsString[] {
  return channel.server && isInstalledIn(channel)
    ? (channel.parent ?? channel).botPermissions
    : REPLY_PERMISSIONS;
}

export function sendPermission(channel: Channel): PermissionsString {
  return channel.parent ? 'SendMessagesInThreads' : 'SendMessages';
}

export function requirePermission(channel: Channel, needed: PermissionsString): void {
  if (!channel.server || has(appPermissions(channel), needed)) return;
  throw new DiscordError('missingPermissions');
}

/** A user-installed app cannot speak in public for someone whom the server does not let do so. */
export function isForcedPrivate(channel: Channel, user: User): boolean {
  if (!channel.server || isInstalledIn(channel)) return false;
  return !has(user.permissions, 'UseExternalApps') || !has(user.permissions, sendPermission(channel));
}
