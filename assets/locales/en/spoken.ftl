# The board in sentences, for screen readers. No pit is told from another by a capital letter.

spoken-own-front = your { $number }
spoken-own-back = your back { $number }
spoken-other-front = { $side } { $number }
spoken-other-back = { $side } back { $number }
spoken-seat = You sit on the { $side } side.
spoken-reserves = Reserves: { $own } for you, { $other } for { $side }.
spoken-time =
    { $minutes ->
        [0] { "" }
        [one] 1 minute{ " " }
       *[other] { $minutes } minutes{ " " }
    }{ $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }{ $state ->
        [running] , running
       *[stopped] { "" }
    }
spoken-own-clock = Your clock: { spoken-time }.
spoken-other-clock = { $side }'s clock: { spoken-time }.
spoken-queen = { $pit }, the queen
spoken-pair = { $pit }: { $holds }, { $facing }.
spoken-seeds =
    { $seeds ->
        [0] empty
        [one] { $count } seed
       *[other] { $count } seeds
    }
spoken-facing =
    { $seeds ->
        [0] facing none
       *[other] facing { $count } in { $pit }
    }
spoken-back-pit = { $count } in pit { $number }
spoken-own-back-row = Your back row: { $pits }.
spoken-other-back-row = { $side }'s back row: { $pits }.
spoken-trail-turn = Last turn: from { $pit }.
spoken-trail-sowing = This sowing: from { $pit }.
spoken-trail-so-far = Turn so far: from { $pit }.
spoken-left = to the left
spoken-right = to the right

# From 0 to 64 seeds, parted by commas.
spoken-numbers =
    zero, one, two, three, four, five, six, seven, eight, nine,
    ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen,
    twenty, twenty-one, twenty-two, twenty-three, twenty-four, twenty-five, twenty-six, twenty-seven, twenty-eight, twenty-nine,
    thirty, thirty-one, thirty-two, thirty-three, thirty-four, thirty-five, thirty-six, thirty-seven, thirty-eight, thirty-nine,
    forty, forty-one, forty-two, forty-three, forty-four, forty-five, forty-six, forty-seven, forty-eight, forty-nine,
    fifty, fifty-one, fifty-two, fifty-three, fifty-four, fifty-five, fifty-six, fifty-seven, fifty-eight, fifty-nine,
    sixty, sixty-one, sixty-two, sixty-three, sixty-four
