# What every study board shares.

study-more = More…
exercise-solved = Well done!
exercise-failed = Not quite
exercise-illegal = 🚫 **Not allowed.** { $why }
button-try-again = Try again
button-another = Another ›
preview-answer = 👁 { $answer }

## Where a typed move goes

move-where = Where shall I play { $move }?
move-only-in-game = { $move } cannot be played on the study board that you used last. Is it for your game?
move-in-game = In the game { $game }
move-in-analysis = On the analysis board
move-in-lesson = In the lesson
move-in-puzzle = In the puzzle
move-in-retry = In the review
## A turn in words. $way is L or R.

turn-sows =
    { $pit } to the { $way ->
        [L] left
       *[R] right
    }
turn-enters =
    { $pit }, entering at the { $way ->
        [L] left
       *[R] right
    }
turn-then =
    then { $choice ->
        [L] entering at the left
        [R] entering at the right
        [sow] sowing the queen
       *[stay] staying in the queen
    }
turn-then-again =
    then at the { $choice ->
        [L] left
       *[R] right
    }
button-next-rules = Learn by playing ›
move-in-drill = In the exercise
