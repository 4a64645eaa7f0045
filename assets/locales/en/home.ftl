# The front door, and what opens from it.

home = Mraha, the seed game of the Comoros.
home-caption = Empty the front row opposite
welcome =
    { "**" }Karibu!** You can now play mraha here, the seed game of the Comoros. </mraha help> opens this card again.
welcome-managers = Managers: set the rules, pace, language, time zone and daily puzzle from the menu.
button-home = ‹ Home
button-home-learn = Lessons
button-home-computer = Computer
button-home-puzzle = Puzzle
home-challenge = Challenge someone…
home-menu = My games, the club, settings…
home-open-challenge = Post an open challenge
home-open-challenge-about = Anyone in this channel can take it
home-find = Find an opponent
home-find-about = In any server, or a friend by a code
home-games = My games
home-games-about = Go back to a live game
home-profile = My profile
home-profile-about = Rating, progress and past games
home-club = The club
home-club-about = Tournaments and the season, on Discord or on wood
home-leaderboard = Leaderboard
home-leaderboard-about = Of this server, or across servers
home-analyse = Analysis board
home-analyse-about = Play both sides, and ask the computer
home-import = Import a game
home-import-about = Paste its record, to step through it
home-settings = Settings
home-settings-about = Language, how boards are shown, your data
home-server-settings = Server settings
home-server-settings-about = For managers
home-rules = The rules
home-rules-about = In a few pages, with diagrams
home-guide-joueurs = Player’s guide
home-guide-joueurs-about = The bot in one page, in French
home-guide-organisateurs = Organiser’s guide
home-guide-organisateurs-about = A club’s evening in one page, in French
home-commands = All the commands
home-commands-about = For those who would rather type

## A challenge in two taps

invite-someone = ### Challenge { $opponent }
invite-anyone = ### An open challenge
invite-pace = At what pace?
invite-rules = Rules: { $rules }
invite-other-pace = Another pace…
refusal-challenge-me = To play against me, press Computer.

## The next step

next-first-lesson = New here? Start with the lessons.
next-lesson = Go on to the next lesson.
next-rung = Next opponent: { $opponent }.
next-puzzle = Today’s puzzle is waiting for you.
next-stars = Win the stars that you still lack.

command-list =
    { "**" }Play:** </mraha challenge> · </mraha find> · </mraha play> · </mraha accept> · </mraha decline>
    { "**" }In a game:** </mraha move> (such as `6 right`) · </mraha preview> · </mraha replay> · </mraha board> · </mraha draw> · </mraha takeback> · </mraha resign>
    { "**" }Improve:** </mraha learn> · </mraha rules> · </mraha puzzle> · </mraha hint> · </mraha review> · </mraha analyse>
    { "**" }Game records:** </mraha export> · </mraha import>
    { "**" }The club:** </mraha tournament create> · </mraha leaderboard> · </mraha profile>
    { "**" }You:** </mraha me games> · </mraha me language> · </mraha me display> · </mraha me data> · </mraha me forget>
