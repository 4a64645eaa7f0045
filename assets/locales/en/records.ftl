# Game records: reading, importing and exporting them.

record-round = round { $round }

refusal-record-too-many-games = That file holds more than { $most } games, which is the limit. Split it into smaller files.
refusal-record-cluttered = That file holds too many tags, comments or lines that are not turns. Keep only the games that you want.
refusal-record-too-long = That game is too long, or is no game: a record holds at most { $most } turns, side lines included.
refusal-record-too-deep = Side lines in that record lie more than { $most } brackets deep, which is the limit.
refusal-record-brackets = A bracket in that record is out of place or has no partner. A side line follows the turn that it replaces: 1. A7L* a5R (1... a5L).
refusal-record-several-games = That record holds { $games } games, and one was expected.
refusal-record-notation = That record is in a notation that I do not read, as in { $text }. I read a pit and a direction: A7L, 7 left or A7<.
