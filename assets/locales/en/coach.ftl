# Hints, reviews, puzzles and imported games.

## Hints

hint-line = 💡 **Play { $move }:** { $reason }
hint-caption = Hint: { $move }
hint-wins =
    { $turns ->
        [one] it wins at once.
       *[other] it wins in { $turns } turns, whatever the replies.
    }
hint-resists = every turn loses against the best play, and this one holds out longest.
hint-wins-seeds =
    it wins { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    } { $turns ->
        [one] after the best reply
       *[other] over your next { $turns } turns
    }.
hint-limits-loss =
    it gives up only { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    }, and the other turns look worse.
hint-only-turn = it is your only legal turn.
hint-only-defence = every other turn loses within a few turns.
hint-takes-queen = it takes the opposing queen.
hint-saves-queen = it saves your queen.
hint-best-position = it loses no seeds on balance, and leaves you best placed.
refusal-hint-between-people = Hints are only for games against the computer. Once this game is over, </mraha review> will show the best turns.

## Reviews

review-progress = Analysing the game… { $bar } { $percent }%
review-title = ### Review
review-mistakes-of =
    { $count ->
        [0] **{ $player }:** no serious mistake.
        [one] **{ $player }, worst mistake:**
       *[other] **{ $player }, worst mistakes:**
    }
review-mistake = - **{ $number }** { $played } { $cost }; { $best } was better.
review-cost =
    cost about { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    }
review-missed-win = let a forced win go
review-allowed-win = allowed a forced win
review-footer = Press a mistake to see the better turn.
review-chart-alt = A chart of who was ahead through the { $turns } turns of the game, with the mistakes marked.
review-played = { $player } played { $played }, which { $cost }.
review-better = **Better was** { $story }
review-mistake-here = ⚠️ **A mistake:** it { $cost }.
review-forced-win =
    { $side } can win { $turns ->
        [one] at once
       *[other] in { $turns } turns
    }.
review-lead =
    { $seeds ->
        [0] The game is even.
        [one] { $side } is about 1 seed ahead.
       *[other] { $side } is about { $seeds } seeds ahead.
    }
review-step = Turn { $played } of { $turns }
button-step = Step through the game
button-summary = Summary
button-better = Better: { $move }
button-before = The position before
button-played = Played: { $move }
refusal-review-unfinished = A game can be reviewed only once it is over.

## Puzzles

puzzle-daily-title = ### Today's puzzle · { $difficulty }
puzzle-title = ### Puzzle { $number } · { $difficulty }
puzzle-task =
    🎯 **You are { $side }. Win { $turns ->
        [one] in one turn
       *[other] in { $turns } turns
    }.**
puzzle-going =
    ✅ **Right so far.** Now win { $turns ->
        [one] in one turn
       *[other] in { $turns } turns
    }.
puzzle-solver = **You:** { $story }
puzzle-defender = **The defence:** { $story }
puzzle-solved = 🎉 **Solved!**
puzzle-failed =
    ❌ **Not that one.** { $turns ->
        [0] It does not win at once.
       *[other] After this defence there is no win in time.
    }
puzzle-streak =
    -# 🔥 Solve it to keep your streak of { $days ->
        [one] 1 day
       *[other] { $days } days
    }.
puzzle-streak-kept =
    -# 🔥 Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    } (best: { $best }). The next daily puzzle comes { $next }.
button-solution = Show me
button-puzzle = New: { $difficulty }
refusal-puzzle-gone = That puzzle has changed. </mraha puzzle> sets another.

## Imports

import-form-title = Import a game
import-form-label = Paste the game's record
import-done =
    { "**" }Imported:** { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, all legal. Result: { $result }
import-guessed = The record names no rules; the { $rules } rules fitted.
refusal-download-failed = I could not fetch that file from Discord. Send it again, or use </mraha import> with no file and paste the game.
