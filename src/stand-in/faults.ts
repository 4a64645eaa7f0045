import type { PermissionsString } from 'discord.js';
import { announceChannel, deleteChannel } from './channels.js';
import type { Gateway } from './gateway/gateway.js';
import { deleteMessage } from './messages.js';
import type { Answer, Channel, GatewayEvent, Message, Server } from './model.js';
import { serverPayload } from './payloads.js';
import { USUAL_PERMISSIONS } from './permissions.js';
import type { RequestFaults } from './rest/request-faults.js';
import { setThreadState } from './threads.js';
import { dispatch, type World } from './world.js';

/** What can go wrong between a bot and Discord. */
export interface Faults extends RequestFaults {
  /** While on, every interaction is delivered twice. */
  deliverTwice(on: boolean): void;
  /** Delivers an earlier interaction again, with the same id and token. */
  redeliver(answer: Answer): void;
  /** Cuts the gateway. The bot resumes, and is sent what it missed, in order. */
  dropGateway(): void;
  /** The same, but the bot cannot resume until the returned function is called. */
  takeGatewayDown(): () => void;
  /** Answers no heartbeat, like a connection that has died silently, until the returned function is called. */
  muteGateway(): () => void;
  /** Closes the gateway for good, as when the token is reset. */
  revokeToken(): void;
  /** Ages every interaction token past its 15 minutes. */
  expireTokens(): void;
  deleteMessage(message: Message): void;
  /** Its threads go with it. */
  deleteChannel(channel: Channel): void;
  setThread(thread: Channel, state: 'open' | 'archived' | 'locked'): void;
  /** Leaves the bot the usual permissions in a channel and its threads, less these. `[]` restores them. */
  denyBot(channel: Channel, denied: readonly PermissionsString[]): void;
  /** Gives the bot more permissions in a channel and its threads. */
  allowBot(channel: Channel, allowed: readonly PermissionsString[]): void;
  /** `removed` is a kick, `unavailable` an outage, and `joined` ends either. */
  setServer(server: Server, state: 'joined' | 'removed' | 'unavailable'): void;
}

export function createFaults(world: World, gateway: Gateway, requestFaults: RequestFaults): Faults {
  const repeated = new WeakSet<GatewayEvent>();
  function repeat(event: GatewayEvent): void {
    if (event.name !== 'INTERACTION_CREATE' || repeated.has(event)) return;
    repeated.add(event);
    world.events.emit('dispatch', event);
  }

  return {
    ...requestFaults,
    deliverTwice(on) {
      world.events.off('dispatch', repeat);
      if (on) world.events.on('dispatch', repeat);
    },
    redeliver: ({ event }) => world.events.emit('dispatch', event),
    dropGateway: () => gateway.drop(),
    takeGatewayDown: () => gateway.takeDown(),
    muteGateway: () => gateway.mute(),
    revokeToken: () => gateway.revoke(),
    expireTokens: () => world.interactions.forEach((interaction) => (interaction.expiresAt = -Infinity)),
    deleteMessage: (message) => deleteMessage(world, message),
    deleteChannel: (channel) => deleteChannel(world, channel),
    setThread: (thread, state) => setThreadState(world, thread, state),
    denyBot(channel, denied) {
      const holder = channel.parent ?? channel;
      holder.botPermissions = USUAL_PERMISSIONS.filter((permission) => !denied.includes(permission));
      announceChannel(world, holder, 'UPDATE');
    },
    allowBot(channel, allowed) {
      const holder = channel.parent ?? channel;
      holder.botPermissions = [...holder.botPermissions, ...allowed];
      announceChannel(world, holder, 'UPDATE');
    },
    setServer(server, state) {
      server.botJoined = state !== 'removed';
      server.available = state !== 'unavailable';
      if (state === 'joined') dispatch(world, 'GUILD_CREATE', serverPayload(world, server), server);
      else
        dispatch(
          world,
          'GUILD_DELETE',
          { id: server.id, ...(!server.available && { unavailable: true }) },
          server,
        );
    },
  };
}
