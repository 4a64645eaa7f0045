# Words on the board's picture, in its alt text and on the text board.
# The picture's font has Latin letters only, and no arrows.

picture-to-play = { $player } to play
picture-playing = { $player } plays { $move }
picture-turn = { $number }. { $player }: { $move }
picture-captures = { $player } takes { $seeds }
picture-ask-end = { $player }: at which end?
picture-ask-queen = { $player }: stay or sow on?
picture-before-turn = Before the turn
picture-step = Step { $number } of { $count }
picture-game =
    { $rules } · { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } · { $how }
picture-wins = { $player } wins
picture-draw = Draw
picture-called-off = Game called off
picture-phase-reserve = { $rules } · first phase
picture-phase-fikiri = { $rules } · fikiri (2nd phase)

## Alt text and text board.

picture-side-rows = { $side }: front row { $frontPits }: { $front }; back row { $backPits }: { $back }.
picture-pit-range = { $first } to { $last }
picture-side-reserve = Reserve: { $seeds }.
picture-queen-standing = Queen { $pit } stands.
picture-queen-fallen = Queen { $pit } has fallen.
picture-note-clock = { $side }'s clock: { $time }.
picture-note-clock-running = { $side }'s clock: { $time }, running.
picture-trail-turn = Last turn: { $move }, from { $pit }.
picture-trail-sowing = One sowing of { $move }, from { $pit }.
picture-trail-so-far = Turn so far: { $move }, from { $pit }.
picture-way =
    { $way ->
        [clockwise] clockwise
       *[anticlockwise] anticlockwise
    }
picture-note-sowing = Sown { picture-way }.
picture-note-entry = Entry at { $pit }, { picture-way }.
picture-note-last-entry = Last entry at { $pit }, { picture-way }.
picture-note-lifted = Sown on from { $pits }.
picture-note-captured = Took { $seeds } from { $pits }.
picture-note-end = Ended in { $pit }.
picture-note-hand = In hand: { $seeds }.
picture-note-entries = Ends: { $pits }.
picture-note-asked = At the queen: { $pit }.
picture-note-blocked = Blocked: { $pit }.
picture-note-playable = Can be played: { $pits }.
picture-note-highlight = Marked: { $pits }.
picture-text-side = { $side } · reserve { $seeds }
picture-text-standing = [ ] queen
picture-text-fallen = ( ) fallen queen

## Charts.

picture-chart-chances = Winning chances
picture-chart-percent = { $percent }%
picture-chart-mistakes =
    { $count ->
        [one] and the worst mistake
       *[other] and the worst mistakes
    }

## The ladder and the profile. A label under a figure has room for about twelve letters.

picture-rung = Rung { $number } · { $name }
picture-rung-alt =
    Rung { $number }, { $name }: { $stars ->
        [0] no star
        [one] 1 star
       *[other] { $stars } stars
    }.
picture-rung-current = You are here.
picture-profile = Profile
picture-profile-rating = Rating · { $rules }
picture-profile-no-rating = No rated game yet
picture-profile-medals = Medals
picture-profile-stars = Stars
picture-profile-lessons = Lessons
picture-profile-puzzles = Puzzle rating
picture-profile-streak =
    { $streak ->
        [one] Day in a row
       *[other] Days in a row
    }
picture-profile-rating-alt = Rating ({ $rules }): { $rating }.
picture-profile-history-alt = Its curve begins at { $first }.
picture-profile-stars-alt = Stars in all: { $won } of { $total }.
picture-profile-lessons-alt = Lessons: { $done } of { $total }.
picture-profile-puzzles-alt = Puzzle rating: { $rating }.
picture-profile-streak-alt = Daily puzzles in a row: { $streak }.
picture-profile-medals-alt = Medals: { $gold } gold, { $silver } silver, { $bronze } bronze.
