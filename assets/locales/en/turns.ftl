# What a turn did, and what each button will do.

## The lead sentence. Its full stop is added. $queens says which queens fell.

lead-seeds =
    { $seeds } { $seeds ->
        [one] seed
       *[other] seeds
    }
lead-takes =
    { $player } plays { $pit } and takes **{ lead-seeds }**{ $queens ->
        [theirs] , **toppling the queen**
        [own] , but **sows their own queen**
        [both] , and **both queens fall**
       *[none] { "" }
    }
lead-sows =
    { $queens ->
        [own] { $player } plays { $pit } and **sows their own queen**
       *[none] { $player } sows from { $pit }
    }

## The hand's way. Someone counting the seeds must be able to follow it.

way-separator = ;{ " " }
way-sowing =
    { $seeds ->
        [one] in { $first }
       *[other] from { $first } to { $last }
    }
way-sowing-round = from { $first } to { $last }, going right round
way-places = adds a seed to { $pit }
way-places-and-sows = adds a seed to { $pit } and sows { $seeds }, { $where }
way-lifts = lifts { $seeds } seeds from { $pit }, sown { $where }
way-takes = { $pit } takes { $seeds } from { $from }
way-takes-and-sows = { $pit } takes { $seeds } from { $from }, sown { $where }
way-takes-and-keeps =
    { way-takes } and keeps { $seeds ->
        [one] it
       *[other] them
    }
way-then = Then { $way }.
way-sows-on = sows on from { $pits }
way-sows-on-and-on = { way-sows-on }, then { $more } more pits
way-reaches-queen = reaches the queen, { $pit }
way-stays = stays in the queen, { $pit }
way-ends = ends in { $pit }
way-blocks = Pit { $pit } is blocked for one turn.
way-begins-fikiri = The reserves are empty: fikiri begins.

## Buttons: three must fit on a line of a phone. $way is L or R.

label-sow =
    { $pit } { $way ->
        [L] ←
       *[R] →
    }
label-take =
    { $way ->
        [L] ⇤ { $pit }
       *[R] { $pit } ⇥
    }
label-enter =
    { $way ->
        [L] ⇤ Left
       *[R] Right ⇥
    }
label-stay = Stay
label-sow-on = Sow on

## The same in words, for menus, suggestions and screen readers.

move-sow =
    { $pit } · sow { $way ->
        [L] left
       *[R] right
    }
move-sow-and-take = { move-sow } · take
move-place-and-take =
    { $pit } · take · enter { $way ->
        [L] left
       *[R] right
    }
move-enter =
    Enter at the { $way ->
        [L] left
       *[R] right
    } ({ $pit })
move-stay = Stay in the queen
move-sow-on = Lift her and sow on
move-menu = Choose your move

## The instruction for a player's first turns, which also explains the buttons.

how-to-place = Add a seed to a playable pit, then sow all that it holds to the left (←) or the right (→).
how-to-place-and-take = You must capture: add a seed to a playable pit, and take those facing it. They enter at the left (⇤) or the right (⇥).
how-to-sow = Fikiri: sow a playable pit left (←) or right (→).
how-to-sow-and-take = Fikiri, and you must capture: sow a playable pit left (←) or right (→). Its last seed takes those facing it.

## The questions in the middle of a turn.

ask-end =
    At which end { $seeds ->
        [one] does the captured seed
       *[other] do the { $seeds } captured seeds
    } enter?
ask-queen = The last seed fell in the queen, { $pit }. Stay there, or lift her and sow on?
