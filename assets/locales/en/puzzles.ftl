## Puzzles

puzzle-daily-title = ### Today's puzzle · { $difficulty }
puzzle-dated-title = ### The puzzle of { $month } { $day } · { $difficulty }
puzzle-title = ### Puzzle { $number } · { $difficulty }
puzzle-task-win =
    🎯 **You are { $side }. Win { $turns ->
        [one] in one turn
       *[other] in { $turns } turns
    }.**
puzzle-task-defend =
    🛡️ **You are { $side }. Find the only start that holds.** After any other, the opponent can win { $turns ->
        [one] at once
       *[other] within { $turns } turns
    }.
puzzle-going = ✅ **Right so far.** { puzzle-go-on }
puzzle-going-shown = 💡 **That was the turn to find.** { puzzle-go-on }
puzzle-go-on =
    Now win { $turns ->
        [one] in one turn
       *[other] in { $turns } turns
    }.
puzzle-solved = 🎉 **Solved!**
puzzle-shown = 💡 **That is the solution.**
puzzle-held = The opponent cannot force a win in the next { $turns } turns.
puzzle-failed-win =
    ❌ **Not that one.** { $turns ->
        [0] It does not win at once.
       *[other] After this defence there is no win in time.
    }
puzzle-failed-defend =
    ❌ **Not that one.** { $side } { $turns ->
        [0] wins with this reply.
        [one] can now win next turn, whatever you play.
       *[other] can now win within { $turns } turns, whatever you play.
    }
button-solution = Show me
button-solve = Solve it privately
button-puzzle = New: { $difficulty }
button-puzzle-win = 🎯 A win to find
button-puzzle-defend = 🛡️ A defence to find
option-goal = Another puzzle: a win to find, or the only defence
goal-win = Win
goal-defend = Defend
refusal-puzzle-gone = That puzzle has changed. </mraha puzzle> sets another.

## The daily puzzle

puzzle-deadline = -# ⏳ Deadline: { $clock } ({ $relative }).
puzzle-closed = -# Its day is over, so it no longer counts for a streak. </mraha puzzle> sets today’s.
puzzle-streak =
    -# 🔥 Solve it to keep your streak of { $days ->
        [one] 1 day
       *[other] { $days } days
    }.
puzzle-streak-kept =
    -# 🔥 Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    } (best: { $best }).
puzzle-next = The next daily puzzle comes { $next }.
puzzle-next-is-out = The next one is out: </mraha puzzle>.
option-default-puzzles = A channel in which to post the daily puzzle
admin-puzzles = Daily puzzle: posted in { $channel }, at midnight in the Comoros
admin-no-puzzles = Daily puzzle: not posted
refusal-puzzle-channel = I cannot post in { $channel }, so nothing was changed. I must be a member of this server, with View Channel and Send Messages there.
## Kinds and progress

option-theme = Another puzzle, on one idea
puzzle-theme = Theme: { $themes }
puzzle-rating = Your puzzle rating: { $rating } ({ $change })
puzzle-solvers =
    ✅ Solved by { $names }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }.
menu-daily-puzzle = Today’s puzzle
refusal-puzzle-none = I have no puzzle of that kind. Try with one option fewer.
