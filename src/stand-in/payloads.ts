// The stand-in's things as Discord writes them, with the fields that discord.js reads.
import { ChannelType, MessageFlags, MessageType, OverwriteType } from 'discord.js';
import type { Attachment, Channel, Message, Server, User } from './model.js';
import { bits, USUAL_PERMISSIONS } from './permissions.js';
import type { World } from './world.js';

const LONG_AGO = '2021-01-01T00:00:00.000Z';

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  'bot-dm': ChannelType.DM,
  'friends-dm': ChannelType.DM,
};

export function userPayload({ id, name, bot }: User): object {
  const username = name.toLowerCase().replaceAll(' ', '');
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

export function memberPayload(user: User): object {
  const permissions = String(bits(user.permissions));
  return { roles: [], joined_at: LONG_AGO, deaf: false, mute: false, flags: 0, permissions };
}

export function applicationPayload({ bot, settings }: World): object {
  return {
    id: bot.id,
    name: bot.name,
    flags: 0,
    bot: userPayload(bot),
    bot_public: true,
    integration_types_config: { 0: {}, ...(settings.userInstall && { 1: {} }) },
  };
}

export function channelPayload(world: World, channel: Channel): object {
  const { id, name, server, parent, archived, locked } = channel;
  const type = CHANNEL_TYPES[channel.kind];
  if (!server) return { id, type, recipients: channel.recipients.map(userPayload) };
  const common = { id, type, name, guild_id: server.id, parent_id: parent?.id ?? null, flags: 0 };
  if (parent) {
    const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...common, thread_metadata };
  }
  const allow = bits(channel.botPermissions);
  const deny = bits(USUAL_PERMISSIONS) & ~allow;
  const overwrite = { id: world.bot.id, type: OverwriteType.Member, allow: `${allow}`, deny: `${deny}` };
  return { ...common, position: 0, permission_overwrites: [overwrite] };
}

export function serverPayload(world: World, server: Server): object {
  const { id, name } = server;
  const channels = [...server.channels].filter(({ archived }) => !archived);
  const everyone = {
    id,
    name: '@everyone',
    permissions: String(bits(USUAL_PERMISSIONS)),
    position: 0,
    flags: 0,
  };
  return {
    id,
    name,
    unavailable: false,
    preferred_locale: server.locale,
    joined_at: LONG_AGO,
    features: [],
    roles: [everyone],
    members: [{ ...memberPayload(world.bot), user: userPayload(world.bot) }],
    channels: channels.filter(({ parent }) => !parent).map((channel) => channelPayload(world, channel)),
    threads: channels.filter(({ parent }) => parent).map((channel) => channelPayload(world, channel)),
  };
}

export function attachmentPayload({ id, name, description, contentType, size, url }: Attachment): object {
  return { id, filename: name, description, content_type: contentType, size, url, proxy_url: url };
}

export function messagePayload(world: World, message: Message): object {
  const { id, content, embeds, components, cause, editedAt } = message;
  return {
    id,
    channel_id: message.channelId,
    type: cause?.command ? MessageType.ChatInputCommand : MessageType.Default,
    author: userPayload(world.bot),
    content,
    embeds,
    components,
    attachments: message.attachments.map(attachmentPayload),
    mentions: message.pinged.flatMap((id) => world.users.get(id) ?? []).map(userPayload),
    mention_roles: [],
    mention_everyone: message.pinged.includes('everyone'),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    pinned: false,
    tts: false,
    flags:
      (message.privateTo ? MessageFlags.Ephemeral : 0) |
      (message.loading ? MessageFlags.Loading : 0) |
      (message.silent ? MessageFlags.SuppressNotifications : 0),
    ...(cause && {
      application_id: world.bot.id,
      webhook_id: world.bot.id,
      interaction_metadata: {
        id: cause.id,
        type: cause.type,
        user: userPayload(cause.user),
        authorizing_integration_owners: cause.owners,
      },
    }),
  };
}
