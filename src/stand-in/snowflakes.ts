const DISCORD_EPOCH = Date.UTC(2015, 0, 1);

/** In 2020, and divisible by every shard count up to 16, so the first server is on shard 0. */
const FOUNDING_MS = 720_720 * 220_000;

const KINDS = ['server', 'channel', 'user'] as const;

/**
 * Servers, channels and users get the same ids on every run, so a bot's database stays meaningful. Each is
 * a millisecond younger than the last, which deals servers out to the shards in turn.
 */
export function lastingId(kind: (typeof KINDS)[number], index: number): string {
  return String((BigInt(FOUNDING_MS + index) << 22n) + BigInt(KINDS.indexOf(kind)));
}

/** Makes ids that hold the present time, and a count that orders those of one millisecond. */
export function snowflakeMaker(now: () => number): () => string {
  let count = 0n;
  return () => String((BigInt(Math.floor(now()) - DISCORD_EPOCH) << 22n) + BigInt.asUintN(22, count++));
}

export function shardOf(serverId: string | undefined, shards: number): number {
  return serverId === undefined ? 0 : Number((BigInt(serverId) >> 22n) % BigInt(shards));
}
