## Conseils

hint-line = 💡 **Jouez { $move } :** { $reason }
hint-caption = Conseil : { $move }
hint-wins =
    { $turns ->
        [one] ce coup gagne aussitôt.
       *[other] vous pouvez gagner en { $turns } coups au plus, celui-ci compris, quelles que soient les réponses.
    }
hint-resists = si l’adversaire joue bien, la partie est perdue, mais ce coup semble résister le plus longtemps.
hint-wins-seeds =
    quelles que soient les réponses, vous pouvez avoir au moins { $seeds ->
        [one] 1 graine
       *[other] { $seeds } graines
    } de plus qu’à présent, réserve comprise, { $turns ->
        [one] après un coup chacun
       *[other] après { $turns } coups chacun
    }.
hint-only-turn =
    { $among ->
        [choices] c’est la seule façon de finir votre coup.
       *[turns] c’est votre seul coup permis.
    }
hint-only-defence =
    après tout autre { $among ->
        [choices] choix
       *[turns] coup
    }, l’adversaire peut gagner { $turns ->
        [one] aussitôt
       *[other] en { $turns } coups au plus
    }.
hint-takes-queen = ce coup prend la reine adverse.
hint-saves-queen = aucune réponse ne peut alors prendre votre reine.
hint-best-chances = c’est le coup qui semble vous laisser le plus de chances.
hint-chances = J’estime vos chances de gagner à { $chances } %.
refusal-hint-between-people = Les conseils sont réservés aux parties contre l’ordinateur. À la fin de celle-ci, </mraha review> montrera les meilleurs coups.

## Analyses

review-progress = Analyse de la partie… { $bar } { $percent } %
review-title = ### Analyse
review-player = { $side } : { $player }
review-player-and-side = { $player } ({ $side })
review-rules = Règles : { $rules }
review-mistakes-of =
    { $count ->
        [0] **{ $player } :** aucune erreur grave trouvée.
        [one] **{ $player }, pire erreur :**
       *[other] **{ $player }, pires erreurs :**
    }
review-mistake = - **{ $number }** { $played } : { $cost }.
review-cost = chances { $before } % → { $after } %
review-cost-and-wins = { $cost } ; ce coup { $wins }
review-missed-win =
    manque une victoire { $turns ->
        [one] immédiate
       *[other] en { $turns } coups
    }
review-allowed-win =
    offre à l’adversaire une victoire { $turns ->
        [one] immédiate
       *[other] en { $turns } coups
    }
review-footer = Chances de gagner estimées par l’ordinateur. Touchez une erreur pour la comprendre.
review-chart-alt = La courbe des chances de gagner de chaque camp, coup par coup, avec les erreurs de la liste.
review-mistake-here = ⚠️ **Une erreur :** { $cost }.
review-chances = Chances de gagner : { $south } { $southChances } %, { $north } { $northChances } %.
review-wins-by =
    { $side } peut gagner { $turns ->
        [one] aussitôt, par { $move }
       *[other] en { $turns } coups au plus, en commençant par { $move }
    }.
review-wins-anyway =
    Quelle que soit la réponse, { $side } peut gagner { $turns ->
        [one] au prochain coup
       *[other] en { $turns } coups au plus
    }.
review-step = Coup { $number } sur { $last }
review-played = ⚠️ **{ $number }** { $player } a joué { $played } : { $cost }.
review-better = 💡 **{ $number }** Au lieu de { $played }, { $player } pouvait jouer { $best }, qui { $merit }.
review-merit-win =
    { $turns ->
        [one] gagne aussitôt
       *[other] gagne en { $turns } coups au plus, quelles que soient les réponses
    }
review-merit-chances = garde { $chances } % de chances de gagner
review-line-turn =
    { $role ->
        [punishment] **La réponse qui le punit :** { $story }
       *[other] **{ $number }** { $story }
    }
review-line-caption =
    { $role ->
        [mistake] Joué
        [punishment] La réponse
        [better] Mieux
       *[sequel] Ensuite
    } : { $number } { $move }
review-line = Si chacun joue ensuite comme l’ordinateur : { $turns }
button-step = Parcourir la partie
button-summary = Résumé
button-why = Pourquoi ?
button-better = Mieux : { $move }
button-before = La position d’avant
button-played = Joué : { $move }
button-open-review = Voir en détail
refusal-review-unfinished = Une partie ne s’analyse qu’une fois terminée.

## Erreurs à rejouer

retry-title = ### Erreur { $place } sur { $count } · coup { $number }
retry-task = 🎯 **Vous jouez { $side }. Trouvez mieux que { $played }.**
retry-best = 🎉 **Trouvé !** C’est le choix de l’ordinateur : ce coup { $merit }.
retry-as-good = 🎉 **Trouvé !** Ce coup vaut à peu près celui de l’ordinateur, { $best }, qui { $merit }.
retry-shown = 💡 **Voici le coup à trouver :** il { $merit }.
retry-repeated = ❌ **C’est le coup de la partie.**
retry-worse = ❌ **Il y a mieux.**
retry-reply = Si { $side } répond { $move }, vos chances de gagner sont de { $chances } %.
retry-ends-game = Ce coup finit la partie sans la gagner.
button-retry-mine = Rejouer mes erreurs
button-retry-all = Rejouer les erreurs
button-next-mistake = Erreur suivante ›
button-best-line = Voir la suite
