# The analysis board, its openings, and showing things to the channel.

command-mraha-analyse = Open a board on which you play both sides, with the computer’s advice
option-public = Let the channel watch; only you can move
button-analyse = Analyse
button-copy-board = Copy for me
button-show = Show to the channel
shown-by = Shown by { $player }
refusal-show-hidden = Discord shows my messages here to you alone, so the channel cannot see this. Ask for the Use External Apps permission.

## The board

analysis-title = Analysis board
analysis-title-public = { $player }’s board
analysis-player = { $side }: { $name }
analysis-welcome = You play both sides, with the buttons or </mraha move>. Go back and play another turn to start a side line.
analysis-welcome-public = Everyone here can watch this board. Only its owner moves on it, and anyone can take a private copy.
analysis-main-line = Game: { $turns }
analysis-side-line = Side line: { $turns }
analysis-next = Next: { $turns }
analysis-or = Or, in green: { $turns }
analysis-upside-down = { $side } plays from the top, so the arrows are reversed for you.
analysis-over =
    { $reason ->
        [repetition] 🏁 A draw: this position has come up three times.
        [turn-limit] 🏁 A draw: the game has reached the limit of turns.
        [no-legal-turn] 🏁 { $side } wins: the other side has no turn to play.
       *[front-row-empty] 🏁 { $side } wins: the front row opposite is empty.
    }
refusal-analysis-gone = That analysis board is not stored any more. </mraha analyse> opens a new one.
refusal-analysis-not-yours = Only its owner can use this board. Press “Copy for me” to try your own ideas.
refusal-analysis-moved-on = The board had changed in the meantime, so I did nothing.
refusal-analysis-full = This board holds { $most } turns, which is the limit. Delete a side line to make room.
refusal-analysis-too-deep = That would put side lines more than { $most } deep inside each other, which is the limit. Make this line the main one first.

## Its tools

tool-lines = 💡 Best lines
tool-openings = Openings
tool-no-openings = Hide openings
tool-replay = Replay the last turn
tool-seat-south = Keep South at the bottom
tool-seat-north = Keep North at the bottom
tool-seat-mover = Put the side to move at the bottom
tool-promote = Make this the main line
tool-prune = Delete the last turn and what follows
tool-position = Position as text, to copy
tool-export = Export, with side lines
tool-review = Review this line
tool-play = Play the computer from here
tool-show = Show to the channel
tool-boards = My analysis boards
analysis-which-level = You will play { $side } from this position, in this channel. Against which level?
analysis-boards = Your analysis boards, the last used first. I keep { $most }.
analysis-no-turns = No turn yet
analysis-size =
    { $rules } · { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }

## Advice

analysis-thinking = 💡 Looking for the best lines…
analysis-lines = 💡 **Best lines**, with { $side }’s winning chances:
analysis-chances = { $percent }%
analysis-forced-win =
    { $side } wins { $turns ->
        [one] in 1 turn
       *[other] within { $turns } turns
    }
openings-title = 📖 **Openings**, with the book’s verdict, and { $side }’s winning chances and results in this server:
opening-book =
    { $grade ->
        [best] best
        [good] good
        [doubtful] doubtful
       *[bad] bad
    } ({ $worth })
opening-score = { $wins } won, { $draws } drawn, { $losses } lost
openings-others = Not in the book, and not played here: { $moves }
openings-none = 📖 This position is not in the book, nor among the openings played in this server.
refusal-live-position = This position belongs to a game that you are still playing against someone, so I cannot help with it until that game is over.
refusal-live-position-here = This position belongs to a game that is still being played, so I cannot give advice on it in public until that game is over.
analysis-forks =
    🔀 { $count ->
        [one] A side line branches at turn { $turns }
       *[other] Side lines branch at turns { $turns }
    }, where ⏭ stops.
