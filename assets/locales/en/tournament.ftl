# Tournaments, from the commands to the podium.

## Commands

command-mraha-tournament = Tournaments and club evenings, here or on wooden boards
command-mraha-tournament-create = Open a tournament in this channel
command-mraha-tournament-join = Enter this channel's tournament
command-mraha-tournament-leave = Leave this channel's tournament
command-mraha-tournament-start = Close the entries and start the matches (organiser)
command-mraha-tournament-standings = See the tables, the bracket and your next match
command-mraha-tournament-export = Get the standings and matches for a spreadsheet, and every game
command-mraha-tournament-result = Give the result of a match on wood, or correct one
command-mraha-tournament-remove = Remove a player, take one back, or sit one out (organiser)
command-mraha-tournament-cancel = Cancel this channel's tournament (organiser)
option-name = The tournament's name
option-format = By default a cup: pools, then a knock-out
option-games = Games in a match; by default 3 in a cup, otherwise 1
option-start = When it starts: 45m, Saturday 3pm. By default, when you say
option-tournament-rated = Whether its games change ratings; by default yes
option-result-player = One player of the match
option-result-opponent = The other player
option-removed-player = The player to remove
option-score = Games won by each, the first named first: 1-0, 2-1, draw. Give 0-0 if neither came
format-cup = Cup: pools, then a knock-out
format-knockout = Knock-out: lose a match and you are out
format-league = League: everyone meets once
command-mraha-tournament-edit = Change the name, start or terms until it begins (organiser)
command-mraha-tournament-add = Enter a member, or guests who have no Discord (organiser)
command-mraha-tournament-next = On wood, start the next round or end the tournament (organiser)
command-mraha-tournament-list = See this server’s tournaments, past and to come
command-mraha-tournament-season = See the season’s table of the weekly evenings
option-rounds = How many rounds a Swiss has; by default, as many as its players need
option-boards = Where it is played; by default here on Discord
option-repeat = Every week at the same time, with a season’s table
option-added-user = The member to enter
option-guests = The names of people who have no Discord, parted by commas
option-table = The table’s number in this round
format-swiss = Swiss: everyone plays every round
boards-discord = On Discord
boards-wood = On wooden boards
repeat-weekly = Every week
repeat-never = Once only
rated-true = Rated
rated-false = Unrated

## Words

tournament-default-name = Mraha tournament
tournament-format-cup = Cup
tournament-format-knockout = Knock-out
tournament-format-league = League
tournament-best-of =
    { $games ->
        [1] one game a match
       *[other] best of { $games }
    }
tournament-pool = Pool { $letter }
tournament-round =
    { $matches ->
        [1] Final
        [2] Semi-final
        [4] Quarter-final
        [8] Round of 16
        [16] Round of 32
       *[32] Round of 64
    }
tournament-format-swiss = Swiss
tournament-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
tournament-swiss-round = Round { $round }
tournament-round-of = Round { $round } of { $rounds }
tournament-round-and-table = { $round }, table { $table }
tournament-forfeit = forfeit
tournament-phase =
    { $phase ->
        [entries] taking entries
        [playing] under way
        [finished] over
       *[cancelled] cancelled
    }

## Pictures. These must keep to the font's letters.

tournament-anonymous = Anonymous
tournament-bye = (bye)
tournament-unknown = to be decided
tournament-withdrawn = withdrawn
tournament-forfeit-mark = F
tournament-column-won = W
tournament-column-drawn = D
tournament-column-lost = L
tournament-column-difference = +/−
tournament-column-points = Pts
tournament-tie-note = Tie-break: { $tieBreak }
tournament-tie-headToHead = matches between those tied
tournament-tie-difference = games won less lost
tournament-tie-sonnebornBerger = Sonneborn-Berger
tournament-tie-lot = by lot
tournament-table-line = { $rank }. { $name }: { $points }
tournament-podium-line = { $rank }. { $name }
tournament-column-buchholz = Bh
tournament-tie-buchholz = Bh, the opponents’ points (Buchholz)
tournament-table = Table { $table }: { $match }
tournament-byes =
    { $stage ->
        [swiss] Bye, worth 1 point: { $players }
       *[other] Through without playing: { $players }
    }
tournament-resting = Sitting out: { $players }

## The card

