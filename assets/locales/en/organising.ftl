# Organising: the private screens, results on wood, seasons and guests.

## The way in

club-title = ### 🏆 Tournaments
club-none-open = No tournament is open just now. Anyone can organise one, on Discord or for a club’s wooden boards.
club-pick = Open a tournament
button-club-organise = Organise a tournament
tournament-which-kind = **What kind of tournament?** Its card will be posted in this channel. For a club’s evening, take a Swiss on wooden boards.
tournament-pick-kind = Pick a kind
tournament-created = The card is up. Add players or let them join, then start.

## The panel

tournament-pick-action = More…
button-tournament-start = Start
button-tournament-add = Add players
button-tournament-settings = Settings
button-tournament-results = Results
button-tournament-players = Remove, rest or take back a player
button-tournament-list = All tournaments
button-tournament-panel = Back

## Settings

tournament-pick-term = What do you want to change?
tournament-term-name = Name
tournament-term-start = Start
tournament-term-repeat = Repeat
tournament-term-format = Format
tournament-term-rounds = Rounds
tournament-term-boards = On Discord or on wood
tournament-term-games = Games in a match
tournament-term-rules = Rules
tournament-term-pace = Pace
tournament-term-rated = Rated or not
tournament-start-example = Friday 8pm. Leave it empty to start it yourself.
tournament-edited = Saved.
tournament-edited-series = Saved, for this evening and those that follow.

## Adding players

tournament-pick-members = Add members of the server
tournament-pick-guests = Add guests who have come before
button-tournament-new-guests = Add guests by name
tournament-guest-names = One name a line, or parted by commas
tournament-added = **Added ({ $count }):** { $players }
tournament-added-late = Latecomers play from round { $round }, starting with no points.
tournament-not-added = **Already in:** { $players }. For another person of the same name, add an initial.

## Rounds and results

button-tournament-own-result = My result
button-tournament-next = Next round
button-tournament-end = End the tournament
tournament-round-posted = I am posting the tables of round { $round }.
tournament-pick-table = Give a table’s result
tournament-which-match = Pick the match whose result you want to give or correct.
tournament-pick-match = Pick a match
tournament-match-line = **{ $stage }:** { $match }
tournament-who-won = Who won?
tournament-pick-score = Another result
button-tournament-won = { $player } won
button-tournament-won-by = { $player }, { $score }
button-tournament-draw = Draw
button-tournament-neither = Neither came
button-tournament-undo = Undo this result
button-tournament-replay = Have it played after all

## The workbook

workbook-rank = Rank
workbook-player = Player
workbook-points = Points
workbook-won = Won
workbook-drawn = Drawn
workbook-lost = Lost
workbook-difference = Games +/−
workbook-buchholz = Buchholz
workbook-sonneborn = Sonneborn-Berger
workbook-note = Note
workbook-round = Round
workbook-stage = Stage
workbook-table = Table
workbook-south = South
workbook-north = North
workbook-south-score = South’s score
workbook-north-score = North’s score

## Seasons

button-season = Season
button-season-archive = All seasons
button-season-close = Close the season
season-title = ### 🏆 The season of “{ $name }”
season-rule =
    { $count ->
        [one] { $count } evening.
       *[other] { $count } evenings.
    } The points of each player’s best { $best } are added up. A tie goes to whoever won more evenings.
season-champions =
    { $count ->
        [0] **The season is closed, with no champion.**
        [one] 🥇 **{ $players } wins the season!**
       *[other] 🥇 **{ $players } share the season’s title!**
    }
season-column-played = Played
season-column-won = Won
season-which = Which season?
season-close-confirm = **Close the season of “{ $name }”?** I would announce its champion, and its results could no longer be corrected. The next evening would begin a new season.
refusal-season-none = There is no season yet. It begins once an evening of a weekly tournament has been played: see `repeat` in </mraha tournament create>.
refusal-season-closed = That season is closed, and can no longer change.
refusal-season-evening-in-play = That evening has been reopened. End it before you close the season.

## Guests

button-guests = Guests
button-guest-unlink = Undo the link
button-guest-erase = Erase this guest
guests-title =
    { $count ->
        [0] You have no guests here. A guest is someone with no Discord, whom you add by name to a tournament on wood.
       *[other] Pick a guest, to link them to a member or to erase them.
    }
guests-pick = Pick a guest
guest-is = Now { $member }
guest-about =
    { $count ->
        [one] **{ $name }**, a guest in { $count } tournament.
       *[other] **{ $name }**, a guest in { $count } tournaments.
    } If they have joined the server, pick them: their results become that member’s.
guest-pick-member = Link to a member
guest-linked = **{ $name }** is the member { $member }, who now has their results. Adding that name enters the member.
guest-erase-confirm = **Erase { $name } for good?** They would leave any open tournament, and their results would stay under “Anonymous”. The tables already posted for past tournaments would keep the name.
refusal-guest-unknown = I no longer know that guest.
refusal-guest-not-yours = Only the organiser who first entered this guest, or a server manager, can do that.
refusal-guest-met-member = That member and this guest were both in one tournament, so they cannot be the same person.
refusal-guest-is-member = That list mentions a member, so I added nobody. Add members with `user`, or from the menu of </mraha tournament add>.
refusal-guest-name-unreadable = I added nobody: I cannot take { $text } for a name. Give names alone, of { $most } letters at most, parted by commas.
refusal-guest-list-ambiguous = I added nobody: is { $text } one person, or several? Put one name on each line, with no comma or semicolon.
