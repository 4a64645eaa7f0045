# Replaying a turn step by step, and sharing a game.

button-steps = Step by step
steps-start = { $player } is about to play { $pit }. Tap ▶ to follow the hand.
button-share = Share
share-done =
    { $pictures ->
        [one] Here is the picture of the game. Tap it to save it or send it on.
       *[other] Here are the picture of the game and the winning turn. Tap one to save it or send it on.
    }
refusal-share-unfinished = This game is not over. You can share it once it has a result.
