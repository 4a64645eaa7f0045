# Tournaments, from the commands to the podium.

## Commands

command-mraha-tournament = Cups, knock-outs and leagues that run themselves
command-mraha-tournament-create = Open a tournament in this channel
command-mraha-tournament-join = Enter this channel's tournament
command-mraha-tournament-leave = Leave this channel's tournament
command-mraha-tournament-start = Close the entries and start the matches (organiser)
command-mraha-tournament-standings = See the tables, the bracket and your next match
command-mraha-tournament-export = Get every game, and the standings for a spreadsheet
command-mraha-tournament-result = Set or correct the result of a match (organiser)
command-mraha-tournament-remove = Remove a player (organiser)
command-mraha-tournament-cancel = Cancel this channel's tournament (organiser)
option-name = The tournament's name
option-format = By default a cup: pools, then a knock-out
option-games = Games in a match; by default 3 in a cup, otherwise 1
option-start = When it starts: 45m, 2h, Saturday 3pm (Comoros time). By default, when you say
option-score = Games won by each: 2-1, or 1.5-1.5. Give 0-0 if neither came
format-cup = Cup: pools, then a knock-out
format-knockout = Knock-out: lose a match and you are out
format-league = League: everyone meets once

## Words

tournament-default-name = Mraha tournament
tournament-format-cup = Cup
tournament-format-knockout = Knock-out
tournament-format-league = League
tournament-best-of =
    { $games ->
        [1] one game a match
       *[other] best of { $games }
    }
tournament-pool = Pool { $letter }
tournament-round =
    { $matches ->
        [1] Final
        [2] Semi-final
        [4] Quarter-final
        [8] Round of 16
        [16] Round of 32
       *[32] Round of 64
    }

## Pictures. These must keep to the font's letters.

tournament-anonymous = Anonymous
tournament-bye = (bye)
tournament-unknown = to be decided
tournament-withdrawn = withdrawn
tournament-forfeit-mark = F
tournament-column-won = W
tournament-column-drawn = D
tournament-column-lost = L
tournament-column-difference = +/−
tournament-column-points = Pts
tournament-tie-note = Tie-break: { $tieBreak }
tournament-tie-headToHead = matches between those tied
tournament-tie-difference = games won less lost
tournament-tie-sonnebornBerger = Sonneborn-Berger
tournament-tie-lot = by lot
tournament-table-line = { $rank }. { $name }: { $points }
tournament-podium-line = { $rank }. { $name }
