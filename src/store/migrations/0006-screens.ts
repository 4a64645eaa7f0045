import { sql, type Kysely } from 'kysely';

const COLUMNS = `kind, subject_id, guild_id, channel_id, parent_id, can_post, scope, shard_key, version, state, due_at,
  message_id, summary`;

// SQLite cannot change a primary key, so the table is made anew.
const OUTBOX = [
  'create table old_outbox as select * from outbox',
  'drop table outbox',
  `create table outbox (
    kind text not null, subject_id text not null, screen text not null,
    guild_id text, channel_id text not null, parent_id text, can_post integer not null,
    scope text not null, shard_key bigint not null,
    version integer not null, state text not null, due_at bigint not null,
    message_id text, shown_at bigint, summary text,
    primary key (subject_id, kind, screen)
  )`,
  `insert into outbox (${COLUMNS}, screen, shown_at)
    select ${COLUMNS}, 'channel', case when message_id is not null then 0 end from old_outbox`,
  'drop table old_outbox',
  `create index outbox_due on outbox (due_at) where state = 'due'`,
  `create index outbox_waiting on outbox (scope) where state = 'waiting'`,
  `create index outbox_closed on outbox (due_at) where state = 'closed'`,
  `create index outbox_outdated on outbox (due_at) where state = 'outdated'`,
];

// No game is replayed, so a damaged one cannot stop the migration. Spaces count the turns.
const TURNS = `(length(turns) - length(replace(turns, ' ', '')) + case when turns = '' then 0 else 1 end)`;
const WHOLE_TURN = `(case
  when pace = '30s' and ${TURNS} >= 2 then 30000 when pace = '2m' and ${TURNS} >= 2 then 120000
  when pace in ('30s', '2m') then 300000 when pace = '10m' then 600000 when pace = '1d' then 86400000
  else 259200000 end)`;
const IS_COMPUTER_TO_MOVE = `(computer_side = 'south') = (${TURNS} % 2 = case when start like '% N %' then 1 else 0 end)`;

const CLOCKS = [
  `alter table games add column clock text not null default '{"state":"off"}'`,
  `update games set clock = case
    when ${IS_COMPUTER_TO_MOVE} then '{"state":"thinking","overdueAt":' || deadline || '}'
    when computer_side is not null then '{"state":"untimed","closesAt":' || deadline || '}'
    when clock_running = 1 then '{"state":"running","deadline":' || deadline || ',"owed":' || spare
      || ',"whole":' || ${WHOLE_TURN} || ',"remindAt":' || coalesce(cast(remind_at as text), 'null') || '}'
    else '{"state":"stopped","why":"'
      || case when shown_at is not null then 'interruption' when pending is not null then 'question' else 'turn' end
      || '","since":0,"left":' || case when spare between 1 and ${WHOLE_TURN} then spare else ${WHOLE_TURN} end
      || ',"whole":' || ${WHOLE_TURN} || ',"closesAt":' || deadline || '}'
    end where deadline is not null`,
  'update games set deadline = remind_at where remind_at < deadline',
  'alter table games rename column deadline to due_at',
  'drop index games_by_reminder',
  ...['clock_running', 'spare', 'remind_at'].map((column) => `alter table games drop column ${column}`),
  ...['south', 'north'].map(
    (side) => `alter table games add column ${side}_own_board integer not null default 0`,
  ),
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of [...OUTBOX, ...CLOCKS]) await sql.raw(statement).execute(db);
}
