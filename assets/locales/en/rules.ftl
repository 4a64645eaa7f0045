# The rule pages. Their order and diagrams are in assets/rule-pages.json.

page-heading = ### { $title }
page-footer = { $rules } rules · page { $number } of { $count }
page-open =
    ◊ { $rules ->
        [comoros] our reading
        [mayotte] our own choice
       *[other] our own limit
    }
# For pages that several rulesets share, on a point that only MweziNet's page leaves open.
page-open-mark =
    { $rules ->
        [comoros] { "\u00A0" }◊
       *[other] { "" }
    }
page-example = Example
page-read-on = Read the rules

page-which-title = Which rules are mine?
page-which =
    { "**" }Comoros** · mraha wantso. A turn that begins without a capture can still capture, and you choose the end at every capture by pits 3 to 6.
    { "**" }Mayotte** · mraha wa tso. A turn that begins without a capture takes nothing. You choose the end only as you place your reserve seed.
    { "**" }Zanzibar** · bao. You capture as on Mayotte, the queen counts only with six seeds or more, and a pit can be blocked (takasia).
    { "**" }Kujifunza** · for learning. Two seeds in every pit, no reserve and no queen.
    -# Not sure? Take Comoros, which the course teaches.

page-board-title = The board
page-board =
    Each player owns two rows of eight pits, numbered from their own left: A and B for South, a and b for North. The middle rows are the **front rows**. The square pit is the **queen**.
    There are 64 seeds, and none ever leaves the game: 10 a side on the board, and a **reserve** of 22 each{ page-open-mark }. South moves first{ page-open-mark }.
    { "**" }You win by emptying your opponent's front row.**

page-sowing-title = Sowing
page-sowing =
    To sow is to drop one seed in each next pit, round your own two rows{ page-open-mark }, in either direction. No pit is skipped, not even the one just emptied{ page-open-mark }.
    If the last seed falls in an **empty** pit, the turn ends. If it falls in an **occupied** one, lift that pit and sow on in the same direction. The next pages give the exceptions, such as a capture.

page-placing-title = Starting a turn
page-placing =
    While you have a reserve, put one of its seeds in an occupied ◊ pit of your front row ◊.
    If any such pit faces an occupied pit, you **must** choose one of those, and you capture at once ◊.
    -# Pictured, South must play A3, the only pit that can capture.

page-quiet-start-title = Starting without a capture
page-quiet-start =
    If you cannot capture, choose freely, lift the whole pit and sow it either way. If you choose the queen, she must be sown too ◊.
    - Your very first seed may not go into the queen, unless she is alone in the row ◊.
    - An end pit (1 or 8) that is your only occupied front pit may not be sown towards the back row ◊.

page-capturing-title = Capturing
page-capturing =
    A last seed that falls in an occupied front pit **facing an occupied pit** captures, at any point of any turn.
    Your pit keeps its seeds. Take all those facing it, and sow them along your front row, starting in an end pit.

page-ends-title = At which end?
page-ends =
    { page-forced-ends }
    - with your pits 3 to 6, at **the end you choose**, every time.
    The turn goes on in that new direction.
page-forced-ends =
    The captured seeds enter at an end of your front row. If you captured:
    - with your pit 1 or 2, they enter at the left end;
    - with your pit 7 or 8, at the right end;

page-queen-title = The queen
page-queen =
    When a last seed falls in your queen, you choose: **stay**, which ends the turn, or lift her and **sow on**. If she faces an occupied pit, you capture instead ◊.
    She stands until her pit is first emptied, by sowing or by capture. Once she has fallen, it is an ordinary pit ◊.

page-fikiri-title = Fikiri, the second phase
page-fikiri =
    Fikiri begins when your reserve is gone. The source only names it, so all that follows is our reading ◊.
    Lift a pit of **two seeds or more**, in either row, and sow it either way. Landing and capturing do not change.

page-fikiri-start-title = Where to start in fikiri
page-fikiri-start =
    You cannot always choose freely ◊.
    - If some start captures with its first sowing, you must choose such a start.
    - Otherwise start in the front row; in the back row only if no front pit holds two or more.
    - An end pit (1 or 8) that is your only occupied front pit may not be sown towards the back row, even to capture.

