import type { InteractionResponseType, InteractionType, PermissionsString } from 'discord.js';
import type { Modal } from './schemas/callback.js';
import type { Choice } from './schemas/command.js';
import type { Row } from './schemas/message.js';

export interface User {
  readonly id: string;
  /** The display name. */
  name: string;
  username: string;
  /** The same in every server. */
  nickname?: string;
  readonly bot: boolean;
  /** Whether the user added the app to their own account, and so can use it where the bot is absent. */
  readonly installed: boolean;
  locale: string;
  /** The same in every server and channel. */
  permissions: readonly PermissionsString[];
}

export interface Server {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  readonly channels: Set<Channel>;
  botJoined: boolean;
  /** When the bot was last invited. Absent if it has been there all along. */
  joinedAt?: number;
  /** Whether the server has the app's commands even without the bot. */
  readonly commandsInstalled: boolean;
  available: boolean;
}

export interface Channel {
  readonly id: string;
  readonly kind: 'text' | 'forum' | 'thread' | 'private-thread' | 'bot-dm' | 'friends-dm';
  name: string;
  readonly server?: Server;
  readonly parent?: Channel;
  readonly recipients: readonly User[];
  /** By id, oldest first, private ones included. */
  readonly messages: Map<string, Message>;
  /** Unused on a thread, which has the permissions of its parent. */
  botPermissions: readonly PermissionsString[];
  /** The ids of the users who may not view it, or its threads. */
  readonly hiddenFrom: Set<string>;
  /** The ids of a thread's members. */
  readonly members: Set<string>;
  /** Set on a thread that the bot opened. */
  readonly ownerId?: string;
  /** How long a thread may be idle. Without it, only a test archives the thread. */
  readonly autoArchiveMinutes?: number;
  activeAt: number;
  archived: boolean;
  locked: boolean;
}

export interface Attachment {
  readonly id: string;
  readonly name: string;
  /** The alt text. */
  readonly description?: string;
  readonly contentType: string;
  readonly size: number;
  /** Empty when the stand-in was started with `keepFiles: false`. */
  readonly bytes: Buffer;
  readonly url: string;
}

/** Who authorised the app for an interaction: `0` is a server install, `1` a user install. */
export type Owners = Readonly<Partial<Record<0 | 1, string>>>;

/** The user's action that a message answers. */
export interface Cause {
  readonly id: string;
  readonly type: InteractionType;
  readonly user: User;
  readonly owners: Owners;
  /** Such as `mraha move`. */
  readonly command?: string;
}

/** A message of the bot's at one moment. An edit makes a new snapshot with the same id. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly content: string;
  readonly components: readonly Row[];
  readonly attachments: readonly Attachment[];
  /** The id of the only user who sees it, if it is ephemeral. */
  readonly privateTo?: string;
  /** User ids, `&`-prefixed role ids and `everyone`, as notified on creation. Edits notify nobody. */
  readonly pinged: readonly string[];
  readonly silent: boolean;
  /** The "thinking" placeholder of a deferred reply. */
  readonly loading: boolean;
  readonly createdAt: number;
  readonly editedAt?: number;
  /** How many times it has been edited. */
  readonly revision: number;
  /** Absent from an unprompted post. */
  readonly cause?: Cause;
}

/** A gateway event, ready to send. */
export interface GatewayEvent {
  readonly name: string;
  readonly json: string;
  readonly serverId?: string;
}

/** What the bot's one callback did, or `none` once the deadline has passed. */
export interface Answer {
  readonly kind: 'reply' | 'deferred-reply' | 'update' | 'deferred-update' | 'modal' | 'choices' | 'none';
  readonly callbackType?: InteractionResponseType;
  readonly message?: Message;
  readonly modal?: OpenModal;
  readonly choices?: readonly Choice[];
  readonly latencyMs: number;
  /** The event that was sent, for `faults.redeliver`. */
  readonly event: GatewayEvent;
}

export type Outcome = Omit<Answer, 'latencyMs' | 'event'>;

/** What is remembered of an interaction while its token lives. */
export interface Interaction {
  readonly cause: Cause;
  readonly channel: Channel;
  readonly followUpIds: string[];
  expiresAt: number;
  /** Present until the callback. */
  pending?: { readonly source?: Message; readonly settle: (outcome: Outcome) => void };
  /** The message that `@original` names. */
  originalId?: string;
}

export interface OpenModal extends Modal {
  /** The message whose button or menu opened it. */
  readonly source?: Message;
}

export interface BotRequest {
  /** The name of the route, such as `post` or `callback`. */
  readonly route: string;
  /** Such as `POST /channels/123/messages`. */
  readonly line: string;
  /** The ids and token in its path, in order. */
  readonly params: readonly (string | undefined)[];
  readonly json: unknown;
  readonly hasFiles: boolean;
  /** Whether this is the first request on its connection. */
  readonly isCold: boolean;
}

/** A request that the stand-in turned down. */
export interface Refusal {
  readonly request: string;
  readonly status: number;
  readonly code: number;
  readonly reason: string;
}
