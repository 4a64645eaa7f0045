# Finding an opponent in another server.

command-mraha-find = Find an opponent in any server
option-code = A friend’s invitation code

lobby-consent =
    You may meet someone from another server. They, and whoever reads their channel, will see your name, **{ $name }**, and your rating across servers, **{ $rating }**. So will the leaderboard of these games.
    Nothing else crosses: not your server, and nothing that you write. Is that all right?
lobby-agree = Yes, go on

lobby-title = **Find an opponent,** in any server where I am.
lobby-searching = 🔎 **Looking for an opponent:** { $terms }. The search ends { $time }.
lobby-nobody = Nobody else is waiting just now.
lobby-somebody = These games can start now:
lobby-stay = I cannot call you here, so keep an eye on this message.
lobby-waiting = { $terms } ({ $count })
lobby-search-at = Search: { $pace }
lobby-choose = Search at a pace…
lobby-other-terms = Change my search…
lobby-computer = The computer, meanwhile
lobby-invite = Invite a friend
lobby-invite-pace = At what pace will you play your friend?
lobby-pace = Choose a pace…
lobby-have-code = I have a code
lobby-code-field = Your friend’s code
lobby-code =
    Send this to your friend, who can use it in any server where I am, or in a message to me:
    `/mraha find code:{ $code }`
    -# { $terms } · works once · lapses { $time }

lobby-confirm = { $player }, you have an opponent: { $terms }. Are you still there? The offer lapses { $time }.
lobby-rematch = { $player }, { $opponent } wants a rematch: { $terms }. The offer lapses { $time }.
lobby-confirming = Waiting for your opponent to confirm. You will know { $time } at the latest.
lobby-call-over = That game did not start. { $player } is still looking.
lobby-begun = The game has begun.
lobby-cancelled = Cancelled.
lobby-lapsed = Nobody came, so the search has ended.
lobby-missed = { $player } did not confirm in time, so the game did not start.
lobby-unanswered = Your opponent withdrew or did not answer, so the game did not start.
lobby-earlier = This search goes on in a later message.
lobby-find-another = Find an opponent
lobby-block = Never this opponent again
lobby-blocked = You will not be paired with { $opponent } again. They are not told.

refusal-lobby-off = A manager has turned off games across servers here. You can still use </mraha find> in a message to me.
refusal-lobby-cannot-call = I may not post here unprompted, so I could not tell you when it is your turn. Choose a pace of 10 minutes or faster, or use </mraha find> in a message to me.
refusal-lobby-paused = Three opponents waited for you in vain this week. You can look for another { $time }.
refusal-code-unreadable = A code is eight letters and digits, such as `K7QM-2XPD`. It never holds 0, 1, I, L or O.
refusal-code-unknown = No invitation has that code. It may have lapsed or been used: ask your friend for a new one.
refusal-code-your-own = That is your own code. Send it to your friend.
refusal-codes-locked = That is too many wrong codes. You can try again { $time }.
refusal-search-not-yours = That is someone else’s search. Start your own with </mraha find>.
refusal-search-gone = That search is over. Start another with </mraha find>.
refusal-several-calls = Several things await your answer here. Use the buttons of the one that you mean.
refusal-rematch-asked = You have already asked for this rematch. </mraha find> looks for another opponent.
