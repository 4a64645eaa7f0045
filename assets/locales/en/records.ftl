# Game records: reading, importing and exporting them.

record-round = round { $round }

refusal-record-too-many-games = That file holds more than { $most } games, which is the limit. Split it into smaller files.
refusal-record-cluttered = That file holds too many tags, comments or lines that are not turns. Keep only the games that you want.
refusal-record-too-long = That game is too long, or is no game: a record holds at most { $most } turns, side lines included.
refusal-record-too-deep = Side lines in that record lie more than { $most } brackets deep, which is the limit.
refusal-record-brackets = A bracket in that record is out of place or has no partner. A side line follows the turn that it replaces: 1. A7L* a5R (1... a5L).
refusal-record-several-games = That record holds { $games } games, and one was expected.
refusal-record-notation = That record is in a notation that I do not read, as in { $text }. I read a pit and a direction: A7L, 7 left or A7<.
refusal-record-empty = That record holds no turns.
refusal-record-too-large = That record is larger than 1 MB, which is the limit.
refusal-record-rules = The Rules tag says { $text }. The rules are { $known }.
refusal-record-result = The Result tag says { $text }. A result is 1-0, 0-1, 1/2-1/2 or *.
refusal-record-wrong-result = The record gives the result as { $written }, but its turns end with { $actual }.
refusal-record-after-end = At number { $number }, { $side }’s turn { $text } comes after the end of the game under { $rules } rules.
refusal-record-turn = At number { $number }, { $side }’s turn { $text } is not legal under { $rules } rules. { $why } The legal turns there: { $legal }.
refusal-record-missing-turn = { $side }’s turn seems to be missing at number { $number }. From there on I may have given each turn to the wrong side.
refusal-record-misnumbered = { $text } has the number { $number }, but comes later than that. A turn may be written twice, or the number may be wrong.
refusal-record-open-comment = A comment seems to lack its closing brace, so the turns inside it were not played: { $text }
refusal-record-prose = I kept words that are not turns as comments, such as { $text }.
refusal-record-ignored = I left out { $text }, which I could not read or which does not fit the game.

## Importing

import-record-title = Import a game
import-record-label = Paste the game's record
import-paste-full = ⚠️ Your text filled the form's { $most } characters, so it may have been cut. To be sure of the whole game, attach it as a file with </mraha import>.
import-done-in-part =
    { "**" }Imported as far as it could be read:** { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }. Result: { $result }
import-annotated = Press “Analyse” to see its side lines and comments.
import-comments-cut = I kept only the first { $most } characters of its comments.
import-several = That file holds **{ $games } games**. Which one shall I open?
import-found =
    { $games ->
        [0] No game of that file matches { $query }.
        [one] One game matches { $query }.
       *[other] { $games } games match { $query }.
    }
import-page = Page { $page } of { $pages }
import-choose = Choose a game
import-search-title = Find a game
import-search-label = A player, both players, or a date
button-search = Find…
button-open-up-to =
    Open { $turns ->
        [one] the one legal turn
       *[other] the { $turns } legal turns
    }
refusal-upload-gone = I keep only your last file, and for a day. Send this one again with </mraha import>.
import-done =
    { "**" }Imported:** { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }, all legal. Result: { $result }
import-guessed = The record names no rules; the { $rules } rules fitted.
refusal-download-failed = I could not fetch that file from Discord. Send it again, or use </mraha import> with no file and paste the game.
