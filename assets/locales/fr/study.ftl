# Ce que partagent tous les plateaux d’étude.

study-more = Plus…
exercise-solved = Bravo !
exercise-failed = Pas tout à fait
exercise-illegal = 🚫 **Ce n’est pas permis.** { $why }
button-try-again = Réessayer
button-another = Un autre ›
preview-answer = 👁 { $answer }

## Où va un coup tapé

move-where = Où dois-je jouer { $move } ?
move-only-in-game = { $move } ne peut pas se jouer sur votre dernier plateau d’étude. Est-ce pour votre partie ?
move-in-game = Dans la partie { $game }
move-in-analysis = Sur le plateau d’étude
move-in-lesson = Dans la leçon
move-in-puzzle = Dans le problème
move-in-retry = Dans l’analyse
## Un coup en toutes lettres. $way vaut L ou R.

turn-sows =
    { $pit } vers la { $way ->
        [L] gauche
       *[R] droite
    }
turn-enters =
    { $pit }, entrée à { $way ->
        [L] gauche
       *[R] droite
    }
turn-then =
    puis { $choice ->
        [L] entrée à gauche
        [R] entrée à droite
        [sow] semis de la reine
       *[stay] arrêt dans la reine
    }
turn-then-again =
    puis à { $choice ->
        [L] gauche
       *[R] droite
    }
button-next-rules = Apprendre en jouant ›
move-in-drill = Dans l’exercice
