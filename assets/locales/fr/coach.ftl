## Conseils

hint-line = 💡 Jouez { $move }.
hint-caption = Conseil
hint-wins =
    { $turns ->
        [one] Ce coup gagne aussitôt.
       *[other] Vous pouvez gagner en { $turns } coups au plus, celui-ci compris, quelles que soient les réponses.
    }
hint-resists = Si l’adversaire joue bien, la partie est perdue, mais ce coup semble résister le plus longtemps.
hint-wins-seeds =
    Quelles que soient les réponses, vous pouvez avoir au moins { $seeds ->
        [one] 1 graine
       *[other] { $seeds } graines
    } de plus qu’à présent, réserve comprise, { $turns ->
        [one] après un coup chacun
       *[other] après { $turns } coups chacun
    }.
hint-only-turn =
    { $among ->
        [choices] C’est la seule façon de finir votre coup.
       *[turns] C’est votre seul coup permis.
    }
hint-only-defence =
    Après tout autre { $among ->
        [choices] choix
       *[turns] coup
    }, l’adversaire peut gagner { $turns ->
        [one] aussitôt
       *[other] en { $turns } coups au plus
    }.
hint-takes-queen = Ce coup prend la reine adverse.
hint-saves-queen = Aucune réponse ne peut alors prendre votre reine.
hint-best-chances = Je n’y vois pas de raison simple, mais ce coup semble vous laisser le plus de chances.
hint-chances = J’estime vos chances de gagner à { $chances } %.
refusal-hint-between-people = Les conseils sont réservés aux parties contre l’ordinateur. À la fin de celle-ci, </mraha review> montrera les meilleurs coups.

## Analyses

review-progress = Analyse de la partie… { $bar } { $percent } %
review-player = { $side } : { $player }
review-player-and-side = { $player } ({ $side })
review-rules = Règles : { $rules }
review-mistakes-of =
    { $count ->
        [0] **{ $player } :** aucune erreur grave trouvée.
        [one] **{ $player }, pire erreur :** { $mistakes }.
       *[other] **{ $player }, pires erreurs :** { $mistakes }.
    }
review-mistake = coup { $number }
review-cost = Chances de gagner : { $before } % → { $after } %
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
review-footer = Chances estimées par l’ordinateur.
review-chart-alt = La courbe des chances de gagner de chaque camp, coup par coup, avec les erreurs de la liste.
review-mistake-here = ⚠️ **Une erreur.** { $cost }.
review-chances = Chances de gagner : { $south } { $southChances } %, { $north } { $northChances } %.
review-wins-by =
    { $side } peut gagner { $turns ->
        [one] aussitôt
       *[other] en { $turns } coups au plus
    }, en partant de { $pit } ({ $move }).
review-wins-anyway =
    Quelle que soit la réponse, { $side } peut gagner { $turns ->
        [one] au prochain coup
       *[other] en { $turns } coups au plus
    }.
review-step = Coup { $number } sur { $last }
review-played = ⚠️ Coup { $number } : { $player } a joué { $move }.
review-better = 💡 Coup { $number } : { $player } avait mieux, { $move }.
review-merit-win =
    { $turns ->
        [one] gagne aussitôt
       *[other] gagne en { $turns } coups au plus, quelles que soient les réponses
    }
review-merit-chances = garde { $chances } % de chances de gagner
review-line-turn =
    { $role ->
        [punishment] **La meilleure réponse :** { $story }
        [sequel] **Ensuite, selon l’ordinateur :** { $story }
       *[other] { $story }
    }
review-line-caption =
    { $role ->
        [played] Le coup joué
        [punishment] La réponse
        [better] Le meilleur coup
       *[sequel] Ensuite, coup { $number }
    }
button-step = Parcourir la partie
button-summary = Résumé et courbe
button-why = Pourquoi ?
button-better = Le meilleur coup
button-open-review = Voir en détail
refusal-review-unfinished = Une partie ne s’analyse qu’une fois terminée.

## Erreurs à rejouer

retry-title = ### Rejouez le coup { $number }
retry-task = 🎯 Vous jouez { $side }. Trouvez mieux que { $played }.
retry-best = 🎉 **Trouvé !** C’est le choix de l’ordinateur : ce coup { $merit }.
retry-as-good = 🎉 **Trouvé !** Ce coup vaut à peu près celui de l’ordinateur, { $best }, qui { $merit }.
retry-shown = 💡 Il fallait trouver { $best } : ce coup { $merit }.
retry-repeated = ❌ **C’est le coup de la partie.**
retry-worse = ❌ **Il y a mieux.**
button-next-mistake = Erreur suivante ›
button-best-line = Voir la suite
retry-chances = Vos chances de gagner sont alors de { $chances } %.
retry-loses =
    { $turns ->
        [0] Ce coup perd la partie.
        [one] { $side } gagne par cette réponse.
       *[other] { $side } peut gagner en { $turns } coups au plus, cette réponse comprise.
    }

## Liens et étiquettes

hint-other = un autre ({ $move })
hint-other-line = ⚠️ Moins bon : { $move }.
hint-other-caption = L’autre coup
hint-turn-hinted = le coup conseillé
button-play-hinted = Jouer le coup conseillé
hint-sequel = La suite que je prévois : { $turns }
button-play-hint = Jouer ce coup
button-compare = Voir l’autre
review-of = Partie { $south } – { $north }
review-turn-played = le coup joué
review-merit-line = Ce coup { $merit }.
button-retry = Trouver mieux
button-worst = La pire erreur ›
menu-mistake = ⚠️ Coup { $number } ({ $side })
menu-replay-game = ▶ Revoir toute la partie
menu-analyse-game = La partie sur un plateau d’étude