tournament-title = ### 🏆 { $name }
tournament-rated = rated
tournament-unrated = unrated
tournament-about-cup = Pools first, then a knock-out for the best two of each.
tournament-about-knockout = Lose a match and you are out.
tournament-about-league = Everyone meets once.
tournament-starts-at = **Starts { $time }**, { $relative }.
tournament-in-zone = That is { $moment }.
tournament-in-default-zone = { tournament-in-zone } A server outside the Comoros and Mayotte can set its time zone with </mraha-admin defaults>.
tournament-starts-by-hand = It starts when the organiser says so.
tournament-a-manager = A server manager
tournament-no-threads = The matches will be played in this channel, with no threads.
tournament-threads-rights = I may not open threads here. For a thread for each match, have a server manager allow me Create Public Threads and Send Messages in Threads, then cancel this tournament and create it again.
tournament-entrants =
    { $count ->
        [0] Nobody has joined yet, not even the organiser.
        [one] **{ $count } player:** { $players }
       *[other] **{ $count } players:** { $players }
    }
tournament-played = Matches over: { $done } of { $total }
tournament-live = **Being played**
tournament-more = and { $count } more
tournament-struck = Struck from the table, having left before playing half of their matches: { $players }
tournament-champion = 🥇 **{ $player } wins the tournament!**
tournament-no-champion = **The tournament is over, with no champion:** too many matches went unplayed.
tournament-page = Page { $page } of { $pages }
button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-standings = Standings
tournament-on-wood = on wood
tournament-about-swiss = Everyone plays every round, against someone with about the same score.
tournament-about-discord = I will ping you for each of your matches.
tournament-about-wood = You play in the room, and I post the tables here.
tournament-weekly = Every week. Each evening counts for the season.
tournament-held-up =
    { $count ->
        [one] Waiting for { $players } to finish another game.
       *[other] Waiting for { $players } to finish other games.
    }
tournament-no-pairing = It ended early, after round { $round }: no pairing was left without a rematch or a second bye.
button-tournament-organise = Organise
button-tournament-options = Options

## Answers

tournament-joined =
    { $boards ->
        [wood] You are in “{ $name }”! I will post the tables in its channel.
       *[discord] You are in “{ $name }”! I will ping you for each of your matches.
    }
tournament-left = You have left “{ $name }”.
tournament-begun =
    { $boards ->
        [wood] The tournament has started. I am posting the first round’s tables.
       *[discord] The tournament has started. The players are being called to their matches.
    }
tournament-next-live = **Your match:** { $stage }, against { $opponent } · { $link }
tournament-next = **Your next match:** { $stage }, against { $opponent }
tournament-next-unknown = **Your next match:** { $stage }, against a player still to be decided
tournament-next-if-through = You have played all your pool matches. Your next depends on who goes through.
tournament-next-none = You have no match left to play.
tournament-exported = Open the `.xlsx` file in a spreadsheet, for the standings and every match. The `.csv` files hold the same for programs.{ $games ->
        [0] { "" }
        [one] { " " }</mraha import> can open the one game.
       *[other] { " " }</mraha import> can open the { $games } games.
    }
tournament-joined-late = You are in “{ $name }”! You play from round { $round }, starting with no points.
tournament-next-round = Your next match is in round { $round }, once this one is over.
tournament-next-resting = You are sitting out round { $round }.
tournament-which = More than one tournament is open here. Which do you mean?
tournament-share = Press and hold the picture to save or send it.
button-tournament-matches = Matches
button-tournament-export = Export

## Stepping in

tournament-leave-confirm =
    { $boards ->
        [wood] **Leave “{ $name }” for good?**
       *[discord] **Leave “{ $name }” for good?** You would resign any game that you are playing in it.
    }
tournament-remove-confirm = **Remove { $player } from “{ $name }”?**
tournament-would-strike = With under half of their pool played, none of that player’s matches would count.
tournament-would-strike-you = You have played under half of your matches, so none of them would count.
tournament-would-forfeit = The remaining matches would be lost by forfeit.
tournament-result-stops-game = A game in progress would be stopped.
tournament-cancel-confirm = **Cancel “{ $name }”?** Any games in progress would be stopped, and nobody would win it.
tournament-done = Done.
tournament-unchanged = You changed nothing.
tournament-forget =
    { $count ->
        [one] You would leave your tournament.
       *[other] You would leave your { $count } tournaments.
    }
