# Les idées de stratégie : leurs noms, ce qu’elles disent d’un coup, et leurs leçons.

theme-open-pit = Les cases exposées
theme-front-row = La rangée avant
theme-bait = L’appât
theme-threat = La menace
theme-queen = La reine en danger

## Un fait termine une phrase dont le sujet est un coup. $role vaut better ou worse, et $where peut être vide.

idea-contrast = { "**" }{ $idea } :** ce coup { $fact } ; { $other } { $otherFact }.
idea-better-turn = le meilleur coup
idea-sequel = Par exemple : { $turns }
idea-where = en { $pits }
idea-seeds =
    { $count ->
        [one] 1 graine
       *[other] { $count } graines
    }
idea-open-pit-fact =
    { $count ->
        [0] ne laisse rien à prendre
       *[other] laisse { idea-seeds } à prendre{ $where }
    }
idea-front-row-fact =
    { $count ->
        [0] laisse la réponse vider la rangée avant
       *[other] { $role ->
            [better] garde au moins { idea-front-pits } devant
           *[worse] risque de garder seulement { idea-front-pits } devant
        }
    }
idea-front-pits =
    { $count ->
        [one] une case occupée
       *[other] { $count } cases occupées
    }
idea-bait-fact =
    { $count ->
        [0] ne tend aucun appât
       *[other] force une prise{ $where }, puis permet de reprendre au moins { idea-seeds } de plus qu’il n’en donne
    }
idea-threat-fact =
    { $count ->
        [0] n’assure aucune prise au coup suivant
       *[other] assure de prendre au moins { idea-seeds } au coup suivant
    }
idea-queen-fact =
    { $count ->
        [0] sème la reine
       *[other] { $role ->
            [better] met la reine à l’abri de la réponse
           *[worse] laisse prendre la reine, avec { idea-seeds }
        }
    }

## Le cours de stratégie

drill-heading = ### { $idea } · { $number }/{ $count }
drill-passed = ✅ **Bravo !** Ce coup { $fact }.
drill-missed = ❌ { $why }
drill-shown = 💡 **Voici le coup à trouver :** il { $fact }.
button-strategy = Stratégie ›
button-next-drill = Exercice suivant ›
button-drills = Exercices ›
menu-drills = Exercices : { $idea }
button-puzzles = Problèmes ›
drill-open-pit-text = Une case avant est **exposée** quand l’adversaire peut la prendre au coup suivant. Avant de jouer, comptez ce que chaque coup lui laisse.
drill-open-pit-goal = Laissez le moins de graines à prendre.
drill-front-row-text = On perd quand sa rangée avant est vide. S’il n’y reste que peu de cases, un seul enchaînement de prises peut tout finir.
drill-front-row-goal = Gardez le plus de cases devant, quoi qu’on vous réponde.
drill-bait-text = La prise est obligatoire. Offrez une petite case : l’adversaire doit la prendre, et vous reprenez davantage.
drill-bait-goal = Offrez des graines pour en reprendre plus.
drill-threat-text = Regardez un coup plus loin : certains coups préparent une prise qu’aucune réponse n’empêche.
drill-threat-goal = Assurez la plus grosse prise au coup suivant.
drill-queen-text = Votre reine porte beaucoup de graines. Si la case d’en face est occupée, ou qu’un semis peut la garnir et y revenir, elle risque d’être prise.
drill-queen-goal = Mettez votre reine à l’abri de la réponse.
