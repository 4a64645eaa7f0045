# Why something cannot be done. Each is named refusal-<reason>.

failed = Something went wrong on my side, and I could not finish that. Every move already shown is safe. Try again in a moment; </mraha board> shows where your game stands.
failed-database = I cannot use my database just now, so nothing was changed. Your games are safe, and their clocks are stopped meanwhile. Please try again in a moment.
stalled = This is taking longer than usual. The answer will follow.
cannot-attach = I may not attach files in this channel. Ask for the Attach Files permission, or try in a DM with me.
refusal-busy = I am very busy just now, and did nothing. Please try again in a few seconds: it costs you no time.
refusal-slow-down = That is a lot at once. Try again in { $seconds } s.
refusal-unknown-control = I do not know that command or button. </mraha help> lists what I can do.
refusal-servers-only = That works only in a server.
refusal-managers-only = Only members who can manage this server may do that.
refusal-admin-no-game = That player has no live game of this server’s. A game across servers can be ended only by its players.
refusal-admin-which-game = That player has several live games in this server. Which one is to be called off?

## Games

refusal-no-game = You have no game going in this channel. Start one with </mraha challenge> or </mraha play>.
refusal-never-played-here = You have not played in this channel yet. </mraha profile> lists your games in this server.
refusal-game-gone = That game is not stored here any more.
refusal-game-over = That game is over.
refusal-not-a-player = You are not playing in this game. You can watch it with </mraha board>, or start your own with </mraha play>.
refusal-not-your-turn = It is not your turn yet: your opponent is to move.
refusal-computer-thinking = The computer is still thinking. Its reply is coming.
refusal-old-board = That board is out of date: the game has moved on. </mraha board> shows the latest.
refusal-board-unseen = I did nothing, since this board had not reached you when you sent that. Have a look, then send it again if you still mean it.
refusal-out-of-time = Your time had run out when you sent that move, so it was not played.
refusal-which-game = You have several games here. Which one do you mean?
refusal-nothing-to-replay = No turn has been played yet.
refusal-already-playing = You already have a game in this channel: { $link }
way-on-thread = To play another at the same time, open a thread or go to another channel.
way-on-computer = It is against the computer, so you can close it. Or open a thread to play both.
refusal-opponent-playing = { $player } already has a game in this channel: { $link }. Wait for it to end, or play in a new thread.
refusal-too-many-games = You have { $most } live games, which is the limit. </mraha me games> lists them.
refusal-opponent-too-many-games = Your opponent has { $most } live games, which is the limit.

## Challenges and offers

refusal-challenge-yourself = You cannot challenge yourself. To practise alone, use </mraha play>.
refusal-challenge-bot = Other bots do not know mraha. I do: try </mraha play>.
refusal-challenge-in-bot-dm = Only you and I are here. Challenge your friend in a server or in your DM with them, or use </mraha play>.
refusal-replies-hidden = Discord shows my messages here to you alone, so nobody could see your challenge. Ask for the Use External Apps permission, or challenge your friend in your DM with them.
refusal-challenge-gone = That challenge is no longer open: it was answered, withdrawn or replaced, or its 24 hours are up.
refusal-challenge-not-yours = That challenge is for someone else. Make your own with </mraha challenge>.
refusal-challenge-your-own = That is your own challenge: your opponent has to accept it.
refusal-challenge-open-to-all = That challenge is open to all, so there is no need to decline it.
refusal-not-your-challenge = Only the challenger can withdraw a challenge.
refusal-no-challenge = No challenge is waiting for you in this channel, and no offer. Make one with </mraha challenge>.
refusal-several-challenges = There are several challenges. Name the other player with the `user` option, or press a button under the one you mean.
refusal-several-offers = Several things are waiting for an answer. Press a button under the one you mean, or accept a draw with </mraha draw> and a takeback with </mraha takeback>.
refusal-challenge-unnamed = Nothing is waiting for your answer. To take up an open challenge while you are playing, press Accept under it, or name its author with the `user` option.
refusal-offer-crossed = Your opponent has just asked for the same thing. Answer their offer instead.
refusal-too-many-challenges = You have { $most } challenges open, which is the limit. Withdraw one, or wait for it to lapse.
refusal-rematch-gone = That rematch has been played or has lapsed. Start a new game with </mraha challenge> or </mraha play>.
refusal-offer-lapsed = That offer has lapsed: it was answered or replaced, or the game moved on.
refusal-offer-your-own = That is your own offer: your opponent has to answer it.
refusal-offer-waiting = Your offer is still waiting for an answer.
refusal-offer-too-soon =
    You made that offer not long ago. You can make it again in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }.