button-tournament-leave-yes = Leave for good
button-tournament-remove = Remove
button-tournament-cancel = Cancel the tournament
button-tournament-back = No, go back
tournament-ruling-confirm = **Set this result?** { $result }
tournament-clearing-confirm = **Clear this result?** { $result }
tournament-result-repairs = A later match that has been called would change players.
tournament-cancel-weekly = You can cancel this evening alone, and next week’s card will appear, or end the series.
tournament-stop-confirm = **Make round { $round } the last of “{ $name }”?** Its matches would still be played.
tournament-undo-draw-confirm = **“{ $name }” has started. Reopen its entries?** The tables would be withdrawn, and drawn again when you start it.
button-tournament-undo-draw = Reopen entries
tournament-which-player = Pick someone to remove, take back, or sit out of a Swiss round.
tournament-pick-player = Pick a player
tournament-is-back = { $player } is back in the tournament.
tournament-will-rest = { $player } will sit out round { $round }, and score nothing for it.
tournament-will-play = { $player } will play round { $round }.
button-tournament-ruling = Set the result
button-tournament-clearing = Clear the result
button-tournament-reinstate = Take back in
button-tournament-rest = Sit out round { $round }
button-tournament-play-round = Play round { $round } after all
button-tournament-stop = Make this round the last
button-tournament-cancel-evening = Cancel this evening
button-tournament-cancel-series = End the series

## Announcements

tournament-official =
    { $by ->
        [organiser] The organiser
       *[manager] A server manager
    }
tournament-withdrawal =
    { $by ->
        [left] { $player } has left “{ $name }”.
        [erased] A player has left “{ $name }”.
        [absent] { $player } has been absent twice, and is withdrawn from “{ $name }”. The organiser can undo that.
       *[other] { tournament-official } has removed { $player } from “{ $name }”.
    }
tournament-was-struck = With under half of their pool played, none of their matches counts.
tournament-was-forfeited = Any matches that they had left are lost by forfeit.
tournament-ruling = { tournament-official } has set a result in “{ $name }”. { $result }
tournament-result = { $stage }: { $one } **{ $score }** { $other }.
tournament-result-neither = { $stage }: { $one } and { $other } both forfeit.
tournament-cancelled =
    { $by ->
        [too-few] **“{ $name }” is cancelled:** fewer than two players had joined.
        [never-started] **“{ $name }” is cancelled:** nobody started it.
        [damaged] **“{ $name }” is cancelled:** I could no longer read what I had stored of it.
        [channel-gone] **“{ $name }” is cancelled:** I could no longer reach its channel.
       *[other] **{ tournament-official } has cancelled “{ $name }”.**
    }
tournament-reopened = “{ $name }” was reopened by a correction.
tournament-draw-undone = These tables of “{ $name }” have been withdrawn.
tournament-medal =
    { $rank ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $holder }
tournament-titles = **Titles:** { $titles }
tournament-reinstated = { tournament-official } has taken { $player } back into “{ $name }”.
tournament-clearing = { tournament-official } has cleared a result in “{ $name }”. { $result }
tournament-result-none = { $stage }: { $one } – { $other }, to be played.
tournament-stopped = { tournament-official } has made round { $round } the last of “{ $name }”.
tournament-effect-title =
    { $tense ->
        [would] 🥇 **The title would go to { $player }.**
       *[did] 🥇 **The title now goes to { $player }.**
    }
tournament-effect-no-title =
    { $tense ->
        [would] **The tournament would have no champion.**
       *[did] **The tournament no longer has a champion.**
    }
tournament-effect-reopening =
    { $tense ->
        [would] **The tournament would reopen, and its medals be taken back.**
       *[did] **The tournament reopens, and its medals are taken back.**
    }
tournament-reminder = ⏰ **“{ $name }” starts soon:** { $time }.
tournament-waiting =
    { $why ->
        [missed] { $organiser }, I was offline when “{ $name }” was due to start, so I have left it to you: start it, or set another time.
        [draw-undone] Entries for “{ $name }” are open again. { $organiser }, start it once everyone is in.
       *[too-few] { $organiser }, it is time for “{ $name }”, but fewer than two players are in. Add the others, then start it.
    }
tournament-series-ended = The weekly series “{ $name }” has ended, since nobody was playing it any more. </mraha tournament create> opens another.

## On a game's board

