## Hints

hint-line = 💡 **Play { $move }:** { $reason }
hint-caption = Hint: { $move }
hint-wins =
    { $turns ->
        [one] it wins at once.
       *[other] you can then win within { $turns } turns, this one included, whatever the replies.
    }
hint-resists = against the best play the game is lost, and this seems to hold out longest.
hint-wins-seeds =
    whatever the replies, you can have at least { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    } more than now, reserve included, { $turns ->
        [one] once this turn is answered
       *[other] after { $turns } turns each
    }.
hint-only-turn =
    { $among ->
        [choices] it is the only way to finish your turn.
       *[turns] it is your only legal turn.
    }
hint-only-defence =
    after any other { $among ->
        [choices] choice
       *[turns] turn
    }, the opponent can win { $turns ->
        [one] at once
       *[other] within { $turns } turns
    }.
hint-takes-queen = it takes the opposing queen.
hint-saves-queen = no reply can then take your queen.
hint-best-chances = it seems to give you the best chances.
hint-chances = I put your winning chances at { $chances }%.
refusal-hint-between-people = Hints are only for games against the computer. Once this game is over, </mraha review> will show the best turns.

## Reviews

review-progress = Analysing the game… { $bar } { $percent }%
review-title = ### Review
review-player = { $side }: { $player }
review-player-and-side = { $player } ({ $side })
review-rules = { $rules } rules
review-mistakes-of =
    { $count ->
        [0] **{ $player }:** no serious mistake found.
        [one] **{ $player }, worst mistake:**
       *[other] **{ $player }, worst mistakes:**
    }
review-mistake = - **{ $number }** { $played }: { $cost }.
review-cost = chances { $before }% → { $after }%
review-cost-and-wins = { $cost }; it { $wins }
review-missed-win =
    misses a win { $turns ->
        [one] on the spot
       *[other] in { $turns } turns
    }
review-allowed-win =
    gives the opponent a win { $turns ->
        [one] on the spot
       *[other] in { $turns } turns
    }
review-footer = Chances of winning are the computer’s estimate. Press a mistake to see why it is one.
review-chart-alt = A chart of each side’s winning chances, turn by turn, with the listed mistakes marked.
review-mistake-here = ⚠️ **A mistake:** { $cost }.
review-chances = Winning chances: { $south } { $southChances }%, { $north } { $northChances }%.
review-wins-by =
    { $side } can win { $turns ->
        [one] at once, with { $move }
       *[other] within { $turns } turns, starting with { $move }
    }.
review-wins-anyway =
    Whatever the reply, { $side } can win { $turns ->
        [one] next turn
       *[other] within { $turns } turns
    }.
review-step = Turn { $number } of { $last }
review-played = ⚠️ **{ $number }** { $player } played { $played }: { $cost }.
review-better = 💡 **{ $number }** Instead of { $played }, { $player } had { $best }, which { $merit }.
review-merit-win =
    { $turns ->
        [one] wins on the spot
       *[other] wins within { $turns } turns, whatever the replies
    }
review-merit-chances = keeps a { $chances }% chance of winning
review-line-turn =
    { $role ->
        [punishment] **The reply that punishes it:** { $story }
       *[other] **{ $number }** { $story }
    }
review-line-caption =
    { $role ->
        [mistake] Played
        [punishment] The reply
        [better] Better
       *[sequel] Then
    }: { $number } { $move }
review-line = If both then play as the computer would: { $turns }
button-step = Step through the game
button-summary = Summary
button-why = Why?
button-better = Better: { $move }
button-before = The position before
button-played = Played: { $move }
button-open-review = Look through it
refusal-review-unfinished = A game can be reviewed only once it is over.

## Trying mistakes again

retry-title = ### Mistake { $place } of { $count } · turn { $number }
retry-task = 🎯 **You are { $side }. Find a better turn than { $played }.**
retry-best = 🎉 **Found!** That is the computer’s choice: it { $merit }.
retry-as-good = 🎉 **Found!** That is about as good as the computer’s { $best }, which { $merit }.
retry-shown = 💡 **This was the turn to find:** it { $merit }.
retry-repeated = ❌ **That is the turn of the game.**
retry-worse = ❌ **There is better.**
retry-reply = If { $side } answers { $move }, your winning chances are { $chances }%.
retry-ends-game = That ends the game, and does not win it.
button-retry-mine = Retry my mistakes
button-retry-all = Retry the mistakes
button-next-mistake = Next mistake ›
button-best-line = What follows
