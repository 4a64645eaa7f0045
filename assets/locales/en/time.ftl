# Time zones, and typed times and scores.

moment = { $day } at { $time } ({ $zone })
refusal-time-zone-unknown = I do not know the time zone { $text }. Type a city, such as `Marseille` or `Moroni`, and pick from the list.
refusal-tournament-start-unreadable = I cannot read a start in { $text }. Give a delay, such as `45m`, or a day and time, such as `Saturday 3pm` or `27/12 20:30`.
refusal-tournament-start-ambiguous =
    { $text } can be read in more than one way:
    { $readings }
    Which do you mean? Try again, and pick it from the list or copy it.
refusal-tournament-start-past = That start has passed: I read it as { $time }.
refusal-tournament-start-far = A tournament can be planned at most { $days } days ahead.
refusal-tournament-score-unreadable = I cannot read a score in { $text }. Type, for example, `2-1`, starting with the player named first.
refusal-tournament-score-ambiguous = Is { $text } a draw, or one game to two? Type `draw`, or `1-2`.
