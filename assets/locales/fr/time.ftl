# Les fuseaux horaires, et les heures et les scores que l’on tape.

moment = { $day } à { $time } ({ $zone })
refusal-time-zone-unknown = Je ne connais pas le fuseau { $text }. Tapez une ville, comme `Marseille` ou `Moroni`, et choisissez dans la liste.
refusal-tournament-start-unreadable = Je ne lis pas de début dans { $text }. Donnez un délai, comme `45m`, ou un jour et une heure, comme `samedi 15h` ou `27/12 20h30`.
refusal-tournament-start-ambiguous =
    { $text } se lit de plusieurs façons :
    { $readings }
    Laquelle voulez-vous ? Recommencez en la choisissant dans la liste, ou en la recopiant.
refusal-tournament-start-past = Ce début est déjà passé : j’ai lu { $time }.
refusal-tournament-start-far = Un tournoi se prévoit au plus { $days } jours à l’avance.
refusal-tournament-score-unreadable = Je ne lis pas de score dans { $text }. Tapez par exemple `2-1`, en commençant par la première personne nommée.
refusal-tournament-score-ambiguous = { $text } : est-ce une nulle, ou une partie à deux ? Tapez `nul`, ou `1-2`.
