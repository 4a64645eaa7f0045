# A game, from challenge to result. </mraha move> becomes a link to that command.

seat-computer = Mraha (level { $level })
seat-anonymous = an anonymous player
seat-unnamed = a player
game-label = { $south } – { $north }
game-label-long = { $game } · turn { $turns }
no-longer-stored = This is over, and is no longer stored.
request-cancelled = Cancelled. This request changed nothing.

## Challenges

challenge-direct = { $opponent }, { $challenger } challenges you to a game of mraha!
challenge-rematch = { $opponent }, { $challenger } wants a rematch, with sides swapped!
challenge-open = { $challenger } is looking for a game of mraha. Anyone here may accept!
challenge-confirm = { $opponent }, { $challenger } accepts your challenge. Are you still there?
challenge-to-confirm = That challenge was made a while ago, so I am asking its author to confirm.
challenge-caption = Shall we play?
challenge-footer = Lapses { $time }. Never played? </mraha learn> takes five minutes.
challenge-still-open = That challenge is still open: { $link }
challenge-replaced = This challenge was replaced by a newer one.
challenge-declined = { $opponent } declined the challenge from { $challenger }.
challenge-withdrawn = { $challenger } withdrew the challenge.
challenge-lapsed = The challenge from { $challenger } lapsed: nobody accepted it within 24 hours.
terms-rules = { $rules } rules
terms-rated = rated
terms-unrated = unrated
terms-first-me = { $challenger } moves first
terms-first-opponent = { $challenger } moves second
terms-first-random = first move drawn by lot

## A game's card, and its thread

card-players = **{ $south }** (South) against **{ $north }** (North)
card-is-in = Being played in { $link }
card-was-in = Played in { $link }
game-begins-in = Your game begins in { $link }.
game-begins-soon = Your game will begin in a thread, as soon as Discord lets me open one.
game-goes-on-in = Done. The game goes on in { $link }.
game-ended-in = The game is over. The result is in { $link }.
threads-missing = I could not open a thread here. A server manager can check that I have Create Public Threads and Send Messages in Threads.

## The board's message

board-players = South: { $south } · North: { $north } · { $rules } rules
board-taken-back =
    { $count ->
        [one] The last turn was taken back.
       *[other] The last { $count } turns were taken back.
    }
board-your-turn = **Your turn, { $player }.**
board-to-move = { $player } to move.
board-unreachable = I cannot reach { $player } for now. Unless they come back, the game is called off { $time }.
board-goal = 🎯 To win, empty your opponent’s front row.
board-more = More…
board-try-animation = A first game! “Animate” makes the seeds move on your next boards.
board-thinking = { $player } is thinking…
board-deadline = ⏳ Time runs out { $time }
board-earlier = An earlier board.
board-running-out = ⏰ { $player }, your time is running out.
board-restored = ⚠️ I had to be restored from a backup, and anything played here since that backup is lost. Sorry! The game goes on from this board.
board-interrupted = 🔔 { $player }, there was an interruption on my side. It cost you no time: here is your new deadline.
board-damaged = ⚠️ I can no longer read the game between { $south } and { $north }, so I have set it aside and stopped its clock. Whoever runs me may be able to mend it. Either player can close it, with no result.
board-other-games = Watch another game
board-other-game =
    { $rules } · { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }

## Results

ending-front-row-empty = 🏆 **{ $winner } wins!** Kamu: { $loser } has nothing left in the front row.
ending-no-legal-turn = 🏆 **{ $winner } wins!** { $loser } has no move left to play.
ending-resignation = 🏆 **{ $winner } wins:** { $loser } resigned.
ending-timeout = 🏆 **{ $winner } wins:** { $loser } ran out of time.
ending-repetition = 🤝 **Draw:** the same position came up three times.
ending-turn-limit = 🤝 **Draw:** the game reached 500 turns.
ending-agreement = 🤝 **Draw agreed** between { $winner } and { $loser }.
ending-no-show = **Game called off, unrated:** { $loser } did not play a first turn in time against { $winner }.
ending-abandoned = **Game closed:** { $winner } and { $loser } left it for 30 days.
ending-channel-gone = **Game called off, unrated:** I lost access to the channel where { $winner } and { $loser } were playing.
ending-unreachable = **Game called off, unrated:** I could not reach { $loser }, who was playing { $winner }.
ending-moderator = **Game called off, unrated:** a server manager stopped the game between { $winner } and { $loser }.
ending-damaged = **Game closed, unrated:** I could no longer read the game between { $winner } and { $loser }.
ending-too-early = No rating changes: the game ended before both players had moved.
ending-ratings = Ratings: { $changes }
rating-provisional = ? marks a provisional rating: fewer than 10 rated games.

## Offers and resigning

offer-draw = { $other }, { $asker } offers a draw.
offer-draw-accepted = { $other } accepted the draw.
offer-draw-declined = { $other } declined the draw. The game goes on.
offer-draw-withdrawn = { $asker } withdrew the offer of a draw.
offer-draw-lapsed = The offer of a draw from { $asker } has lapsed.
offer-takeback = { $other }, { $asker } asks for a takeback. It would undo { $moves }.
offer-takeback-accepted = { $other } agreed to undo { $moves }.
offer-takeback-declined = { $other } declined the takeback. The game goes on.
offer-takeback-withdrawn = { $asker } no longer asks for a takeback.
offer-takeback-lapsed = The request for a takeback from { $asker } has lapsed.
offer-sent = I have put it to your opponent, where your game is being played.
offer-draw-made = { $asker } offers { $other } a draw.
offer-takeback-made = { $asker } asks { $other } to undo { $moves }.
offer-footer = The offer lapses at the next move.
resign-confirm = Resign your game against { $opponent }? It counts as a loss.
resign-done = You resigned.
close-confirm = Close your game against { $opponent }? It will have no result.
close-done = The game is closed.

## Looking at turns

preview-caption = Preview: { $move }
preview-then-end = You would then choose the end where the seeds enter.
preview-then-queen = You would then choose whether to stay in the queen.
preview-wins = That wins the game.
preview-menu = Preview another move
replay-turn-alt = An animation of { $moves }, seed by seed.
replay-game =
    The whole game: { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }.
export-done =
    The record of the game ({ $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, written in pairs). </mraha import> reads it back.

## Buttons

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-replay = ▶ Replay
button-preview = Preview
button-hint = Hint
button-board = Show the board
button-own-board = My board
button-take-up = Play game { $number } here
button-withdraw-offer = Withdraw
button-begin = Begin
button-animate = Animate
menu-draw = Offer a draw
menu-takeback = Take my turn back
menu-display = Display and language
button-rematch = Rematch
button-review = Review
button-export = Export
button-play-move = Play: { $move }
button-resign = Resign
button-close-game = Close that game
button-play-on = No, play on
button-accept-draw = Accept the draw
button-accept-takeback =
    Undo { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
button-learn = Learn to play
button-play = Play the computer
button-previous = ‹ Previous
button-next = Next ›
button-cancel = Cancel
