import { Client, GatewayIntentBits, Options, type RESTOptions } from 'discord.js';

/** Some of the shards that Discord's servers are divided between. */
export interface Shards {
  readonly ids: readonly number[];
  readonly count: number;
}

export interface ClientSettings {
  readonly token: string;
  /** discord.js's `rest.api`, for a proxy or the stand-in. */
  readonly apiUrl?: string;
  /** This process's share. By default it takes as many shards as Discord recommends. */
  readonly shards?: Shards;
}

const BOT_REQUESTS_PER_SECOND = 50;

/** Discord's rate limit covers the whole bot, so each process takes a share in proportion to its shards. */
export function requestsPerSecond({ shards }: ClientSettings): number {
  const part = shards ? shards.ids.length / shards.count : 1;
  return Math.max(1, Math.floor(BOT_REQUESTS_PER_SECOND * part));
}

export function createClient(settings: ClientSettings, rest: Partial<RESTOptions>): Client {
  const { shards } = settings;
  // The bot's own user and member are needed to work out its permissions.
  const onlyItself = {
    maxSize: 0,
    keepOverLimit: (entry: { id: string; client: Client }) => entry.id === entry.client.user?.id,
  };
  return new Client({
    // Not privileged. It reports removed servers, channels and threads.
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    allowedMentions: { parse: [] },
    rest: { ...rest, globalRequestsPerSecond: requestsPerSecond(settings) },
    // Interactions are held until every server has arrived or this passes, and they have three seconds.
    waitGuildTimeout: 2000,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      VoiceStateManager: 0,
      UserManager: onlyItself,
      GuildMemberManager: onlyItself,
    }),
  });
}
