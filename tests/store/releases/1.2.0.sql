-- A database of Mraha 1.2.0, with a game on whole-game clocks, a ladder, puzzles, a season on wood and the lobby. SQLite and PostgreSQL both read it.
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO kysely_migration VALUES ('0001-first-tables', '2026-12-31T01:02:37.575Z');
INSERT INTO kysely_migration VALUES ('0002-outbox', '2026-12-31T01:02:37.588Z');
INSERT INTO kysely_migration VALUES ('0003-tournaments', '2026-12-31T01:02:37.590Z');
INSERT INTO kysely_migration VALUES ('0004-analysis', '2026-12-31T01:02:37.592Z');
INSERT INTO kysely_migration VALUES ('0005-puzzle-channels', '2026-12-31T01:02:37.593Z');
INSERT INTO kysely_migration VALUES ('0006-screens', '2026-12-31T01:02:37.601Z');
INSERT INTO kysely_migration VALUES ('0007-analysis-format', '2026-12-31T01:02:37.605Z');
INSERT INTO kysely_migration VALUES ('0008-clubs', '2026-12-31T01:02:37.610Z');
INSERT INTO kysely_migration VALUES ('0009-server-settings', '2026-12-31T01:02:37.612Z');
INSERT INTO kysely_migration VALUES ('0010-puzzle-progress', '2026-12-31T01:02:37.617Z');
INSERT INTO kysely_migration VALUES ('0011-ladder', '2026-12-31T01:02:37.618Z');
INSERT INTO kysely_migration VALUES ('0012-banks', '2026-12-31T01:02:37.621Z');
INSERT INTO kysely_migration VALUES ('0013-lobby', '2026-12-31T01:02:37.623Z');
INSERT INTO kysely_migration VALUES ('0014-restored', '2026-12-31T01:02:37.624Z');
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
    due_at bigint,
    offers text not null,
    winner text,
    termination text,
    rating_changes text,
    rematch_of text unique,
    created_at bigint not null,
    ended_at bigint
  , parent_id text, south_name text, south_username text, north_name text, north_username text, thread text not null default 'none', shown_at bigint, shown_privately_at bigint, tournament_match text, clock text not null default '{"state":"off"}', south_own_board integer not null default 0, north_own_board integer not null default 0, rung integer, unaided integer not null default 0, banks text not null default '', south_reopened integer not null default 0, north_reopened integer not null default 0, south_venue text, north_venue text, restored integer not null default 0);
