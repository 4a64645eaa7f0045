-- A database of Mraha 1.1.0, with live games, a tournament and an analysis board. SQLite and PostgreSQL both read it.
CREATE TABLE games (
    id text primary key,
    version integer not null,
    revision integer not null,
    guild_id text,
    channel_id text not null,
    can_post integer not null,
    scope text not null,
    shard_key bigint not null,
    rules text not null,
    start text,
    turns text not null,
    pending text,
    taken_back integer not null,
    south_id text,
    south_language text,
    south_acted_at bigint,
    north_id text,
    north_language text,
    north_acted_at bigint,
    computer_side text,
    level integer,
    pace text not null,
    rated integer not null,
    deadline bigint,
    clock_running integer not null,
    remind_at bigint,
    offers text not null,
    winner text,
    termination text,
    rating_changes text,
    rematch_of text unique,
    created_at bigint not null,
    ended_at bigint
  , parent_id text, south_name text, south_username text, north_name text, north_username text, thread text not null default 'none', shown_at bigint, shown_privately_at bigint, spare bigint not null default 0, tournament_match text);
INSERT INTO games VALUES ('6684df9f7d70e6', 7, 3, '665042131353600000', '665042131353600001', 1, '665042131353600000', 158558400000, 'mayotte', NULL, 'A7R* a7R*', NULL, 0, '665042131357794306', 'en', 1798208950183, '665042131361988610', 'en', 1798208950390, NULL, NULL, '1d', 1, NULL, 0, NULL, '{"count":0,"latest":[]}', 'south', 'resignation', '{"south":{"before":1500,"after":1662,"provisional":true},"north":{"before":1500,"after":1338,"provisional":true}}', NULL, 1798208949078, 1798208950597, NULL, 'Player 1', 'player1', 'Player 2', 'player2', 'none', NULL, NULL, 0, NULL);
INSERT INTO games VALUES ('db1bc993ea542c', 10, 4, '665042131353600000', '665042131353600001', 1, '665042131353600000', 158558400000, 'comoros', NULL, 'A6L* a5R A3L', 'a8R', 0, '665042131357794306', 'en', 1798208956999, '665042131361988610', 'en', 1798208956835, NULL, NULL, '1d', 1, 1798295356934, 1, 1798280956832, '{"count":1,"latest":[{"kind":"draw","by":"south","number":1,"state":"open","turnsToWait":4,"undone":[]}]}', NULL, NULL, NULL, NULL, 1798208956130, NULL, NULL, 'Player 1', 'player1', 'Player 2', 'player2', 'none', 1798208956954, NULL, 0, NULL);
INSERT INTO games VALUES ('444df4a9ba8399', 7, 3, '665042131353600000', '665042131357794305', 1, '665042131353600000', 158558400000, 'comoros', NULL, 'A6L* a5R', NULL, 0, '665042131357794306', 'en', 1798208957672, '665042131361988610', 'en', 1798208957858, NULL, NULL, '1d', 1, NULL, 0, NULL, '{"count":0,"latest":[]}', 'south', 'resignation', '{"south":{"before":1500,"after":1662,"provisional":true},"north":{"before":1500,"after":1338,"provisional":true}}', NULL, 1798208957455, 1798208958159, NULL, 'Player 1', 'player1', 'Player 2', 'player2', 'none', NULL, NULL, 0, '{"tournamentId":"d8d589059c1a70","stage":{"kind":"knockout","matches":1},"bestOf":3,"score":{"south":0,"north":0},"higherSeed":"south","yellowCards":{}}');
INSERT INTO games VALUES ('75306437205984', 5, 2, '665042131353600000', '665042131357794305', 1, '665042131353600000', 158558400000, 'comoros', NULL, 'A6L* a5R', NULL, 0, '665042131361988610', 'en', 1798208963674, '665042131357794306', 'en', 1798208963843, NULL, NULL, '1d', 1, 1798295363908, 1, 1798280963853, '{"count":0,"latest":[]}', NULL, NULL, NULL, NULL, 1798208958205, NULL, NULL, 'Player 2', 'player2', 'Player 1', 'player1', 'none', 1798208963907, NULL, 0, '{"tournamentId":"d8d589059c1a70","stage":{"kind":"knockout","matches":1},"bestOf":3,"score":{"south":0,"north":1},"higherSeed":"north","yellowCards":{}}');
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO kysely_migration VALUES ('0001-first-tables', '2026-12-25T14:29:04.865Z');
INSERT INTO kysely_migration VALUES ('0002-outbox', '2026-12-25T14:29:04.922Z');
INSERT INTO kysely_migration VALUES ('0003-tournaments', '2026-12-25T14:29:04.935Z');
INSERT INTO kysely_migration VALUES ('0004-analysis', '2026-12-25T14:29:04.948Z');
INSERT INTO kysely_migration VALUES ('0005-puzzle-channels', '2026-12-25T14:29:04.949Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO kysely_migration_lock VALUES ('migration_lock', 0);
CREATE TABLE live_seats (
    channel_id text not null,
    user_id text not null,
    game_id text not null references games (id),
    primary key (user_id, channel_id)
  );
INSERT INTO live_seats VALUES ('665042131353600001', '665042131357794306', 'db1bc993ea542c');
INSERT INTO live_seats VALUES ('665042131353600001', '665042131361988610', 'db1bc993ea542c');
INSERT INTO live_seats VALUES ('75306437205984', '665042131357794306', '75306437205984');
INSERT INTO live_seats VALUES ('75306437205984', '665042131361988610', '75306437205984');
CREATE TABLE ratings (
    guild_id text not null,
    rules text not null,
    user_id text not null,
    rating double precision not null,
    deviation double precision not null,
    volatility double precision not null,
    games integer not null,
    primary key (user_id, guild_id, rules)
  );
INSERT INTO ratings VALUES ('665042131353600000', 'mayotte', '665042131357794306', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO ratings VALUES ('665042131353600000', 'mayotte', '665042131361988610', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO ratings VALUES ('665042131353600000', 'comoros', '665042131357794306', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO ratings VALUES ('665042131353600000', 'comoros', '665042131361988610', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1);
CREATE TABLE players (
    user_id text primary key,
    language text,
    lessons text not null,
    puzzle_day integer,
    puzzle_streak integer not null,
    puzzle_best_streak integer not null
  , display text);
INSERT INTO players VALUES ('665042131366182914', NULL, 'sowing', NULL, 0, 0, 'spoken');
CREATE TABLE guilds (guild_id text primary key, rules text, pace text, language text, threads text);
INSERT INTO guilds VALUES ('665042131353600000', NULL, '1d', NULL, 'never');
CREATE TABLE imports (id text primary key, user_id text not null, record text not null, created_at bigint not null);
INSERT INTO imports VALUES ('342cd573eda62c', '665042131357794306', '[Rules "comoros"]
[Result "*"]

1. A6L* {a quiet start} 1... a5R (1... a5L) 2. A3L *
', 1798208954566);
CREATE TABLE reviews (id text primary key, analysis text not null, created_at bigint not null);
INSERT INTO reviews VALUES ('6684df9f7d70e6', '{"format":2,"positions":[{"chances":53,"forcedWin":null,"line":["A7R*","a6R*","A6R*","a8R*","A8R*","a7R*","A7R*","a8R*"]},{"chances":53,"forcedWin":null,"line":["a6R*","A6R*","a8R*","A8R*","a7R*","A7R*","a8R*","A8R*"]},{"chances":53,"forcedWin":null,"line":["A6R*","a8R*","A8R*","a6R*","A7R*","a8R*","A8L*","a7L>*"]}]}', 1798208954366);
CREATE TABLE events (id text primary key, created_at bigint not null);
CREATE TABLE uptime (shard integer primary key, shard_count integer not null, seen_at bigint not null);
INSERT INTO uptime VALUES (0, 1, 1798208969102);
CREATE TABLE outbox (
    kind text not null,
    subject_id text not null,
    guild_id text,
  channel_id text not null,
  parent_id text,
  can_post integer not null,
  scope text not null,
  shard_key bigint not null,
    version integer not null,
    state text not null,
    due_at bigint not null,
    message_id text,
    summary text,
    primary key (subject_id, kind)
  );
INSERT INTO outbox VALUES ('puzzle', '665042131353600000-665042131357794305-20812', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 1, 'closed', 1798208948982, '1586028028373237766', NULL);
INSERT INTO outbox VALUES ('card', '6684df9f7d70e6', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 2, 'closed', 1798208950158, '1586028028826222601', NULL);
INSERT INTO outbox VALUES ('board', '6684df9f7d70e6', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 4, 'delivered', 1798208950809, '1586028036132700182', '🏆 **<@south> wins:** <@north> resigned.
Ratings: <@south> 1500 → **1662?** (+162) · <@north> 1500 → **1338?** (−162)
-# ? marks a provisional rating: fewer than 10 rated games.');
INSERT INTO outbox VALUES ('card', 'db1bc993ea542c', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 2, 'closed', 1798208956271, '1586028058471563321', NULL);
INSERT INTO outbox VALUES ('board', 'db1bc993ea542c', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 5, 'delivered', 1798208956965, '1586028061986390087', '<@north> takes **1 seed** from <@south>… `a8R`');
INSERT INTO outbox VALUES ('offer', 'db1bc993ea542c-1', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 1, 'delivered', 1798208957074, '1586028062456152138', NULL);
INSERT INTO outbox VALUES ('card', 'ff078fa0cd6517', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 1, 'delivered', 1798208957149, '1586028062745559116', NULL);
INSERT INTO outbox VALUES ('tournament', 'd8d589059c1a70', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 6, 'delivered', 1798208963625, '1586028063156600910', NULL);
INSERT INTO outbox VALUES ('board', '444df4a9ba8399', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 4, 'delivered', 1798208958322, '1586028067699032161', '🏆 **<@south> wins:** <@north> resigned.
Ratings: <@south> 1500 → **1662?** (+162) · <@north> 1500 → **1338?** (−162)
-# ? marks a provisional rating: fewer than 10 rated games.');
INSERT INTO outbox VALUES ('board', '75306437205984', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 3, 'delivered', 1798208963921, '1586028091149385834', '<@north> takes **1 seed** from <@south>. `a5R`');
CREATE TABLE challenges (
    id text primary key,
    guild_id text,
  channel_id text not null,
  parent_id text,
  can_post integer not null,
  scope text not null,
  shard_key bigint not null,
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
  );
INSERT INTO challenges VALUES ('ff078fa0cd6517', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, '665042131366182914', 'Player 3', 'player3', 'en', '', 'zanzibar', NULL, 'random', '1d', 1, NULL, NULL, 'open', 0, 1798208957105);
CREATE TABLE tournaments (
    id text primary key,
    version integer not null,
    guild_id text,
    channel_id text not null,
    parent_id text,
    can_post integer not null,
    scope text not null,
    shard_key bigint not null,
    organiser_id text,
    language text not null,
    name text not null,
    format text not null,
    best_of integer not null,
    pace text not null,
    rules text not null,
    rated integer not null,
    threads integer not null,
    phase text not null,
    cancellation text,
    incidents text not null,
    due_at bigint,
    starts_at bigint,
    zone_assumed integer not null,
    started_at bigint,
    created_at bigint not null
  );
INSERT INTO tournaments VALUES ('d8d589059c1a70', 9, '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, '665042131357794306', 'en', 'Cup', 'knockout', 3, '1d', 'comoros', 1, 0, 'playing', NULL, '[]', NULL, 1798208957426, 0, 1798208957442, 1798208957173);
CREATE TABLE tournament_entrants (
    tournament_id text not null references tournaments (id),
    seed integer not null,
    user_id text,
    name text,
    username text,
    language text,
    lot double precision not null,
    medal integer,
    primary key (tournament_id, seed)
  );
INSERT INTO tournament_entrants VALUES ('d8d589059c1a70', 0, '665042131357794306', 'Player 1', 'player1', 'en', 0.6270739405881613, NULL);
INSERT INTO tournament_entrants VALUES ('d8d589059c1a70', 1, '665042131361988610', 'Player 2', 'player2', 'en', 0.002735721180215478, NULL);
CREATE TABLE tournament_games (
    tournament_id text not null references tournaments (id),
    number integer not null,
    game_id text not null unique,
    match_id text not null,
    south_seed integer not null,
    north_seed integer not null,
    outcome text,
    primary key (tournament_id, number)
  );
INSERT INTO tournament_games VALUES ('d8d589059c1a70', 0, '444df4a9ba8399', '1.1', 0, 1, 'south');
INSERT INTO tournament_games VALUES ('d8d589059c1a70', 1, '75306437205984', '1.1', 1, 0, NULL);
CREATE TABLE analysis_boards (
    id text primary key,
    user_id text not null,
    revision integer not null,
    public_in text,
    edited integer not null,
    board text not null,
    used_at bigint not null
  );
INSERT INTO analysis_boards VALUES ('d263a56eb09582', '665042131366182914', 4, NULL, 1, '{"record":{"tree":{"start":{"rules":"comoros","seeds":[0,0,0,0,6,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,6,2,2,0,0,0,0,0,0,0,0,0],"toMove":"south","reserves":{"south":22,"north":22},"queens":{"south":true,"north":true},"blocked":null},"next":[{"turn":{"pit":"A6","direction":"L","choices":[],"captures":false},"next":[{"turn":{"pit":"a5","direction":"R","choices":[],"captures":true},"next":[]},{"turn":{"pit":"a5","direction":"L","choices":[],"captures":true},"next":[]}]}]},"result":"*","tags":{}},"path":[{"pit":"A6","direction":"L","choices":[],"captures":false},{"pit":"a5","direction":"L","choices":[],"captures":true}],"pending":null,"bottom":"mover","showsOpenings":false}', 1798208955931);
CREATE TABLE openings (
    guild_id text not null,
    position text not null,
    turn text not null,
    wins integer not null,
    draws integer not null,
    losses integer not null,
    primary key (guild_id, position, turn)
  );
INSERT INTO openings VALUES ('665042131353600000', 'YOwMliVwOnxs', 'A7R*', 1, 0, 0);
INSERT INTO openings VALUES ('665042131353600000', 'hW8CDDPe6Um8', 'a7R*', 0, 0, 1);
INSERT INTO openings VALUES ('665042131353600000', '7uhyhQlxzFdq', 'a5R', 0, 0, 1);
INSERT INTO openings VALUES ('665042131353600000', 'A50YyGKorJey', 'A6L*', 1, 0, 0);
CREATE TABLE uploads (user_id text primary key, id text not null, content text not null, created_at bigint not null);
CREATE TABLE practice (
    user_id text not null,
    channel_id text not null,
    kind text not null,
    ref text not null,
    used_at bigint not null,
    primary key (user_id, channel_id)
  );
INSERT INTO practice VALUES ('665042131357794306', '665042131353600001', 'puzzle', '313:20812:', 1798208955049);
INSERT INTO practice VALUES ('665042131366182914', '665042131353600001', 'analysis', 'd263a56eb09582', 1798208955941);
CREATE TABLE puzzle_channels (
    guild_id text primary key,
    channel_id text not null,
    shard_key bigint not null,
    posted_day integer not null
  );
INSERT INTO puzzle_channels VALUES ('665042131353600000', '665042131357794305', 158558400000, 20812);
CREATE INDEX games_by_south on games (south_id, scope, created_at);
CREATE INDEX games_by_north on games (north_id, scope, created_at);
CREATE INDEX games_by_channel on games (channel_id, created_at);
CREATE INDEX games_live on games (scope) where ended_at is null;
CREATE INDEX games_by_deadline on games (deadline) where deadline is not null;
CREATE INDEX games_by_reminder on games (remind_at) where remind_at is not null;
CREATE INDEX live_seats_by_game on live_seats (game_id);
CREATE INDEX ratings_by_rank on ratings (guild_id, rules, rating);
CREATE INDEX imports_by_user on imports (user_id, created_at);
CREATE INDEX reviews_by_age on reviews (created_at);
CREATE INDEX events_by_age on events (created_at);
CREATE INDEX outbox_due on outbox (due_at) where state = 'due';
CREATE INDEX outbox_waiting on outbox (scope) where state = 'waiting';
CREATE INDEX outbox_closed on outbox (due_at) where state = 'closed';
CREATE INDEX games_set_aside on games (id) where ended_at is null and deadline is null;
CREATE UNIQUE INDEX challenges_open
    on challenges (channel_id, challenger_id, opponent_id, coalesce(rematch_of, '')) where state = 'open';
CREATE INDEX challenges_by_challenger on challenges (challenger_id);
CREATE INDEX challenges_by_age on challenges (created_at);
CREATE UNIQUE INDEX tournaments_open on tournaments (channel_id) where phase in ('entries', 'playing');
CREATE INDEX tournaments_by_place on tournaments (scope, channel_id, created_at);
CREATE INDEX tournaments_by_organiser on tournaments (organiser_id);
CREATE INDEX tournaments_by_due on tournaments (due_at) where due_at is not null;
CREATE INDEX tournament_entrants_by_user on tournament_entrants (user_id);
CREATE UNIQUE INDEX tournament_games_live on tournament_games (tournament_id, match_id) where outcome is null;
CREATE INDEX analysis_boards_by_user on analysis_boards (user_id);
CREATE INDEX analysis_boards_by_use on analysis_boards (used_at);
CREATE INDEX uploads_by_age on uploads (created_at);
CREATE INDEX puzzle_channels_by_day on puzzle_channels (posted_day);