page-end-title = The end
page-end =
    The capture that **empties your opponent's front row** wins at once. Its seeds go into the capturing pit{ page-open-mark }. A player with no legal turn loses{ page-open-mark }.
    Some sowings never end, so a turn of more than 1,000 sowings is not allowed ◊.
    The game is drawn when a position comes up for the third time, or after 500 turns (250 each) ◊.

page-bao-placing-title = Starting a turn
page-bao-placing =
    While you have a reserve, put one of its seeds in an occupied pit of your front row. If any such pit faces an occupied pit, you **must** choose one of those, and you capture at once.
    -# Pictured, South must play A3, the only pit that can capture.

page-bao-quiet-start-title = Starting without a capture
page-bao-quiet-start =
    If you cannot capture, lift the pit and sow it either way. That turn **captures nothing at all**, and:
    - a strong queen (six or more) may be chosen only if she is alone in the row; then just two seeds are sown, and she still stands;
    - once your queen has fallen, a single seed may be chosen only if no front pit holds more;
    - an end pit (1 or 8) that is your only occupied front pit may not be sown towards the back row.

page-bao-capturing-title = Capturing
page-bao-capturing =
    In a turn that **began with a capture**, a last seed that falls in an occupied front pit facing an occupied pit captures too.
    Your pit keeps its seeds. Take all those facing it, and sow them along your front row, starting in an end pit.

page-bao-ends-title = At which end?
page-bao-ends =
    { page-forced-ends }
    - with your pits 3 to 6, at the end that **keeps your direction**. Only a capture made by a seed from the reserve lets you choose.

page-bao-queen-title = The queen
page-bao-queen =
    She stands until her pit is first emptied, and is **strong** while she stands with six seeds or more.
    When a last seed falls in your strong queen without capturing, in a turn that began from the reserve:
    - if the turn has captured, you choose to **stay** or to **sow on**;
    - if not, the turn ends.
    In fikiri, and whenever she is not strong, you always sow on.

page-bao-fikiri-title = Fikiri: turns with no reserve
page-bao-fikiri =
    Lift a pit of **two seeds or more**, in either row, and sow it either way.
    That first sowing **captures** if it has at most 15 seeds and ends in an occupied front pit facing an occupied pit. If you can capture this way, you must.

page-bao-fikiri-start-title = Starting without a capture
page-bao-fikiri-start =
    If you cannot capture, start in the front row; in the back row only if no front pit holds two or more. That turn **captures nothing at all**.
    An end pit (1 or 8) that is your only occupied front pit may not be sown towards the back row, even to capture.

page-blocked-title = The blocked pit (takasia)
page-blocked =
    Once both reserves are empty, a turn that captures nothing can **block** a pit: when your opponent has no capture, and all those you now threaten begin by taking that one pit.
    For one turn they may not start from it, and any sowing that ends in it ends their turn.
    A strong queen, the only occupied front pit and the only front pit of two or more are never blocked.

page-mayotte-quiet-start-title = Starting without a capture
page-mayotte-quiet-start =
    If you cannot capture, lift the pit, even if it held a single seed, and sow it either way. That turn **captures nothing at all**, and:
    - your standing queen may be chosen only if she is alone in the row; then just two seeds are sown, and she still stands if any is left;
    - it may not end with your own front row empty ◊.

page-mayotte-queen-title = The queen
page-mayotte-queen =
    She stands until her pit is first emptied, and counts for as long as she stands, **however few seeds she holds**.
    When a last seed falls in your queen without capturing, in a turn that began from the reserve, you choose: **stay**, which ends the turn, or lift her and **sow on**. You have that choice in a turn without captures too.
    In fikiri, you always sow on.

page-mayotte-fikiri-title = Fikiri: turns with no reserve
page-mayotte-fikiri =
    Lift a pit of **two seeds or more**, in either row, and sow it either way. No pit is ever blocked.
    That first sowing **captures** if it has at most 15 seeds ◊ and ends in an occupied front pit facing an occupied pit. If you can capture this way, you must.

