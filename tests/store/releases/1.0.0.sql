-- A database of Mraha 1.0.0, with live, mid-choice and finished games. SQLite and PostgreSQL both read it.
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO kysely_migration VALUES ('0001-first-tables', '2026-12-25T06:41:04.046Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO kysely_migration_lock VALUES ('migration_lock', 0);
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
    owed text,
    due_at bigint,
    message_id text,
    message_line text,
    offers text not null,
    winner text,
    termination text,
    rating_changes text,
    rematch_of text unique,
    created_at bigint not null,
    ended_at bigint
  );
INSERT INTO games VALUES ('8890b17390622b', 7, 2, '665042131353600000', '665042131353600001', 1, '665042131353600000', 158558400000, 'kujifunza', NULL, 'B7R', NULL, 0, '665042131357794306', 'en', 1798180865194, '665042131361988610', 'en', 1798180865219, NULL, NULL, '3d', 0, NULL, 0, NULL, NULL, NULL, '1585910236844130304', '🤝 **Draw agreed** between <@665042131357794306> and <@665042131361988610>.', '{"open":null,"count":1,"madeAt":{"south-draw":1}}', NULL, 'agreement', NULL, NULL, 1798180864341, 1798180865219);
INSERT INTO games VALUES ('7be11141cac5bf', 8, 3, '665042131353600000', '665042131353600001', 1, '665042131353600000', 158558400000, 'comoros', NULL, 'A7R* a7R*', NULL, 0, '665042131357794306', 'en', 1798180925965, '665042131361988610', 'en', 1798180926008, NULL, NULL, '3d', 1, NULL, 0, NULL, NULL, NULL, '1585910492063334400', '🏆 **<@665042131357794306> wins:** <@665042131361988610> resigned.
Ratings: <@665042131357794306> 1500 → **1662?** (+162) · <@665042131361988610> 1500 → **1338?** (−162)
-# ? marks a provisional rating: fewer than 10 rated games.', '{"open":null,"count":0,"madeAt":{}}', 'south', 'resignation', '{"south":{"before":1500,"after":1662,"provisional":true},"north":{"before":1500,"after":1338,"provisional":true}}', NULL, 1798180925304, 1798180926061);
INSERT INTO games VALUES ('74fb8f8fdd9ada', 11, 4, '665042131353600000', '665042131353600001', 1, '665042131353600000', 158558400000, 'comoros', NULL, 'A6L* a5R A3L', 'a8R', 0, '665042131357794306', 'en', 1798180987548, '665042131361988610', 'en', 1798180987511, NULL, NULL, '1d', 1, 1798267387501, 1, 1798252987501, NULL, NULL, '1585910749761372160', '<@665042131361988610> is playing `a8R`: a seed into a8; a8 took 1 from A1, entered at a8…', '{"open":{"kind":"draw","by":"south","number":1,"postBy":null},"count":1,"madeAt":{"south-draw":3}}', NULL, NULL, NULL, NULL, 1798180987361, NULL);
INSERT INTO games VALUES ('be200fbf8162f3', 3, 1, '665042131353600000', '665042131357794305', 1, '665042131353600000', 158558400000, 'comoros', NULL, 'A7R*', NULL, 0, NULL, NULL, NULL, '665042131366182914', 'fr', 1798180987668, 'south', 2, '3d', 0, 1800772987710, 0, NULL, NULL, NULL, '1585910750445043712', 'Mraha (niveau 2) a joué `A7R*` : une graine ajoutée en A7 ; fin en B7.', '{"open":null,"count":0,"madeAt":{}}', NULL, NULL, NULL, NULL, 1798180987668, NULL);
CREATE INDEX games_by_south on games (south_id, scope, created_at);
CREATE INDEX games_by_north on games (north_id, scope, created_at);
CREATE INDEX games_by_channel on games (channel_id, created_at);
CREATE INDEX games_live on games (scope) where ended_at is null;
CREATE INDEX games_by_deadline on games (deadline) where deadline is not null;
CREATE INDEX games_by_reminder on games (remind_at) where remind_at is not null;
CREATE INDEX games_by_due on games (due_at) where due_at is not null;
CREATE INDEX games_stranded on games (scope) where owed is not null and due_at is null;
CREATE TABLE live_seats (
    channel_id text not null,
    user_id text not null,
    game_id text not null references games (id),
    primary key (user_id, channel_id)
  );
INSERT INTO live_seats VALUES ('665042131353600001', '665042131357794306', '74fb8f8fdd9ada');
INSERT INTO live_seats VALUES ('665042131353600001', '665042131361988610', '74fb8f8fdd9ada');
INSERT INTO live_seats VALUES ('665042131357794305', '665042131366182914', 'be200fbf8162f3');
CREATE INDEX live_seats_by_game on live_seats (game_id);
CREATE TABLE challenges (
    id text primary key,
    guild_id text,
    channel_id text not null,
    can_post integer not null,
    challenger_id text not null,
    challenger_language text not null,
    opponent_id text not null,
    rules text not null,
    start text,
    first text not null,
    pace text not null,
    rated integer not null,
    rematch_of text,
    open integer not null,
    message_id text,
    created_at bigint not null,
    unique (channel_id, challenger_id, opponent_id)
  );
INSERT INTO challenges VALUES ('952cc8b2999896', '665042131353600000', '665042131357794305', 1, '665042131357794306', 'en', '665042131361988610', 'zanzibar', NULL, 'random', '3d', 1, NULL, 1, '1585910750923194368', 1798180987784);
CREATE INDEX challenges_by_challenger on challenges (challenger_id);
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
INSERT INTO ratings VALUES ('665042131353600000', 'comoros', '665042131357794306', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO ratings VALUES ('665042131353600000', 'comoros', '665042131361988610', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1);
CREATE INDEX ratings_by_rank on ratings (guild_id, rules, rating);
CREATE TABLE players (
    user_id text primary key,
    language text,
    lessons text not null,
    puzzle_day integer,
    puzzle_streak integer not null,
    puzzle_best_streak integer not null
  );
INSERT INTO players VALUES ('665042131366182914', 'fr', 'sowing', NULL, 0, 0);
CREATE TABLE guilds (guild_id text primary key, rules text, pace text, language text);
INSERT INTO guilds VALUES ('665042131353600000', NULL, '1d', NULL);
CREATE TABLE imports (id text primary key, user_id text not null, record text not null, created_at bigint not null);
INSERT INTO imports VALUES ('4b25d0cb7f4d4d', '665042131357794306', '[Rules "comoros"]
[South "Amina"]
[North "Bakari"]
[Site "Discord"]
[Date "2026-12-25"]
[Termination "resignation"]
[Result "1-0"]

1. A7R* a7R* 1-0
', 1798180927278);
CREATE INDEX imports_by_user on imports (user_id, created_at);
CREATE TABLE reviews (id text primary key, analysis text not null, created_at bigint not null);
INSERT INTO reviews VALUES ('7be11141cac5bf', '{"positions":[{"advantage":0.6,"outlook":0.026,"forcedWin":null,"best":"A7R*"},{"advantage":-0.1,"outlook":-0.005,"forcedWin":null,"best":"a7R*"},{"advantage":-0.1,"outlook":-0.005,"forcedWin":null,"best":"A6R*"}],"turns":[{"index":0,"side":"south","played":"A7R*","best":"A7R*","loss":0,"outlookLoss":0,"turningPoint":null},{"index":1,"side":"north","played":"a7R*","best":"a7R*","loss":0,"outlookLoss":0,"turningPoint":null}],"mistakes":{"south":[],"north":[]}}', 1798180927192);
CREATE INDEX reviews_by_age on reviews (created_at);
CREATE TABLE events (id text primary key, created_at bigint not null);
INSERT INTO events VALUES ('1585910232679186432', 1798180864262);
INSERT INTO events VALUES ('1585910233010536448', 1798180864338);
CREATE INDEX events_by_age on events (created_at);
CREATE TABLE uptime (shard integer primary key, shard_count integer not null, seen_at bigint not null);
INSERT INTO uptime VALUES (0, 1, 1798180987882);
