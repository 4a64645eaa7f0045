import { randomUUID } from 'node:crypto';
import { InteractionContextType, type InteractionType } from 'discord.js';
import type { Answer, Channel, Interaction, Message, Outcome, Owners, User } from '../model.js';
import { channelPayload, memberPayload, messagePayload, userPayload } from '../payloads.js';
import { appPermissions, bits, isInstalledIn, permissionsIn } from '../permissions.js';
import { MAX_FILE_BYTES } from '../schemas/message.js';
import { dispatch, type World } from '../world.js';

const TOKEN_LIFE_MS = 15 * 60_000;
const INTERACTIONS_KEPT = 100_000;

/** Something a user did. */
export interface Action {
  readonly type: InteractionType;
  readonly data: object;
  readonly command?: string;
  /** The message whose button or menu was used, as the user saw it. */
  readonly source?: Message;
}

export function contextOf(channel: Channel): InteractionContextType {
  if (channel.server) return InteractionContextType.Guild;
  return channel.kind === 'bot-dm' ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

export function ownersOf(world: World, user: User, channel: Channel, source?: Message): Owners {
  // Anyone may press the buttons of an app that someone else installed.
  const installer = user.installed ? user.id : source?.cause?.owners[1];
  return {
    ...(isInstalledIn(channel) && { 0: channel.server?.id ?? '0' }),
    ...(world.settings.userInstall && installer !== undefined && { 1: installer }),
  };
}

function interactionPayload(
  world: World,
  token: string,
  { cause, channel }: Interaction,
  action: Action,
): object {
  const { user } = cause;
  const { server } = channel;
  return {
    id: cause.id,
    application_id: world.bot.id,
    type: action.type,
    data: action.data,
    token,
    version: 1,
    channel_id: channel.id,
    channel: { ...channelPayload(world, channel), permissions: String(bits(permissionsIn(channel, user))) },
    message: action.source && messagePayload(world, action.source),
    locale: user.locale,
    app_permissions: String(bits(appPermissions(channel))),
    authorizing_integration_owners: cause.owners,
    context: contextOf(channel),
    entitlements: [],
    attachment_size_limit: MAX_FILE_BYTES,
    ...(server
      ? {
          guild_id: server.id,
          guild_locale: server.locale,
          guild: { id: server.id, locale: server.locale, features: [] },
          member: { ...memberPayload(user), user: userPayload(user) },
        }
      : { user: userPayload(user) }),
  };
}

/** Sends the bot an interaction, and waits for its callback or the deadline. */
export async function interact(world: World, user: User, channel: Channel, action: Action): Promise<Answer> {
  const { type, command, source } = action;
  const token = randomUUID();
  const interaction: Interaction = {
    cause: { id: world.nextId(), type, user, command, owners: ownersOf(world, user, channel, source) },
    channel,
    followUpIds: [],
    expiresAt: world.settings.now() + TOKEN_LIFE_MS,
  };
  world.interactions.set(token, interaction);
  if (world.interactions.size > INTERACTIONS_KEPT) forgetSpentInteractions(world);

  const sentAt = performance.now();
  const payload = interactionPayload(world, token, interaction, action);
  const event = dispatch(world, 'INTERACTION_CREATE', payload, channel.server);
  const outcome = await new Promise<Outcome>((resolve) => {
    const settle = (outcome: Outcome): void => {
      clearTimeout(deadline);
      interaction.pending = undefined;
      if (outcome.kind === 'none') world.interactions.delete(token);
      resolve(outcome);
    };
    const deadline = setTimeout(settle, world.settings.deadlineMs, { kind: 'none' });
    interaction.pending = { source, settle };
  });
  return { ...outcome, event, latencyMs: performance.now() - sentAt };
}

export function forgetSpentInteractions(world: World): void {
  const now = world.settings.now();
  for (const [token, { expiresAt }] of world.interactions) {
    if (expiresAt > now && world.interactions.size <= INTERACTIONS_KEPT) return;
    world.interactions.delete(token);
  }
}
