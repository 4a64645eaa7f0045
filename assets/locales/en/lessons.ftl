# The course. Positions and goals are in assets/lessons.json.

learn-heading = ### Lesson { $number } of { $count } · { $title }
learn-heading-extra = ### Extra lesson · { $title }
learn-goal = 🎯 **{ $goal }**
learn-caption = Your turn
learn-passed = ✅ **Well done!** { $done }
learn-missed = ❌ **Not quite.** { $why }
learn-tip = 💡 { $tip }
learn-finished = 🎉 **You know how to play!** Twelve opponents are waiting, from the gentlest to the strongest.
button-next-lesson = Next lesson ›
refusal-missed-end = Your last seed fell in { $pit }, not in { $wanted }.
refusal-missed-pit = That turn did not take { $wanted }.
refusal-missed-seeds = You took { $seeds }, and { $wanted } were there to be taken.
refusal-missed-win = North still has seeds in the front row: { $pits }.
refusal-lesson-gone = That lesson has changed. </mraha learn> opens the course again.

lesson-sowing-title = Sowing
lesson-sowing-text =
    You are South: your two rows, A and B, make a loop.
    Add a seed from your reserve to a playable pit. Lift that whole pit and **sow** it, one seed in each next pit, to the left (←) or the right (→).
lesson-sowing-goal = Make your last seed fall in B7.
lesson-sowing-tip = Count the added seed too: a pit of 2 sows 3. After A8, the loop turns into B8.
lesson-sowing-done = The last seed fell in an empty pit, and that ends a turn.

lesson-sowing-on-title = Sowing on
lesson-sowing-on-text = If your last seed falls in a pit that **already holds seeds**, the turn goes on: lift that pit and sow it in the same direction, until a last seed falls in an empty pit.
lesson-sowing-on-goal = End your turn in B4.
lesson-sowing-on-tip = No pit reaches B4 in one sowing. Land in B1, and its seeds carry you on.
lesson-sowing-on-done = A turn can chain many sowings. Follow the arrows in the picture, up to the flag.

lesson-capturing-title = Capturing
lesson-capturing-text = The middle rows are the **front rows**. Add your seed to a pit that **faces an occupied pit**, and you capture the seeds opposite. They enter your front row at the left end (⇤) or the right (⇥).
lesson-capturing-goal = Capture 3 seeds.
lesson-capturing-tip = Look at what lies straight above each pit that you can play.
lesson-capturing-done = Your own pit kept its seeds, and the three you took were sown from A8. You win by emptying your opponent’s front row.

lesson-choosing-the-end-title = Choosing the end
lesson-choosing-the-end-text =
    When you capture with your pits A3 to A6, **you choose the end** where the seeds enter: left (⇤) or right (⇥).
    Choose well: a last seed that falls in an occupied front pit facing an occupied pit **captures again**.
lesson-choosing-the-end-goal = Capture 5 seeds in one turn.
lesson-choosing-the-end-tip = Take the 2 seeds first. From which end would the second of them fall in A7?
lesson-choosing-the-end-done = Two captures in one turn. Chains like this win games.

lesson-forced-ends-title = The forced ends
lesson-forced-ends-text = Near the edges there is no choice. Seeds captured **by A1 or A2 enter at the left**; those captured **by A7 or A8, at the right**. Two of these buttons are traps.
lesson-forced-ends-goal = Make your last seed fall in A6.
lesson-forced-ends-tip = Three seeds must enter at the right: A8, A7, A6. Which of your pits sends them there?
lesson-forced-ends-done = In a real game, the buttons offer only the end that is allowed.

lesson-compulsory-capture-title = The compulsory capture
lesson-compulsory-capture-text = If you can start your turn with a capture, **you must**, even when you would rather sow. One of the two playable pits is a trap.
lesson-compulsory-capture-goal = Make your last seed fall in A8.
lesson-compulsory-capture-tip = A3 faces an occupied pit, so the turn starts there. Choose the end.
lesson-compulsory-capture-done = Your opponent must capture too, so you can lay traps.

lesson-queen-title = The queen
lesson-queen-text =
    The square pit with the crown is your **queen**. When a last seed falls in her and captures nothing, you choose: **stay**, and keep her seeds for later, or lift her and **sow on**.
    Once she has been emptied or captured, she is an ordinary pit.
lesson-queen-goal = End your turn in the queen.
lesson-queen-tip = Find the pit whose last seed falls in A5, then stay.
lesson-queen-done = Your queen grows, ready for a great sowing. Keep her from being captured!

lesson-fikiri-title = Fikiri
lesson-fikiri-text =
    When the reserves are empty, **fikiri** begins. You add no seed: lift a pit of **two or more**, in either row, and sow it.
    You capture when the last seed falls in an occupied front pit facing an occupied pit. If you can capture with your first sowing, you must.
lesson-fikiri-goal = Capture the 4 seeds in a2.
lesson-fikiri-tip = Your last seed has to fall in A7. The back row can reach it, round the corner.
lesson-fikiri-done = With no capture to make, you must start in the front row, unless no pit there holds two or more.

lesson-winning-title = The winning capture
lesson-winning-text = You win the moment your opponent's **front row is empty**, whatever is left behind it. You also win if they cannot move.
lesson-winning-goal = Win in one turn.
lesson-winning-tip = North has two front pits left. Take one so that your last seed falls opposite the other.
lesson-winning-done = North has nothing left in the front row: that win is called **kamu**.

lesson-mayotte-title = As on Mayotte
lesson-mayotte-text =
    On Mayotte:
    - you choose the end **only as you place your seed**; later captures by A3 to A6 keep your direction;
    - a turn that begins without a capture **captures nothing**;
    - in fikiri, you cannot stay in the queen.
lesson-mayotte-goal = Capture the 5 seeds in a2.
lesson-mayotte-tip = A7 is empty, so your hand has to pass there once before it can capture there. Seeds that enter at the right will enter there again.
lesson-mayotte-done =
    When A6 captured, nobody asked you for an end: the seeds entered at A8, and your hand kept its direction.
    One more difference: without a capture, your seed may go into the queen only if she is alone in the row, and she then sows just two.
button-first-game = Play a game ›
