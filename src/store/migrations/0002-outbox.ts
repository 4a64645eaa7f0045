import { sql, type Kysely } from 'kysely';

const PLACE = `guild_id text,
  channel_id text not null,
  parent_id text,
  can_post integer not null,
  scope text not null,
  shard_key bigint not null`;

const INTO_OUTBOX = `insert into outbox
  (kind, subject_id, guild_id, channel_id, can_post, scope, shard_key, version, state, due_at, message_id, summary)`;

// Plain SQL that SQLite and PostgreSQL both accept. No game is replayed, so a damaged one cannot stop it.
const OUTBOX = [
  `create table outbox (
    kind text not null,
    subject_id text not null,
    ${PLACE},
    version integer not null,
    state text not null,
    due_at bigint not null,
    message_id text,
    summary text,
    primary key (subject_id, kind)
  )`,
  `create index outbox_due on outbox (due_at) where state = 'due'`,
  `create index outbox_waiting on outbox (scope) where state = 'waiting'`,
  `create index outbox_closed on outbox (due_at) where state = 'closed'`,
  // A summary names sides, not users. One that may name a user who has been erased is dropped.
  `${INTO_OUTBOX}
    select 'board', id, guild_id, channel_id, can_post, scope, shard_key, 1,
      case when owed is null then 'delivered' when due_at is null then 'waiting' else 'due' end,
      coalesce(due_at, 0), message_id,
      case when ended_at is null or (owed is not null and south_id is not null and north_id is not null) then
        replace(replace(message_line, '<@' || coalesce(south_id, '') || '>', '<@south>'),
          '<@' || coalesce(north_id, '') || '>', '<@north>')
      end
    from games`,
];

const GAMES = [
  ...['parent_id', 'south_name', 'south_username', 'north_name', 'north_username'].map(
    (column) => `alter table games add column ${column} text`,
  ),
  `alter table games add column thread text not null default 'none'`,
  'alter table games add column shown_at bigint',
  'alter table games add column shown_privately_at bigint',
  'alter table games add column spare bigint not null default 0',
  `update games set shown_at = 0 where ended_at is null and (owed is null or owed = 'reminder')`,
  // A clock does not run against a question that was never delivered.
  `update games set clock_running = 0, remind_at = null, deadline = deadline + 2592000000
    where ended_at is null and owed = 'board' and clock_running = 1`,
  // Where the computer is to move, the deadline is when its turn is taken up. Spaces count the turns.
  `update games set deadline = due_at where ended_at is null and computer_side is not null and due_at is not null
    and (computer_side = 'south') = (
      (length(turns) - length(replace(turns, ' ', '')) + case when turns = '' then 0 else 1 end) % 2
        = case when start like '% N %' then 1 else 0 end)`,
  'drop index games_by_due',
  'drop index games_stranded',
  ...['owed', 'due_at', 'message_id', 'message_line'].map(
    (column) => `alter table games drop column ${column}`,
  ),
  'create index games_set_aside on games (id) where ended_at is null and deadline is null',
  'alter table players add column display text',
  'alter table guilds add column threads text',
];

// SQLite cannot drop the old table's unique constraint, so the table is made anew.
const CHALLENGES = [
  'create table old_challenges as select * from challenges',
  'drop table challenges',
  `create table challenges (
    id text primary key,
    ${PLACE},
    challenger_id text not null,
    challenger_name text,
    challenger_username text,
    challenger_language text not null,
    opponent_id text not null,
    rules text not null,
    start text,
    first text not null,
    pace text not null,
    rated integer not null,
    thread integer,
    rematch_of text,
    state text not null,
    repeated integer not null,
    created_at bigint not null
  )`,
  `create unique index challenges_open
    on challenges (channel_id, challenger_id, opponent_id, coalesce(rematch_of, '')) where state = 'open'`,
  'create index challenges_by_challenger on challenges (challenger_id)',
  'create index challenges_by_age on challenges (created_at)',
  `insert into challenges (id, guild_id, channel_id, can_post, scope, shard_key, challenger_id, challenger_language,
      opponent_id, rules, start, first, pace, rated, rematch_of, state, repeated, created_at)
    select id, guild_id, channel_id, can_post, coalesce(guild_id, channel_id),
      cast(coalesce(guild_id, '0') as bigint) >> 22, challenger_id, challenger_language, opponent_id, rules, start,
      first, pace, rated, rematch_of, case when open = 1 then 'open' else 'withdrawn' end, 0, created_at
    from old_challenges`,
  `${INTO_OUTBOX}
    select 'card', id, later.guild_id, later.channel_id, later.can_post, scope, shard_key, 1,
      case when message_id is null then 'due' else 'delivered' end, 0, message_id, null
    from challenges as later join old_challenges using (id) where state = 'open'`,
  'drop table old_challenges',
];

interface OldOffers {
  readonly open: { kind: string; by: string; number: number; postBy: number | null } | null;
  readonly count: number;
  readonly madeAt: Record<string, number>;
}

function oldOffersOf(json: string): OldOffers | undefined {
  try {
    const offers = JSON.parse(json) as OldOffers;
    return offers.madeAt && offers;
  } catch {
    return undefined;
  }
}

/** From one open offer and the turn at which each was last made, to the latest offer of each side and kind. */
async function rewriteOffers(db: Kysely<unknown>): Promise<void> {
  const none = '{"open":null,"count":0,"madeAt":{}}';
  await sql`update games set offers = '{"count":0,"latest":[]}' where offers = ${none}`.execute(db);
  const { rows } = await sql<{ id: string; offers: string; turns: string; ended_at: number | null }>`
    select id, offers, turns, ended_at from games where offers like '{"open"%'`.execute(db);
  for (const { id, offers, turns, ended_at: endedAt } of rows) {
    const old = oldOffersOf(offers);
    if (!old) continue;
    const { open, count, madeAt } = old;
    const played = turns ? turns.split(' ').length : 0;
    const latest = Object.entries(madeAt).map(([key, turn]) => {
      const [by, kind] = key.split('-');
      const isOpen = open !== null && open.by === by && open.kind === kind;
      const [number, state] = isOpen ? [open.number, 'open'] : [0, 'lapsed'];
      return { kind, by, number, state, turnsToWait: Math.max(0, turn + 4 - played), undone: [] };
    });
    await sql`update games set offers = ${JSON.stringify({ count, latest })} where id = ${id}`.execute(db);
    if (endedAt !== null || !open?.postBy) continue;
    await sql`${sql.raw(INTO_OUTBOX)}
      select 'offer', id || ${`-${open.number}`}, guild_id, channel_id, can_post, scope, shard_key, 1, 'due', 0, null, null
      from games where id = ${id}`.execute(db);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...OUTBOX, ...GAMES, ...CHALLENGES]) await sql.raw(statement).execute(db);
  await rewriteOffers(db);
}