page-mayotte-fikiri-start-title = Starting without a capture
page-mayotte-fikiri-start =
    If you cannot capture, start in the front row; in the back row only if no front pit holds two or more. That turn **captures nothing at all**.
    An end pit (1 or 8) that is your only occupied front pit may be sown either way, but no turn may end with your own front row empty ◊.

page-learner-board-title = The board
page-learner-board =
    Kujifunza is the learner's game, of sowing and capturing alone.
    Each player owns two rows of eight pits, with two seeds in each: A and B for South, who moves first, a and b for North. The middle rows are the **front rows**.
    { "**" }You win by emptying your opponent's front row.**
    -# Played perfectly, it is a win for South, in 21 turns from `A3R`.

page-learner-turn-title = Starting a turn
page-learner-turn = { page-bao-fikiri }

page-learner-ends-title = At which end?
page-learner-ends =
    { page-forced-ends }
    - with your pits 3 to 6, at the end that **keeps your direction**.

page-learner-writing-title = Writing a move
page-learner-writing =
    The buttons are enough to play. To type a move, give the pit and a direction: `6 right`, `b2 left`, `A6R`.
    - `L` or `R` is the way your hand first moves along that row.
    - `*` marks a turn that captured nothing.

page-learner-glossary-title = Glossary
page-learner-glossary =
    { page-words }
    { page-words-source }
    { "**" }fikiri** · play in which every seed is on the board, as it is here from the start

page-writing-title = Writing a move
page-writing =
    The buttons are enough to play. To type a move, give the pit and a direction: `6 right`, `b2 left`, `A6R`. Any choice you leave out is then asked.
    - The first `L` or `R` is the way your hand moves along that row; if a seed from the reserve captures, it is the end where the seeds **enter**.
    - A later `L` or `R` is the end chosen at a later capture, in the Comorian rules.
    - `=` stays in the queen, and `>` sows on.
    - `*` marks a turn that captured nothing.

page-glossary-title = Glossary
page-glossary =
    { page-words }
    { "**" }nyumba** · the queen
    { page-words-source }
    { "**" }fikiri** · the second phase, once the reserve is gone, as MweziNet names it
page-words =
    { "**" }tso** · a seed
    { "**" }ngama** · a pit
    { "**" }bao** · the board
    { "**" }kotso** · an end pit
    { "**" }ndrazi** · a heap that can capture
    { "**" }u-trakatra** · to sow without capturing
    { "**" }kamu** · nothing left to the opponent
page-words-source = These Shimaore words are from Rastami Spelo's list, at <http://ylangue.free.fr/mraha.htm>.

page-sources-title = Sources
page-sources =
    These rules follow MweziNet's page "Le Jeu de Mraha" (2000), at <https://www.comores-online.com/mwezinet/traditions/mraha.htm>, wherever it is clear, even where Bao differs.
    That page is short. What it leaves open is marked ◊, and follows where possible what descriptions of the game on Mayotte and Zanzibar agree on. Your family may play it otherwise!

page-bao-sources-title = Sources
page-bao-sources =
    These rules are those of Bao la Kiswahili, as played on Zanzibar.
    They follow Donkers' rules for computers (Nosce Hostem, 2003, appendix C), after de Voogt, as four public Bao engines implement them.

page-mayotte-sources-title = Sources
page-mayotte-sources =
    These rules are what two independent public programs of Mayotte's game agree on. The lone queen is also on Alain Busser's page, at <https://alainbusser.github.io/Jeux_maths_OI/mrahawatso.html>.
    Both programs let you take back a turn that captured nothing and try again (**udza**), on different terms. That is not a rule here ◊: Preview shows where a turn leads before you play it.
    No player has checked these rules. Your family may play it otherwise!

## Refusals that name a rule.

refusal-queen-not-alone = Without a capture, your queen, { $pit }, can be played only when she is alone in the front row.
refusal-empties-front-row = Sowing { $pit } that way would leave your own front row empty, so it is not allowed.
refusal-position-never-blocked = { $pit } cannot be the blocked pit: a strong queen, the only occupied front pit and the only front pit of two seeds or more are never blocked. Write - for none.
