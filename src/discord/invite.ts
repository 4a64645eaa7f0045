import { OAuth2Scopes, PermissionsBitField, type PermissionsString } from 'discord.js';

/** Replies need none of these. They are for what the bot posts unprompted. */
export const PERMISSIONS: readonly PermissionsString[] = [
  'ViewChannel',
  'SendMessages',
  'CreatePublicThreads',
  'SendMessagesInThreads',
  'AttachFiles',
];

/** As Discord's settings show it. */
export function permissionName(permission: PermissionsString): string {
  return permission.replace(/\B[A-Z]/g, ' $&').replace(' In ', ' in ');
}

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionsBitField.resolve(PERMISSIONS)),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}
