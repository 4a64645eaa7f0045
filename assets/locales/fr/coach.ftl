# Conseils, analyses, problèmes et parties importées.

## Conseils

hint-line = 💡 **Jouez { $move } :** { $reason }
hint-caption = Conseil : { $move }
hint-wins =
    { $turns ->
        [one] ce coup gagne aussitôt.
       *[other] vous gagnez en { $turns } coups, quelles que soient les réponses.
    }
hint-resists = si l’adversaire joue bien, tous les coups perdent, mais celui-ci résiste le plus longtemps.
hint-wins-seeds =
    vous gagnez { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    } { $turns ->
        [one] après la meilleure réponse
       *[other] sur vos { $turns } prochains coups
    }.
hint-limits-loss =
    vous ne cédez que { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }, et les autres coups semblent pires.
hint-only-turn = c’est votre seul coup permis.
hint-only-defence = tous les autres perdent en quelques coups.
hint-takes-queen = ce coup prend la reine adverse.
hint-saves-queen = ce coup sauve votre reine.
hint-best-position = vous ne perdez rien au change, et gardez la meilleure position.
refusal-hint-between-people = Les conseils sont réservés aux parties contre l’ordinateur. À la fin de celle-ci, </mraha review> montrera les meilleurs coups.

## Analyses

review-progress = Analyse de la partie… { $bar } { $percent } %
review-title = ### Analyse
review-mistakes-of =
    { $count ->
        [0] **{ $player } :** aucune erreur grave.
        [one] **{ $player }, pire erreur :**
       *[other] **{ $player }, pires erreurs :**
    }
review-mistake = - **{ $number }** { $played } { $cost } ; { $best } était meilleur.
review-cost =
    coûte environ { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }
review-missed-win = laisse échapper une victoire assurée
review-allowed-win = offre à l’adversaire une victoire assurée
review-footer = Touchez une erreur pour voir le meilleur coup.
review-chart-alt = La courbe de l’avantage au fil des { $turns } coups de la partie, avec les erreurs marquées.
review-played = { $player } a joué { $played }, qui { $cost }.
review-better = **Il valait mieux jouer** { $story }
review-mistake-here = ⚠️ **Une erreur :** ce coup { $cost }.
review-forced-win =
    Le { $side } peut gagner { $turns ->
        [one] aussitôt
       *[other] en { $turns } coups
    }.
review-lead =
    { $seeds ->
        [0] La partie est égale.
        [one] Le { $side } mène d’environ 1 graine.
       *[other] Le { $side } mène d’environ { $seeds } graines.
    }
review-step = Coup { $played } sur { $turns }
button-step = Parcourir la partie
button-summary = Résumé
button-better = Mieux : { $move }
button-before = La position d’avant
button-played = Joué : { $move }
refusal-review-unfinished = Une partie ne s’analyse qu’une fois terminée.

## Problèmes

puzzle-daily-title = ### Le problème du jour · { $difficulty }
puzzle-title = ### Problème { $number } · { $difficulty }
puzzle-task =
    🎯 **Vous êtes le { $side }. Gagnez { $turns ->
        [one] en un coup
       *[other] en { $turns } coups
    }.**
puzzle-going =
    ✅ **Bien joué.** Gagnez maintenant { $turns ->
        [one] en un coup
       *[other] en { $turns } coups
    }.
puzzle-solver = **Vous jouez** { $story }
puzzle-defender = **La défense répond** { $story }
puzzle-solved = 🎉 **Résolu !**
puzzle-failed =
    ❌ **Pas celui-là.** { $turns ->
        [0] Il ne gagne pas aussitôt.
       *[other] Après cette défense, vous ne pouvez plus gagner dans le nombre de coups demandé.
    }
puzzle-streak =
    -# 🔥 Résolvez-le pour prolonger votre série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
puzzle-streak-kept =
    -# 🔥 Série : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } (record : { $best }). Le prochain problème du jour arrive { $next }.
button-solution = Voir la solution
button-puzzle = Autre : { $difficulty }
refusal-puzzle-gone = Ce problème a changé. </mraha puzzle> en pose un autre.

## Imports

import-form-title = Importer une partie
import-form-label = Collez la feuille de partie
import-done =
    { "**" }Partie importée :** { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }, sans coup interdit. Résultat : { $result }
import-guessed = La feuille ne précise pas les règles. Celles qui conviennent : { $rules }.
refusal-download-failed = Je n’ai pas pu récupérer ce fichier auprès de Discord. Renvoyez-le, ou lancez </mraha import> sans fichier et collez la partie.