refusal-nothing-to-take-back = You have not played a turn yet, so there is nothing to take back.
refusal-computer-plays-on = The computer always plays on. You can ask for a </mraha takeback> or a </mraha hint>, or </mraha resign>.

## Moves

refusal-legal-moves = You can play { $moves }.
refusal-unreadable = I cannot read that as a move. Give a pit and a direction, such as `6 right` or `B2L`.
refusal-no-turn-left = No move is left to play in this position.
refusal-no-question = No choice is waiting for an answer. Start with a pit, as in `6 right`.
refusal-empty-pit = { $pit } is empty, and a turn starts in a pit that holds seeds.
refusal-place-in-front = While you have a reserve, a turn starts in your front row, and { $pit } is in the back row.
refusal-single-seed = { $pit } holds one seed, and in fikiri you lift two or more.
refusal-blocked-pit = { $pit } is blocked for this turn (takasia).
refusal-lone-end-pit = { $pit } is all you have in your front row, so it may not be sown towards the back row.
refusal-forced-end = Seeds captured from { $pit } must enter at the nearer end: the left for pits 1 and 2, the right for 7 and 8.
refusal-must-capture = Capturing is compulsory, and that move from { $pit } does not start with a capture.
refusal-queen-on-first-turn = Your first seed may not go into the queen, { $pit }.
refusal-strong-queen = Without a capture, a queen of six seeds or more can be played only when she is alone in the front row.
refusal-bigger-pit-first = With your queen fallen, you may play a single seed like { $pit } only if no front pit holds more.
refusal-front-row-first = Without a capture, you must start in the front row while a pit there holds two seeds or more.
refusal-endless = That sowing from { $pit } would never end, so it is not allowed.
refusal-endless-choice = After { $move }, that choice leads to a sowing that never ends, so it is not allowed.
refusal-which-direction = Say which way for { $pit }: left or right.
refusal-choose-end = After { $move } the choice is the end where the captured seeds enter: left or right.
refusal-choose-queen = After { $move } the choice is at the queen: stay, or sow on.
refusal-nothing-to-choose = The turn ends with { $move }: there is nothing more to choose.
refusal-question-pending = Your turn { $move } is waiting for your choice. Answer that first.

## Written positions

refusal-position-fields = A position has five parts, separated by spaces: the rows, who moves, the reserves, the queens and the blocked pit, as in 0,0,0,0,0,0,0,0/0,2,2,6,0,0,0,0/0,0,0,0,6,2,2,0/0,0,0,0,0,0,0,0 S 22,22 Qq -
refusal-position-rows = A position starts with four rows of eight numbers, with commas between numbers and / between rows.
refusal-position-side = The side to move is S or N, not { $text }.
refusal-position-reserves = The reserves are two numbers such as 22,22, not { $text }.
refusal-position-queens = The standing queens are Q, q, Qq or -, not { $text }.
refusal-position-blocked = { $text } cannot be the blocked pit: that is an occupied front pit of the side to move, in fikiri under Zanzibar rules. Write - for none.
refusal-position-seeds = That position holds { $seeds } seeds, reserves included, and there are always 64.
refusal-position-reserve-size = Under these rules a reserve holds at most { $most } seeds.
refusal-position-reserve-turn = Reserves of { $south } and { $north } do not fit the side to move: they are equal on South's turn, and on North's turn North has one more, unless both are empty.
refusal-position-empty-queen = The queen in { $pit } cannot be standing, since her pit is empty.
refusal-position-no-queen = These rules have no queens: write - for them.
refusal-position-both-empty = Both front rows are empty, and a game ends as soon as one is.
refusal-position-finished = The game is already over in that position.