INSERT INTO games VALUES ('e8c319d65255f4', 38, 19, '665042131353600000', '665042131353600001', 1, '665042131353600000', 158558400000, 'comoros', NULL, 'A7R* a6L* A5RR a5L* A6RR a2L A6RR a7L* A5R a5R A3R a8R A7RR a6RR A5R a3R A7L* a5R A6RLL', NULL, 0, '665042131366182914', 'en', 1798678958516, NULL, NULL, NULL, 'north', NULL, '3d', 0, NULL, '{"count":0,"latest":[]}', 'south', 'front-row-empty', NULL, NULL, 1798678957872, 1798678958516, NULL, 'Player 3', 'player3', NULL, NULL, 'none', NULL, NULL, NULL, '{"state":"off"}', 0, 0, 2, 1, '', 0, 0, NULL, NULL, 0);
INSERT INTO games VALUES ('c1c012e6c30704', 6, 3, NULL, 'lobby', 1, 'lobby', 158558400001, 'comoros', NULL, 'A6L* a5R', NULL, 0, '665042131370377218', 'fr', 1798678985329, '665042131366182914', 'en', 1798678985353, NULL, NULL, '3d', 1, NULL, '{"count":0,"latest":[]}', 'south', 'resignation', '{"south":{"before":1500,"after":1662,"provisional":true},"north":{"before":1500,"after":1338,"provisional":true}}', NULL, 1798678985289, 1798678985382, NULL, 'Player 4', NULL, 'Player 3', NULL, 'none', NULL, NULL, NULL, '{"state":"off"}', 0, 0, NULL, 0, '', 0, 0, '{"place":{"guildId":"665042131357794304","channelId":"665042131361988609","parentId":null,"canPost":true,"shardKey":158558400001},"thread":"none","rating":"1500?"}', '{"place":{"guildId":"665042131353600000","channelId":"665042131353600001","parentId":null,"canPost":true,"shardKey":158558400000},"thread":"none","rating":"1500?"}', 0);
INSERT INTO games VALUES ('d47dd7150fddcc', 3, 1, NULL, 'lobby', 1, 'lobby', 158558400001, 'comoros', NULL, 'A6L*', NULL, 0, '665042131374571522', 'en', 1798678985527, '665042131370377218', 'fr', 1798678985451, NULL, NULL, '1d', 1, 1798750985536, '{"count":0,"latest":[]}', NULL, NULL, NULL, NULL, 1798678985452, NULL, NULL, 'Player 5', NULL, 'Player 4', NULL, 'none', 1798678985542, NULL, NULL, '{"state":"running","deadline":1798765385543,"owed":0,"whole":86400000,"remindAt":1798750985536}', 0, 0, NULL, 0, '', 0, 0, '{"place":{"guildId":"665042131353600000","channelId":"665042131357794305","parentId":null,"canPost":true,"shardKey":158558400000},"thread":"none","rating":"1500?"}', '{"place":{"guildId":"665042131357794304","channelId":"665042131361988609","parentId":null,"canPost":true,"shardKey":158558400001},"thread":"none","rating":"1662?"}', 0);
INSERT INTO games VALUES ('ddc8c22b3858f5', 7, 3, '665042131353600000', '665042131353600001', 1, '665042131353600000', 158558400000, 'comoros', NULL, 'A6L* a5R A3L', NULL, 0, '665042131357794306', 'en', 1798678985742, '665042131361988610', 'en', 1798678985712, NULL, NULL, '10+5', 1, 1798679105765, '{"count":0,"latest":[]}', NULL, NULL, NULL, NULL, 1798678985666, NULL, NULL, 'Player 1', 'player1', 'Player 2', 'player2', 'none', 1798678985762, 1798678985762, NULL, '{"state":"running","deadline":1798679586765,"owed":0,"whole":600000,"remindAt":null,"callAt":1798679105765}', 1, 1, NULL, 0, '600000 600000 605000', 0, 0, NULL, NULL, 0);
CREATE TABLE live_seats (
    channel_id text not null,
    user_id text not null,
    game_id text not null references games (id),
    primary key (user_id, channel_id)
  );
INSERT INTO live_seats VALUES ('d47dd7150fddcc', '665042131370377218', 'd47dd7150fddcc');
INSERT INTO live_seats VALUES ('d47dd7150fddcc', '665042131374571522', 'd47dd7150fddcc');
INSERT INTO live_seats VALUES ('665042131353600001', '665042131357794306', 'ddc8c22b3858f5');
INSERT INTO live_seats VALUES ('665042131353600001', '665042131361988610', 'ddc8c22b3858f5');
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
  , opponent_name text, confirms integer not null default 0);
CREATE TABLE searches (
    id text primary key, kind text not null, state text not null,
    user_id text not null, name text not null, language text not null,
    guild_id text, channel_id text not null, parent_id text, can_post integer not null,
    scope text not null, shard_key bigint not null, threads text not null,
    rules text not null, pace text not null, rating integer not null,
    code text unique, rematch_of text, partner_id text, confirmed integer not null, game_id text,
    acted_at bigint not null, expires_at bigint not null, due_at bigint, created_at bigint not null
  );
