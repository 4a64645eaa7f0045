# Les mots de l’image du plateau, de son texte de remplacement et du plateau en texte.
# La police de l’image n’a que les lettres latines, et pas de flèches.

picture-to-play = À { $player } de jouer
picture-playing = { $player } joue { $move }
picture-turn = { $number }. { $player } : { $move }
picture-captures =
    { $player } prend { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }
picture-ask-end = { $player } : par quel bout ?
picture-ask-queen = { $player } : rester ou semer ?
picture-before-turn = Avant le coup
picture-step = Étape { $number } sur { $count }
picture-game =
    { $rules } · { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    } · { $how }
picture-wins = { $player } gagne
picture-draw = Partie nulle
picture-called-off = Partie annulée
picture-phase-reserve = { $rules } · première phase
picture-phase-fikiri = { $rules } · fikiri (2e phase)

## Texte de remplacement et plateau en texte.

picture-side-rows = { $side } : rangée avant { $frontPits } : { $front } ; rangée arrière { $backPits } : { $back }.
picture-pit-range = de { $first } à { $last }
picture-side-reserve = Réserve : { $seeds }.
picture-queen-standing = La reine { $pit } est debout.
picture-queen-fallen = La reine { $pit } est tombée.
picture-note-clock = Pendule de { $side } : { $time }.
picture-note-clock-running = Pendule de { $side } : { $time }, en marche.
picture-trail-turn = Dernier coup : { $move }, depuis { $pit }.
picture-trail-sowing = Un semis du coup { $move }, depuis { $pit }.
picture-trail-so-far = Coup en cours : { $move }, depuis { $pit }.
picture-way =
    { $way ->
        [clockwise] sens horaire
       *[anticlockwise] sens antihoraire
    }
picture-note-sowing = Semis dans le { picture-way }.
picture-note-entry = Entrée par { $pit }, { picture-way }.
picture-note-last-entry = Dernière entrée par { $pit }, { picture-way }.
picture-note-lifted = Cases ressemées : { $pits }.
picture-note-captured = Prise de { $seeds } en { $pits }.
picture-note-end = Fin en { $pit }.
picture-note-hand = En main : { $seeds }.
picture-note-entries = Bouts : { $pits }.
picture-note-asked = Sur la reine : { $pit }.
picture-note-blocked = Case bloquée : { $pit }.
picture-note-playable = À jouer : { $pits }.
picture-note-highlight = À regarder : { $pits }.
picture-text-side = { $side } · réserve { $seeds }
picture-text-standing = [ ] reine
picture-text-fallen = ( ) reine tombée

## Graphiques.

picture-chart-chances = Chances de gagner
picture-chart-percent = { $percent } %
picture-chart-mistakes =
    { $count ->
        [one] et la pire erreur
       *[other] et les pires erreurs
    }

## L’échelle et le profil. Sous un chiffre, il y a la place d’une douzaine de lettres.

picture-rung = Échelon { $number } · { $name }
picture-rung-alt =
    Échelon { $number }, { $name } : { $stars ->
        [0] aucune étoile
        [one] 1 étoile
       *[other] { $stars } étoiles
    }.
picture-rung-current = Vous êtes ici.
picture-profile = Profil
picture-profile-rating = Classement · { $rules }
picture-profile-no-rating = Aucune partie classée
picture-profile-medals = Médailles
picture-profile-stars = Étoiles
picture-profile-lessons = Leçons
picture-profile-puzzles = Cote aux problèmes
picture-profile-streak =
    { $streak ->
        [one] Jour de suite
       *[other] Jours de suite
    }
picture-profile-rating-alt = Classement ({ $rules }) : { $rating }.
picture-profile-history-alt = Sa courbe part de { $first }.
picture-profile-stars-alt = Étoiles en tout : { $won } sur { $total }.
picture-profile-lessons-alt = Leçons : { $done } sur { $total }.
picture-profile-puzzles-alt = Cote aux problèmes : { $rating }.
picture-profile-streak-alt = Problèmes du jour résolus de suite : { $streak }.
picture-profile-medals-alt = Médailles : { $gold } en or, { $silver } en argent, { $bronze } en bronze.
