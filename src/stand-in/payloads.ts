// The stand-in's things as Discord writes them, with the fields that discord.js reads.
import { ChannelFlags, ChannelType, MessageFlags, MessageType, OverwriteType } from 'discord.js';
import type { Attachment, Channel, Message, Server, User } from './model.js';
import { bits, canBotSee, USUAL_PERMISSIONS } from './permissions.js';
import type { World } from './world.js';

const LONG_AGO = '2021-01-01T00:00:00.000Z';

const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  'private-thread': ChannelType.PrivateThread,
  'bot-dm': ChannelType.DM,
  'friends-dm': ChannelType.DM,
};

export function channelType({ kind }: Channel): ChannelType {
  return CHANNEL_TYPES[kind];
}

export function userPayload({ id, name, username, bot }: User): object {
  return {
    id,
    username,
    global_name: name === username ? null : name,
    discriminator: '0',
    avatar: null,
    bot,
  };
}

export function memberPayload(user: User): object {
  const permissions = String(bits(user.permissions));
  const nick = user.nickname ?? null;
  return { nick, roles: [], joined_at: LONG_AGO, deaf: false, mute: false, flags: 0, permissions };
}

export function applicationPayload({ bot, settings }: World): object {
  const { defaultInstall: chosen } = settings;
  const forServers = chosen
    ? { scopes: chosen.scopes, permissions: String(bits(chosen.permissions)) }
    : undefined;
  const forUsers = { scopes: ['applications.commands'], permissions: '0' };
  return {
    id: bot.id,
    name: bot.name,
    flags: 0,
    bot: userPayload(bot),
    bot_public: true,
    install_params: forServers,
    integration_types_config: {
      0: { oauth2_install_params: forServers },
      ...(settings.userInstall && { 1: { oauth2_install_params: forUsers } }),
    },
  };
}

function overwritePayload(id: string, allow: bigint, deny: bigint): object {
  return { id, type: OverwriteType.Member, allow: String(allow), deny: String(deny) };
}

export function channelPayload(world: World, channel: Channel): object {
  const { id, name, server, parent, archived, locked } = channel;
  const type = channelType(channel);
  if (!server) return { id, type, recipients: channel.recipients.map(userPayload) };
  const common = { id, type, name, guild_id: server.id, parent_id: parent?.id ?? null, flags: 0 };
  if (parent) {
    const auto_archive_duration = channel.autoArchiveMinutes ?? 1440;
    const thread_metadata = { archived, locked, auto_archive_duration, archive_timestamp: LONG_AGO };
    return { ...common, owner_id: channel.ownerId, member_count: channel.members.size, thread_metadata };
  }
  const allowed = bits(channel.botPermissions);
  const permission_overwrites = [
    overwritePayload(world.bot.id, allowed, bits(USUAL_PERMISSIONS) & ~allowed),
    ...[...channel.hiddenFrom].map((userId) => overwritePayload(userId, 0n, bits(['ViewChannel']))),
  ];
  return { ...common, position: 0, permission_overwrites };
}

/** A channel as the gateway tells of it. A channel that the bot cannot view arrives obfuscated, with false permissions. */
export function gatewayChannelPayload(world: World, channel: Channel): object {
  const payload = channelPayload(world, channel);
  if (!channel.server || canBotSee(channel, world.bot)) return payload;
  const everyone = {
    ...overwritePayload(channel.server.id, 0n, bits(['ViewChannel'])),
    type: OverwriteType.Role,
  };
  return {
    ...payload,
    name: '___hidden___',
    flags: ChannelFlags.ChannelObfuscated,
    permission_overwrites: [everyone],
  };
}

export function serverPayload(world: World, server: Server): object {
  const { id, name } = server;
  const channels = [...server.channels].filter(({ parent }) => !parent);
  const threads = [...server.channels].filter(
    (one) => one.parent && !one.archived && canBotSee(one, world.bot),
  );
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
    joined_at: new Date(server.joinedAt ?? LONG_AGO).toISOString(),
    features: [],
    roles: [everyone],
    members: [{ ...memberPayload(world.bot), user: userPayload(world.bot) }],
    channels: channels.map((channel) => gatewayChannelPayload(world, channel)),
    threads: threads.map((thread) => channelPayload(world, thread)),
  };
}

export function attachmentPayload({ id, name, description, contentType, size, url }: Attachment): object {
  return { id, filename: name, description, content_type: contentType, size, url, proxy_url: url };
}

export function messagePayload(world: World, message: Message): object {
  const { id, content, components, cause, editedAt } = message;
  const thread = world.channels.get(id);
  return {
    id,
    channel_id: message.channelId,
    type: cause?.command ? MessageType.ChatInputCommand : MessageType.Default,
    author: userPayload(world.bot),
    content,
    embeds: [],
    components,
    attachments: message.attachments.map(attachmentPayload),
    mentions: message.pinged.flatMap((id) => world.users.get(id) ?? []).map(userPayload),
    mention_roles: [],
    mention_everyone: message.pinged.includes('everyone'),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
    pinned: false,
    tts: false,
    thread: thread && channelPayload(world, thread),
    flags:
      (thread ? MessageFlags.HasThread : 0) |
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
