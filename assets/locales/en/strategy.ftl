# The ideas of strategy: their names, what they say of a turn, and their lessons.

theme-open-pit = Open pits
theme-front-row = The front row
theme-bait = The bait
theme-threat = The threat
theme-queen = The queen in danger

## A fact ends a sentence whose subject is a turn. $role is better or worse, and $where may be empty.

idea-contrast = { "**" }{ $idea }:** this turn { $fact }; { $other } { $otherFact }.
idea-better-turn = the better turn
idea-sequel = For example: { $turns }
idea-where = in { $pits }
idea-seeds =
    { $count ->
        [one] 1 seed
       *[other] { $count } seeds
    }
idea-open-pit-fact =
    { $count ->
        [0] leaves nothing to capture
       *[other] leaves { idea-seeds } open{ $where }
    }
idea-front-row-fact =
    { $count ->
        [0] lets the reply empty the front row
       *[other] { $role ->
            [better] keeps at least { idea-front-pits } occupied
           *[worse] can be left with only { idea-front-pits }
        }
    }
idea-front-pits =
    { $count ->
        [one] 1 front pit
       *[other] { $count } front pits
    }
idea-bait-fact =
    { $count ->
        [0] sets no bait
       *[other] forces a capture{ $where }, and can then take back at least { idea-seeds } more than it gave
    }
idea-threat-fact =
    { $count ->
        [0] makes sure of no capture next turn
       *[other] makes sure of capturing at least { idea-seeds } next turn
    }
idea-queen-fact =
    { $count ->
        [0] sows the queen
       *[other] { $role ->
            [better] keeps the queen safe from the reply
           *[worse] lets the queen be taken, with { idea-seeds }
        }
    }

## The strategy course

drill-heading = ### { $idea } · { $number }/{ $count }
drill-passed = ✅ **Well done!** This turn { $fact }.
drill-missed = ❌ { $why }
drill-shown = 💡 **This was the turn to find:** it { $fact }.
button-strategy = Strategy ›
button-next-drill = Next exercise ›
button-drills = Exercises ›
menu-drills = Exercises: { $idea }
button-puzzles = Puzzles ›
drill-open-pit-text = A front pit is **open** when the opponent’s next turn can capture it. Before you play, count what each turn would leave open.
drill-open-pit-goal = Leave the fewest seeds open.
drill-front-row-text = You lose when your front row is empty. With only a few pits there, one chain of captures can end the game.
drill-front-row-goal = Keep the most front pits, whatever the reply.
drill-bait-text = Captures are compulsory. Offer a small pit: the opponent must take it, and you take back more.
drill-bait-goal = Offer seeds so as to take back more.
drill-threat-text = Look one turn further. Some turns prepare a capture that no reply can prevent.
drill-threat-goal = Make sure of the biggest capture next turn.
drill-queen-text = Your queen holds many seeds. If the pit opposite her is occupied, or a sowing can fill it and come back, she may be taken.
drill-queen-goal = Keep your queen safe from the reply.
