# Tournaments, from the commands to the podium.

## Commands

command-mraha-tournament = Cups, knock-outs and leagues that run themselves
command-mraha-tournament-create = Open a tournament in this channel
command-mraha-tournament-join = Enter this channel's tournament
command-mraha-tournament-leave = Leave this channel's tournament
command-mraha-tournament-start = Close the entries and start the matches (organiser)
command-mraha-tournament-standings = See the tables, the bracket and your next match
command-mraha-tournament-export = Get every game, and the standings for a spreadsheet
command-mraha-tournament-result = Set or correct the result of a match (organiser)
command-mraha-tournament-remove = Remove a player (organiser)
command-mraha-tournament-cancel = Cancel this channel's tournament (organiser)
option-name = The tournament's name
option-format = By default a cup: pools, then a knock-out
option-games = Games in a match; by default 3 in a cup, otherwise 1
option-start = When it starts: 45m, 2h, Saturday 3pm (Comoros time). By default, when you say
option-tournament-rated = Whether its games change ratings; by default yes
option-result-player = One player of the match
option-result-opponent = The other player
option-removed-player = The player to remove
option-score = Games won by each: 2-1, or 1.5-1.5. Give 0-0 if neither came
format-cup = Cup: pools, then a knock-out
format-knockout = Knock-out: lose a match and you are out
format-league = League: everyone meets once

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

## The card

tournament-title = ### 🏆 { $name }
tournament-rated = rated
tournament-unrated = unrated
tournament-about-cup = Pools first, then a knock-out for the best two of each.
tournament-about-knockout = Lose a match and you are out.
tournament-about-league = Everyone meets once.
tournament-about-ping = I will ping you for each of your matches.
tournament-starts-at = **Starts { $time }**, { $relative }.
tournament-zone-assumed = I took the time given as that of the Comoros and Mayotte (UTC+3). It is shown here in yours.
tournament-starts-by-hand = { $organiser } will start it with </mraha tournament start>.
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

## Answers

tournament-joined = You are in! I will ping you for each of your matches.
tournament-left = You have left the tournament.
tournament-begun = The tournament has started. The players are being called to their matches.
tournament-next-live = **Your match:** { $stage }, against { $opponent } · { $link }
tournament-next = **Your next match:** { $stage }, against { $opponent }
tournament-next-unknown = **Your next match:** { $stage }, against a player still to be decided
tournament-next-if-through = You have played all your pool matches. I will ping you if you go through.
tournament-next-none = You have no match left to play.
tournament-exported =
    { $games ->
        [0] The standings, for a spreadsheet. No game has been played.
        [one] The standings, for a spreadsheet, and the one game. </mraha import> can open it.
       *[other] The standings, for a spreadsheet, and the { $games } games. </mraha import> can open them.
    }

## Stepping in

tournament-leave-confirm = **Leave “{ $name }” for good?** You would resign any game that you are playing in it.
tournament-remove-confirm = **Remove { $player } from “{ $name }”?**
tournament-would-strike = With under half of their pool played, none of that player’s matches would count.
tournament-would-strike-you = You have played under half of your matches, so none of them would count.
tournament-would-forfeit = The remaining matches would be lost by forfeit.
tournament-result-confirm = **Set this result?** { $result }
tournament-result-stops-game = Their game in progress would be stopped.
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
button-tournament-result = Set the result
button-tournament-cancel = Cancel the tournament
button-tournament-back = No, go back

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
        [absent] { $player } has missed two matches, and is withdrawn from “{ $name }”.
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
tournament-reopened = “{ $name }” goes on, after a result was corrected.
tournament-medal =
    { $rank ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $holder }
tournament-podium-footer = </mraha tournament standings> has the results, and </mraha tournament export> the games.
tournament-titles = **Titles:** { $titles }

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
refusal-tournament-no-match = Those two have no match together in this tournament, so far.
refusal-tournament-built-on = That result can no longer change: a later match that depends on it has begun.
refusal-tournament-needs-winner = A knock-out match needs a winner. Count the deciding game in the score.
refusal-tournament-score-impossible =
    That score does not fit a match of { $games ->
        [one] one game
       *[other] { $games } games
    }. A drawn game is half a point each.
refusal-tournament-no-takeback = There are no takebacks in a tournament.
refusal-tournament-no-rematch = In a tournament, I start each game myself.
