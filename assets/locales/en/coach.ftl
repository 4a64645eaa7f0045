## Hints

hint-line = 💡 Play { $move }.
hint-caption = Hint
hint-wins =
    { $turns ->
        [one] It wins at once.
       *[other] You can then win within { $turns } turns, this one included, whatever the replies.
    }
hint-resists = Against the best play the game is lost, and this seems to hold out longest.
hint-wins-seeds =
    Whatever the replies, you can have at least { $seeds ->
        [one] 1 seed
       *[other] { $seeds } seeds
    } more than now, reserve included, { $turns ->
        [one] once this turn is answered
       *[other] after { $turns } turns each
    }.
hint-only-turn =
    { $among ->
        [choices] It is the only way to finish your turn.
       *[turns] It is your only legal turn.
    }
hint-only-defence =
    After any other { $among ->
        [choices] choice
       *[turns] turn
    }, the opponent can win { $turns ->
        [one] at once
       *[other] within { $turns } turns
    }.
hint-takes-queen = It takes the opposing queen.
hint-saves-queen = No reply can then take your queen.
hint-best-chances = I see no simple reason, but it seems to give you the best chances.
hint-chances = I put your winning chances at { $chances }%.
refusal-hint-between-people = Hints are only for games against the computer. Once this game is over, </mraha review> will show the best turns.

## Reviews

review-progress = Analysing the game… { $bar } { $percent }%
review-player = { $side }: { $player }
review-player-and-side = { $player } ({ $side })
review-rules = { $rules } rules
review-mistakes-of =
    { $count ->
        [0] **{ $player }:** no serious mistake found.
        [one] **{ $player }, worst mistake:** { $mistakes }.
       *[other] **{ $player }, worst mistakes:** { $mistakes }.
    }
review-mistake = turn { $number }
review-cost = Winning chances: { $before }% → { $after }%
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
review-footer = The chances are the computer’s estimate.
review-chart-alt = A chart of each side’s winning chances, turn by turn, with the listed mistakes marked.
review-mistake-here = ⚠️ **A mistake.** { $cost }.
review-chances = Winning chances: { $south } { $southChances }%, { $north } { $northChances }%.
review-wins-by =
    { $side } can win { $turns ->
        [one] at once
       *[other] within { $turns } turns
    }, starting from { $pit } ({ $move }).
review-wins-anyway =
    Whatever the reply, { $side } can win { $turns ->
        [one] next turn
       *[other] within { $turns } turns
    }.
review-step = Turn { $number } of { $last }
review-played = ⚠️ Turn { $number }: { $player } played { $move }.
review-better = 💡 Turn { $number }: better for { $player } was { $move }.
review-merit-win =
    { $turns ->
        [one] wins on the spot
       *[other] wins within { $turns } turns, whatever the replies
    }
review-merit-chances = keeps a { $chances }% chance of winning
review-line-turn =
    { $role ->
        [punishment] **The best reply:** { $story }
        [sequel] **Then, as the computer would play:** { $story }
       *[other] { $story }
    }
review-line-caption =
    { $role ->
        [played] The turn played
        [punishment] The reply
        [better] The better turn
       *[sequel] Then, turn { $number }
    }
button-step = Step through the game
button-summary = Summary and chart
button-why = Why?
button-better = The better turn
button-open-review = Look through it
refusal-review-unfinished = A game can be reviewed only once it is over.

## Trying mistakes again

retry-title = ### Turn { $number } again
retry-task = 🎯 You are { $side }. Find a better turn than { $played }.
retry-best = 🎉 **Found!** That is the computer’s choice: it { $merit }.
retry-as-good = 🎉 **Found!** That is about as good as the computer’s { $best }, which { $merit }.
retry-shown = 💡 The turn to find was { $best }: it { $merit }.
retry-repeated = ❌ **That is what was played.**
retry-worse = ❌ **There is a better turn.**
button-next-mistake = Next mistake ›
button-best-line = What follows
retry-chances = Your winning chances are then { $chances }%.
retry-loses =
    { $turns ->
        [0] It loses the game.
        [one] { $side } wins with this reply.
       *[other] { $side } can win within { $turns } turns, this reply included.
    }

## Links and labels

hint-other = another ({ $move })
hint-other-line = ⚠️ Not as good: { $move }.
hint-other-caption = The other turn
hint-turn-hinted = the hinted turn
button-play-hinted = Play the hinted turn
hint-sequel = What I expect next: { $turns }
button-play-hint = Play this turn
button-compare = See the other
review-of = Review of { $south } – { $north }
review-turn-played = the turn played
review-merit-line = It { $merit }.
button-retry = Find better
button-worst = The worst mistake ›
menu-mistake = ⚠️ Turn { $number } ({ $side })
menu-replay-game = ▶ Replay the whole game
menu-analyse-game = The game on an analysis board