INSERT INTO searches VALUES ('aaac0e049fbb92', 'open', 'begun', '665042131366182914', 'Player 3', 'en', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 'auto', 'comoros', '3d', 1500, NULL, NULL, '0fd71e66747e76', 1, 'c1c012e6c30704', 1798678985266, 1798938185266, NULL, 1798678985266);
INSERT INTO searches VALUES ('0fd71e66747e76', 'open', 'begun', '665042131370377218', 'Player 4', 'fr', '665042131357794304', '665042131361988609', NULL, 1, '665042131357794304', 158558400001, 'auto', 'comoros', '3d', 1500, NULL, NULL, 'aaac0e049fbb92', 1, 'c1c012e6c30704', 1798678985283, 1798938185283, NULL, 1798678985283);
INSERT INTO searches VALUES ('76183b96f7a16f', 'open', 'begun', '665042131374571522', 'Player 5', 'en', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 'auto', 'comoros', '1d', 1500, NULL, NULL, '83ae916fc344d2', 1, 'd47dd7150fddcc', 1798678985442, 1798938185442, NULL, 1798678985442);
INSERT INTO searches VALUES ('83ae916fc344d2', 'open', 'begun', '665042131370377218', 'Player 4', 'fr', '665042131357794304', '665042131361988609', NULL, 1, '665042131357794304', 158558400001, 'auto', 'comoros', '1d', 1662, NULL, NULL, '76183b96f7a16f', 1, 'd47dd7150fddcc', 1798678985451, 1798938185451, NULL, 1798678985451);
INSERT INTO searches VALUES ('6d00c705a40e64', 'open', 'waiting', '665042131370377218', 'Player 4', 'fr', '665042131357794304', '665042131361988609', NULL, 1, '665042131357794304', 158558400001, 'auto', 'mayotte', '3d', 1500, NULL, NULL, NULL, 0, NULL, 1798678985548, 1798938185548, 1798938185548, 1798678985548);
INSERT INTO searches VALUES ('75dff7d929a548', 'open', 'waiting', '665042131366182914', 'Player 3', 'en', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 'auto', 'zanzibar', '1d', 1500, NULL, NULL, NULL, 0, NULL, 1798678985557, 1798938185557, 1798938185557, 1798678985557);
INSERT INTO searches VALUES ('e999f67196027a', 'invite', 'waiting', '665042131366182914', 'Player 3', 'en', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 'auto', 'zanzibar', '3d', 1500, 'M7U97DUV', NULL, NULL, 0, NULL, 1798678985574, 1798938185574, 1798938185574, 1798678985574);
CREATE TABLE lobby_notes (
    user_id text not null, kind text not null, about text not null, created_at bigint not null,
    primary key (user_id, kind, about)
  );
INSERT INTO lobby_notes VALUES ('665042131366182914', 'consent', '', 1798678985265);
INSERT INTO lobby_notes VALUES ('665042131370377218', 'consent', '', 1798678985282);
INSERT INTO lobby_notes VALUES ('665042131370377218', 'block', '665042131366182914', 1798678985429);
INSERT INTO lobby_notes VALUES ('665042131374571522', 'consent', '', 1798678985442);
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
  , boards text not null default 'discord', rounds integer, round integer not null default 0, pairings text not null default '[]', notice text, weekly text, season text);