tournament-thread = { $stage } · { $south } – { $north }
tournament-game = { $stage }, game { $number } of { $games }
tournament-game-decider = { $stage }, deciding game { $number } of { $games }
tournament-match-score = { $game } · { $south } **{ $score }** { $north }
tournament-last-decider = If it is drawn, { $player } goes through as the higher seed.
tournament-match-won = **{ $player } wins the match.**
tournament-match-on-seed = **{ $player } wins the match**, as the higher seed.
tournament-match-drawn = **The match is drawn.**
tournament-match-forfeited = **{ $player } wins the match** by forfeit.
tournament-what-next = I will ping you if you have another game to play. The standings are in </mraha tournament standings>.
tournament-yellow-card = 🟨 **Yellow card:** { $player }, your time ran out. Here is one more period; a second overrun loses the game.
ending-match-closed = **Game stopped, unrated:** the match between { $winner } and { $loser } does not need it any more.
game-by-match-closed = match closed
tournament-follow = The standings are in </mraha tournament standings>.

## Refusals

refusal-tournament-none = There is no tournament in this channel. Open one with </mraha tournament create>.
refusal-tournament-damaged = I can no longer read what I stored of this tournament. Its organiser can close it with </mraha tournament cancel>. Creating another one here closes it too.
refusal-tournament-already-open = This channel already has a tournament open: see </mraha tournament standings>. For a second one, use another channel.
refusal-tournament-cannot-post = A tournament needs me to post here unprompted, and I cannot. A server manager can add me to the server, and allow me View Channel and Send Messages here.
refusal-tournament-too-many = You already have { $most } tournaments open. Finish or cancel one first.
refusal-tournament-started = The tournament has already started.
refusal-tournament-not-started = The tournament has not started yet.
refusal-tournament-over = That tournament is over. Open another with </mraha tournament create>.
refusal-tournament-full = The tournament is full: it takes { $most } players.
refusal-tournament-already-in = You have already joined.
refusal-tournament-not-in = You are not in this tournament.
refusal-tournament-not-entered = That person is not in this tournament.
refusal-tournament-out = That player has no match left to play in this tournament.
refusal-tournament-too-few = It takes at least two players. To play yourself, press Join too.
refusal-tournament-officials-only = Only the organiser or a server manager can do that.
refusal-tournament-no-match = There is no such match in this tournament now.
refusal-tournament-built-on = That can no longer change: it would give other players to a later match, in which play has begun.
refusal-tournament-needs-winner = A knock-out match needs a winner. Count the deciding game in the score.
refusal-tournament-score-impossible = A match of { $games ->
        [one] one game
       *[other] { $games } games
    } stops as soon as it is decided, so its score is one of: { $scores }.
refusal-tournament-no-takeback = There are no takebacks in a tournament.
refusal-tournament-no-rematch = In a tournament, I start each game myself.
refusal-tournament-already-weekly = This channel already has a weekly series. For a second one, use another channel.
refusal-tournament-rounds-swiss-only = Only a Swiss has a number of rounds to choose. The other formats take as many as they need.
refusal-tournament-guests-wood-only = Guests have no Discord, so they can only play in a tournament on wooden boards.
refusal-tournament-in-match-thread = This thread belongs to a match. Create your tournament in a channel.
refusal-tournament-no-bots = Pick people, not bots.
refusal-tournament-withdrawn = You were withdrawn from this tournament. Its organiser can take you back.
refusal-tournament-not-withdrawn = That player is still in the tournament.
refusal-tournament-needed = That would leave fewer than two players for the round.
refusal-tournament-no-table = The current round has no table { $table }.
refusal-tournament-which-table = Which match? Give its `table`, or its `player` and `opponent`.
refusal-tournament-no-own-match = You have no match in this round.
refusal-tournament-not-your-match = Only its two players or the organiser can give that result.
refusal-tournament-result-stands = That match has its result. Only the organiser can change it now.
refusal-tournament-result-changed = Someone has just changed this result, so I did nothing. Check it first.
refusal-tournament-nothing-to-clear = That match has no result to clear.
refusal-tournament-next-wood-only = On Discord, I start each round and match myself.
refusal-tournament-round-called = The tournament has moved on to another round since that message.
refusal-tournament-draw-stands = A match already has its result, so entries cannot be reopened.
refusal-tournament-results-missing =
    { $count ->
        [one] Round { $round } still needs the result of table { $tables }.
       *[other] Round { $round } still needs the results of tables { $tables }.
    }
refusal-tournament-no-podium = This tournament has no podium now.
