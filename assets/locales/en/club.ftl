# Leaderboards, profiles, and each user's own settings and data.

leaderboard-title = ### Leaderboard · { $rules }
leaderboard-rank =
    { $rank }. { $player } **{ $rating }** · { $games ->
        [one] 1 game
       *[other] { $games } games
    }
leaderboard-lobby-title = ### Leaderboard across servers · { $rules }
leaderboard-lobby-rank = { $rank }. { $player } **{ $rating }**
leaderboard-provisional = ?: fewer than { $games } games. These provisional ratings rank below the others.
leaderboard-others = Another leaderboard…
leaderboard-of-lobby = Games across servers
leaderboard-of-server = Games in this server
leaderboard-empty = No rated game has been played with these rules yet.

ending-repeated = Not rated: between the same two people, only one game that is cut short counts in a month.

profile-title = ### { $player }
profile-score = { $won } won, { $drawn } drawn, { $lost } lost
profile-record = **Against people:** { $score }
profile-wood = **Matches on wood:** { $score }
profile-against-you = **Against you:** { $score }
profile-lobby-rating = **Across servers, { $rules }:** { $rating }
profile-rating =
    { "**" }Rating, { $rules }:** { $rating } after { $games ->
        [one] 1 game
       *[other] { $games } games
    }
profile-live = **Live games**
profile-elsewhere = **In channels that I cannot see**
profile-no-games = No games to show here.
profile-games-menu = Review or export a game…
button-profile-games = Games
profile-past = **Past games**

game-line = [{ $rules }](<{ $link }>) against { $opponent } · { $standing }
game-to-move = { $player } to move
game-waits = its channel is out of reach: called off { $time } unless taken up elsewhere
game-won = won ({ $how })
game-lost = lost ({ $how })
game-drawn = drawn ({ $how })
game-called-off = called off ({ $how })
game-by-front-row-empty = kamu
game-by-no-legal-turn = no move left
game-by-resignation = resignation
game-by-timeout = on time
game-by-repetition = repetition
game-by-turn-limit = 500 turns
game-by-agreement = agreed
game-by-no-show = never begun
game-by-abandoned = left for 30 days
game-by-channel-gone = channel gone
game-by-moderator = by a manager
game-by-damaged = unreadable
game-set-aside = set aside: I cannot read it

games-title =
    { $count ->
        [0] You have no live game. Start one with </mraha challenge> or </mraha play>.
        [one] **Your live game**
       *[other] **Your { $count } live games**
    }
games-unannounced = **Ended where I could not tell you**
button-resign-game = Resign { $number }

settings-title = ### Your settings
settings-more = Your data…
settings-more-for-managers = Your data, the server…
settings-language = Language: { $language }
settings-display = Board: { $display }
language-set = I will speak English to you.
language-unset = I will follow this server's language, or else that of your Discord.

data-done = Here is everything stored about you.
forget-confirm = **Erase everything stored about you, in every server?** Your ratings, lessons, puzzle streak, imports and games against the computer go for good. Your opponents keep their games, without your name. Messages already posted in Discord stay. To keep a copy, use </mraha me data> first.
forget-live =
    { $count ->
        [one] You would resign your live game.
       *[other] You would resign your { $count } live games.
    }
forget-changed = Your games have changed since I asked, so nothing has been erased yet.
forget-done = Everything stored about you has been erased.
button-forget = Erase everything

admin-defaults =
    ### This server's defaults
    Rules: { $rules }
    Pace: { $pace }
    Language: { $language }
    Threads: { $threads }
    Time zone: { $timezone }
    Opponents from other servers: { $lobby }
admin-change = Change a setting…
admin-other-zones = For another city, type it in </mraha-admin defaults>.
setting-rules = Rules
setting-pace = Pace
setting-language = Language
setting-threads = Threads
setting-timezone = Time zone
setting-lobby = Opponents from other servers
setting-puzzles = Daily puzzle
option-default-timezone = The zone of tournament times; by default that of the Comoros and Mayotte
option-default-lobby = Let members look for an opponent in other servers
lobby-true = Allowed
lobby-false = Not allowed
puzzles-here = Post it in this channel
puzzles-nowhere = Do not post it
button-home-back = ‹ Back