INSERT INTO tournaments VALUES ('cd857d1a4d005e', 14, '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, '665042131357794306', 'en', 'Evening', 'swiss', 1, '3d', 'comoros', 1, 1, 'finished', NULL, '[{"kind":"ruling","matchId":"R1.1","players":[0,2],"by":"organiser","score":[1,0]},{"kind":"ruling","matchId":"R1.2","players":[3,1],"by":"organiser","score":[1,0]},{"kind":"ruling","matchId":"R2.1","players":[0,3],"by":"organiser","score":[1,0]},{"kind":"ruling","matchId":"R2.2","players":[2,1],"score":[1,0],"by":"organiser"}]', NULL, 1798686164008, 0, 1798678964055, 1798678964015, 'wood', 2, 2, '[{"matchId":"R1.1","players":[0,2]},{"matchId":"R1.2","players":[3,1]},{"matchId":"R2.1","players":[0,3]},{"matchId":"R2.2","players":[2,1]}]', NULL, NULL, 'open');
INSERT INTO tournaments VALUES ('f5979feb012062', 7, '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, '665042131357794306', 'en', 'Evening', 'swiss', 1, '3d', 'comoros', 1, 1, 'playing', NULL, '[{"kind":"ruling","matchId":"R1.1","players":[0,2],"score":[0.5,0.5],"by":"organiser"}]', 1798765376843, 1799290964008, 0, 1798678976843, 1798678972596, 'wood', 2, 1, '[{"matchId":"R1.1","players":[0,2]},{"matchId":"R1.2","players":[3,1]}]', NULL, '{"from":1798686164008,"rounds":2,"unplayed":0}', 'open');
CREATE TABLE tournament_entrants (
    tournament_id text not null references tournaments (id),
    seed integer not null,
    user_id text,
    name text,
    username text,
    language text,
    lot double precision not null,
    medal integer, guest text, erased_as text, wood_won integer not null default 0, wood_drawn integer not null default 0, wood_lost integer not null default 0,
    primary key (tournament_id, seed)
  );
INSERT INTO tournament_entrants VALUES ('cd857d1a4d005e', 1, '665042131361988610', 'Player 2', 'player2', 'en', 0.45527112716808915, NULL, NULL, NULL, 0, 0, 2);
INSERT INTO tournament_entrants VALUES ('cd857d1a4d005e', 0, NULL, NULL, NULL, NULL, 0.48878831742331386, 1, 'Guest 1', NULL, 2, 0, 0);
INSERT INTO tournament_entrants VALUES ('cd857d1a4d005e', 2, NULL, NULL, NULL, NULL, 0.40374476509168744, 2, 'Guest 3', NULL, 1, 0, 1);
INSERT INTO tournament_entrants VALUES ('cd857d1a4d005e', 3, NULL, NULL, NULL, NULL, 0.13893358339555562, 3, 'Guest 2', NULL, 1, 0, 1);
INSERT INTO tournament_entrants VALUES ('f5979feb012062', 3, NULL, NULL, NULL, NULL, 0.0673698834143579, NULL, 'Guest 3', NULL, 0, 0, 0);
INSERT INTO tournament_entrants VALUES ('f5979feb012062', 1, '665042131361988610', 'Player 2', 'player2', 'en', 0.24752389639616013, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO tournament_entrants VALUES ('f5979feb012062', 0, NULL, NULL, NULL, NULL, 0.48914389545097947, NULL, 'Guest 2', NULL, 0, 1, 0);
INSERT INTO tournament_entrants VALUES ('f5979feb012062', 2, NULL, NULL, NULL, NULL, 0.15449313493445516, NULL, 'Guest 1', NULL, 0, 1, 0);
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
CREATE TABLE outbox (
    kind text not null, subject_id text not null, screen text not null,
    guild_id text, channel_id text not null, parent_id text, can_post integer not null,
    scope text not null, shard_key bigint not null,
    version integer not null, state text not null, due_at bigint not null,
    message_id text, shown_at bigint, summary text,
    primary key (subject_id, kind, screen)
  );
INSERT INTO outbox VALUES ('board', 'e8c319d65255f4', 'channel', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 20, 'delivered', 1798678958531, '1587999391476613171', 1798678957899, '<@south> plays A6 and takes **11 seeds**. `A6RLL`
🏆 **<@south> wins!** Kamu: Gecko (rung 2) has nothing left in the front row.');
INSERT INTO outbox VALUES ('puzzle', '665042131353600000-665042131357794305-20818', 'channel', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 2, 'delivered', 1798678962692, '1587999389245243405', 1798678957998, NULL);
INSERT INTO outbox VALUES ('tournament', 'cd857d1a4d005e', 'channel', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 12, 'delivered', 1798678976817, '1587999414511730786', 1798678964022, NULL);
INSERT INTO outbox VALUES ('round', 'cd857d1a4d005e-1-0-1798678964055', 'channel', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 4, 'delivered', 1798678968447, '1587999414885023849', 1798678964111, NULL);
INSERT INTO outbox VALUES ('round', 'cd857d1a4d005e-2-0-1798678964055', 'channel', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 4, 'delivered', 1798678972644, '1587999433067331699', 1798678968446, NULL);
INSERT INTO outbox VALUES ('podium', 'cd857d1a4d005e', 'channel', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 1, 'delivered', 1798678972644, '1587999450670825597', 1798678972643, NULL);
INSERT INTO outbox VALUES ('tournament', 'f5979feb012062', 'channel', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 6, 'delivered', 1798678985232, '1587999468165267583', 1798678976814, NULL);
INSERT INTO outbox VALUES ('round', 'f5979feb012062-1-0-1798678976843', 'channel', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 2, 'delivered', 1798678981144, '1587999468681166983', 1798678976937, NULL);
INSERT INTO outbox VALUES ('search', 'aaac0e049fbb92', 'own', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 2, 'closed', 1798678985318, '1587999503590359186', 1798678985271, NULL);
INSERT INTO outbox VALUES ('board', 'c1c012e6c30704', 'seat south', '665042131357794304', '665042131361988609', NULL, 1, '665042131357794304', 158558400001, 4, 'closed', 1798678985414, '1587999504227893417', 1798678985313, '🏆 **<@south> gagne :** <@north> abandonne.
Classement : <@south> 1500 → **1662?** (+162) · <@north> 1500 → **1338?** (−162)
-# Le « ? » signale un classement provisoire : moins de 10 parties classées.');
INSERT INTO outbox VALUES ('board', 'c1c012e6c30704', 'seat north', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 4, 'closed', 1798678985413, '1587999504022372513', 1798678985323, '🏆 **<@south> wins:** <@north> resigned.
Ratings: <@south> 1500 → **1662?** (+162) · <@north> 1500 → **1338?** (−162)
-# ? marks a provisional rating: fewer than 10 rated games.');
INSERT INTO outbox VALUES ('search', '0fd71e66747e76', 'own', '665042131357794304', '665042131361988609', NULL, 1, '665042131357794304', 158558400001, 1, 'closed', 1798678985297, '1587999503661662357', 1798678985295, NULL);
INSERT INTO outbox VALUES ('search', '76183b96f7a16f', 'own', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 2, 'closed', 1798678985521, '1587999504332751025', 1798678985445, NULL);
INSERT INTO outbox VALUES ('board', 'd47dd7150fddcc', 'seat south', '665042131353600000', '665042131357794305', NULL, 1, '665042131353600000', 158558400000, 2, 'delivered', 1798678985535, '1587999504739598521', 1798678985478, '<@south> sows from A6. `A6L*`
-# South: <@south> (1500?) · North: <@north> (1662?) · Comoros rules');
INSERT INTO outbox VALUES ('board', 'd47dd7150fddcc', 'seat north', '665042131357794304', '665042131361988609', NULL, 1, '665042131357794304', 158558400001, 2, 'delivered', 1798678985543, '1587999504773152955', 1798678985471, '<@south> sème depuis A6. `A6L*`
-# Sud : <@south> (1500?) · Nord : <@north> (1662?) · Règles : Comores');
INSERT INTO outbox VALUES ('search', '6d00c705a40e64', 'own', '665042131357794304', '665042131361988609', NULL, 1, '665042131357794304', 158558400001, 3, 'delivered', 1798678985625, '1587999504810901694', 1798678985551, NULL);
INSERT INTO outbox VALUES ('search', '75dff7d929a548', 'own', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 1, 'delivered', 1798678985561, '1587999504848650432', 1798678985560, NULL);
INSERT INTO outbox VALUES ('search', 'e999f67196027a', 'own', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 1, 'delivered', 1798678985583, '1587999504882204866', 1798678985582, NULL);
INSERT INTO outbox VALUES ('card', 'ddc8c22b3858f5', 'channel', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 2, 'closed', 1798678985731, '1587999505272275154', 1798678985661, NULL);
INSERT INTO outbox VALUES ('board', 'ddc8c22b3858f5', 'channel', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 4, 'delivered', 1798678989830, '1587999505339384021', 1798678985677, '<@south> plays A3 and takes **2 seeds**. `A3L`
-# South: <@south> · North: <@north> · Comoros rules');
INSERT INTO outbox VALUES ('board', 'ddc8c22b3858f5', 'own north', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 6, 'delivered', 1798678985765, '1587999505515544799', 1798678985692, NULL);
INSERT INTO outbox VALUES ('board', 'ddc8c22b3858f5', 'own south', '665042131353600000', '665042131353600001', NULL, 1, '665042131353600000', 158558400000, 5, 'delivered', 1798678985752, '1587999505645568227', 1798678985700, NULL);
CREATE TABLE ratings (
    guild_id text not null,
    rules text not null,
    user_id text not null,
    rating double precision not null,
    deviation double precision not null,
    volatility double precision not null,
    games integer not null, name text,
    primary key (user_id, guild_id, rules)
  );
INSERT INTO ratings VALUES ('lobby', 'comoros', '665042131366182914', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1, 'Player 3');
INSERT INTO ratings VALUES ('lobby', 'comoros', '665042131370377218', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 'Player 4');
CREATE TABLE players (
    user_id text primary key,
    language text,
    lessons text not null,
    puzzle_best_streak integer not null
  , display text, puzzle_rating integer);
INSERT INTO players VALUES ('665042131366182914', NULL, 'sowing', 1, NULL, 774);
CREATE TABLE guilds (guild_id text primary key, rules text, pace text, language text, threads text, time_zone text, lobby integer);
INSERT INTO guilds VALUES ('665042131353600000', NULL, NULL, NULL, NULL, 'Europe/Paris', 1);
CREATE TABLE puzzle_channels (
    guild_id text primary key,
    channel_id text not null,
    shard_key bigint not null,
    posted_day integer not null
  );
INSERT INTO puzzle_channels VALUES ('665042131353600000', '665042131357794305', 158558400000, 20818);
CREATE TABLE puzzle_tries (
    user_id text not null,
    puzzle_id integer not null,
    result text not null,
    primary key (user_id, puzzle_id)
  );
INSERT INTO puzzle_tries VALUES ('665042131366182914', 279, 'solved');
INSERT INTO puzzle_tries VALUES ('665042131366182914', 94, 'solved');
CREATE TABLE puzzle_days (user_id text not null, day integer not null, primary key (user_id, day));
INSERT INTO puzzle_days VALUES ('665042131366182914', 20818);
CREATE TABLE puzzle_solvers (
    guild_id text not null,
    day integer not null,
    user_id text not null,
    name text,
    created_at bigint not null,
    primary key (guild_id, day, user_id)
  );
INSERT INTO puzzle_solvers VALUES ('665042131353600000', 20818, '665042131366182914', 'Player 3', 1798678962644);
CREATE TABLE imports (id text primary key, user_id text not null, record text not null, created_at bigint not null);
INSERT INTO imports VALUES ('b92b627db2f10d', '665042131366182914', '[Rules "comoros"]
[TimeControl "180+2"]
[Result "*"]

1. A6L* {a quiet start} 1... a5R (1... a5L) 2. A3L *
', 1798678985645);
CREATE TABLE reviews (id text primary key, analysis text not null, created_at bigint not null);
INSERT INTO reviews VALUES ('e8c319d65255f4', '{"format":2,"positions":[{"chances":55,"forcedWin":null,"line":["A6L*","a5R","A3R","a5R","A3L","a7R*","A1L","a5R"]},{"chances":48,"forcedWin":null,"line":["a7R*","A6R*","a6L*","A5R=","a3L","A7R*","a1L","A5R"]},{"chances":78,"forcedWin":null,"line":["A5RR","a7R*","A7L=*","a5R*","A6R*","a8R*","A7L=*","a6L*"]},{"chances":78,"forcedWin":null,"line":["a7R*","A7L=*","a5R*","A6R*","a8R*","A7L=*","a6L*","A5R="]},{"chances":97,"forcedWin":null,"line":["A6RR","a2L","A6RR","a7R*","A7L=*","a8L*","A6R*","a6R*"]},{"chances":97,"forcedWin":null,"line":["a2L","A6RR","a7R*","A7L=*","a8L*","A6R*","a6R*","A8R*"]},{"chances":97,"forcedWin":null,"line":["A6RR","a7R*","A7L=*","a8L*","A6R*","a6R*","A8R*","a8R"]},{"chances":97,"forcedWin":null,"line":["a7R*","A7L=*","a8L*","A6R*","a6R*","A8R*","a8R","A5R"]},{"chances":97,"forcedWin":null,"line":["A5R","a5R","A3R","a8R","A8RR","a6RL","A7RR","a3R"]},{"chances":97,"forcedWin":null,"line":["a5R","A3R","a8R","A8RR","a6RL","A7RR","a3R","A7L*"]},{"chances":97,"forcedWin":null,"line":["A3R","a8R","A8RR","a6RL","A7RR","a3R","A7L*","a3RR"]},{"chances":97,"forcedWin":null,"line":["a8R","A8RR","a6RL","A7RR","a3R","A7L*","a3RR","A3L"]},{"chances":97,"forcedWin":null,"line":["A8RR","a6RL","A7RR","a3R","A7L*","a3RR","A3L","a8R"]},{"chances":97,"forcedWin":null,"line":["a3R","A2L","a6L","A1L","a2L","A5L","a6L","A5R"]},{"chances":100,"forcedWin":{"winner":"south","turns":7},"line":["A5L","a8R","A8RR","a2L","A6RR","a2L","A8R>","a2L","A4LLR","a6L","A6R","a2L","A4L"]},{"chances":98,"forcedWin":null,"line":["a3L","A5LL","a3R","A2L","a8R","A6R","a8R","A6RR"]},{"chances":99,"forcedWin":null,"line":["A7L*","a3R","A3LL","a7R","A5LR","a6R","A4L","a7R"]},{"chances":99,"forcedWin":null,"line":["a3R","A3LL","a7R","A5LR","a6R","A4L","a7R","A4R>"]},{"chances":100,"forcedWin":{"winner":"south","turns":1},"line":["A6RLL"]},{"chances":100,"forcedWin":{"winner":"south","turns":0},"line":[]}]}', 1798678960017);
CREATE TABLE uploads (user_id text primary key, id text not null, content text not null, created_at bigint not null);
CREATE TABLE analysis_boards (
    id text primary key,
    user_id text not null,
    revision integer not null,
    public_in text,
    edited integer not null,
    record text not null,
    used_at bigint not null
  , path text not null default '', pending text, bottom text not null default 'mover', shows_openings integer not null default 0);
INSERT INTO analysis_boards VALUES ('b50470e243b522', '665042131366182914', 2, NULL, 1, '[Rules "comoros"]
[Result "*"]

1. A6L* a5R *
', 1798678985625, 'A6L* a5R', NULL, 'mover', 0);
CREATE TABLE practice (
    user_id text not null,
    channel_id text not null,
    kind text not null,
    ref text not null,
    used_at bigint not null,
    primary key (user_id, channel_id)
  );
INSERT INTO practice VALUES ('665042131366182914', '665042131353600001', 'analysis', 'b50470e243b522', 1798678985626);
CREATE TABLE openings (
    guild_id text not null,
    position text not null,
    turn text not null,
    wins integer not null,
    draws integer not null,
    losses integer not null,
    primary key (guild_id, position, turn)
  );
CREATE TABLE events (id text primary key, created_at bigint not null);
INSERT INTO events VALUES ('1587999388427354116', 1798678957808);
INSERT INTO events VALUES ('1587999388561571846', 1798678957836);
INSERT INTO events VALUES ('1587999388699983881', 1798678957869);
CREATE TABLE uptime (shard integer primary key, shard_count integer not null, seen_at bigint not null);
INSERT INTO uptime VALUES (0, 1, 1798678989820);
CREATE INDEX games_by_south on games (south_id, scope, created_at);
CREATE INDEX games_by_north on games (north_id, scope, created_at);
CREATE INDEX games_by_channel on games (channel_id, created_at);
CREATE INDEX games_live on games (scope) where ended_at is null;
CREATE INDEX games_by_deadline on games (due_at) where due_at is not null;
CREATE INDEX live_seats_by_game on live_seats (game_id);
CREATE INDEX ratings_by_rank on ratings (guild_id, rules, rating);
CREATE INDEX imports_by_user on imports (user_id, created_at);
CREATE INDEX reviews_by_age on reviews (created_at);
CREATE INDEX events_by_age on events (created_at);
CREATE INDEX games_set_aside on games (id) where ended_at is null and due_at is null;
CREATE UNIQUE INDEX challenges_open
    on challenges (channel_id, challenger_id, opponent_id, coalesce(rematch_of, '')) where state = 'open';
CREATE INDEX challenges_by_challenger on challenges (challenger_id);
CREATE INDEX challenges_by_age on challenges (created_at);
CREATE INDEX tournaments_by_place on tournaments (scope, channel_id, created_at);
CREATE INDEX tournaments_by_organiser on tournaments (organiser_id);
CREATE INDEX tournaments_by_due on tournaments (due_at) where due_at is not null;
CREATE INDEX tournament_entrants_by_user on tournament_entrants (user_id);
CREATE UNIQUE INDEX tournament_games_live on tournament_games (tournament_id, match_id) where outcome is null;
CREATE INDEX analysis_boards_by_user on analysis_boards (user_id);
CREATE INDEX analysis_boards_by_use on analysis_boards (used_at);
CREATE INDEX uploads_by_age on uploads (created_at);
CREATE INDEX puzzle_channels_by_day on puzzle_channels (posted_day);
CREATE INDEX outbox_due on outbox (due_at) where state = 'due';
CREATE INDEX outbox_waiting on outbox (scope) where state = 'waiting';
CREATE INDEX outbox_closed on outbox (due_at) where state = 'closed';
CREATE INDEX outbox_outdated on outbox (due_at) where state = 'outdated';
CREATE UNIQUE INDEX tournaments_open on tournaments (channel_id)
    where phase in ('entries', 'playing') and season is null;
CREATE UNIQUE INDEX tournaments_weekly on tournaments (channel_id) where weekly is not null and phase = 'entries';
CREATE INDEX outbox_seats on outbox (scope) where kind = 'board' and screen in ('seat south', 'seat north');
CREATE INDEX searches_waiting on searches (rules, pace, rating, created_at) where state = 'waiting' and kind = 'open';
CREATE UNIQUE INDEX searches_one_each on searches (user_id, kind, coalesce(rematch_of, '')) where due_at is not null;
CREATE INDEX searches_by_user on searches (user_id);
CREATE INDEX searches_due on searches (due_at) where due_at is not null;
