## Problèmes

puzzle-daily-title = ### Le problème du jour · { $difficulty }
puzzle-dated-title =
    ### Le problème du { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } · { $difficulty }
puzzle-title = ### Problème { $number } · { $difficulty }
puzzle-task-win =
    🎯 **Vous jouez { $side }. Gagnez { $turns ->
        [one] en un coup
       *[other] en { $turns } coups
    }.**
puzzle-task-defend =
    🛡️ **Vous jouez { $side }. Trouvez le seul départ qui tient.** Après tout autre, l’adversaire peut gagner { $turns ->
        [one] aussitôt
       *[other] en { $turns } coups au plus
    }.
puzzle-going = ✅ **Bien joué.** { puzzle-go-on }
puzzle-going-shown = 💡 **C’était le coup à trouver.** { puzzle-go-on }
puzzle-go-on =
    Gagnez maintenant { $turns ->
        [one] en un coup
       *[other] en { $turns } coups
    }.
puzzle-solved = 🎉 **Résolu !**
puzzle-shown = 💡 **Voilà la solution.**
puzzle-held = L’adversaire ne peut pas forcer la victoire en { $turns } coups ou moins.
puzzle-failed-win =
    ❌ **Pas celui-là.** { $turns ->
        [0] Il ne gagne pas aussitôt.
       *[other] Après cette défense, vous ne pouvez plus gagner dans le nombre de coups demandé.
    }
puzzle-failed-defend =
    ❌ **Pas celui-là.** { $side } { $turns ->
        [0] gagne par cette réponse.
        [one] peut maintenant gagner au prochain coup, quoi que vous jouiez.
       *[other] peut maintenant gagner en { $turns } coups au plus, quoi que vous jouiez.
    }
button-solution = Voir la solution
button-solve = Chercher en privé
button-puzzle = Autre : { $difficulty }
button-puzzle-win = 🎯 Un gain à trouver
button-puzzle-defend = 🛡️ Une défense à trouver
option-goal = Un autre problème : un gain à trouver, ou la seule défense
goal-win = Gagner
goal-defend = Défendre
refusal-puzzle-gone = Ce problème a changé. </mraha puzzle> en pose un autre.

## Le problème du jour

puzzle-deadline = -# ⏳ Heure limite : { $clock } ({ $relative }).
puzzle-closed = -# Son jour est passé : il ne compte plus pour la série. </mraha puzzle> pose celui d’aujourd’hui.
puzzle-streak =
    -# 🔥 Résolvez-le pour prolonger votre série de { $days ->
        [one] 1 jour
       *[other] { $days } jours
    }.
puzzle-streak-kept =
    -# 🔥 Série : { $days ->
        [one] 1 jour
       *[other] { $days } jours
    } (record : { $best }).
puzzle-next = Le prochain problème du jour arrive { $next }.
puzzle-next-is-out = Le suivant vous attend : </mraha puzzle>.
option-default-puzzles = Un salon où publier le problème du jour
admin-puzzles = Problème du jour : publié dans { $channel }, à minuit aux Comores
admin-no-puzzles = Problème du jour : non publié
refusal-puzzle-channel = Je ne peux pas publier dans { $channel } : rien n’a été changé. Je dois être membre de ce serveur, et avoir dans ce salon les permissions Voir le salon et Envoyer des messages.
## Sortes et progrès

option-theme = Un autre problème, sur une idée
puzzle-theme = Thème : { $themes }
puzzle-rating = Votre cote aux problèmes : { $rating } ({ $change })
puzzle-solvers =
    ✅ Résolu par { $names }{ $more ->
        [0] { "" }
       *[other] { " " }et { $more } de plus
    }.
menu-daily-puzzle = Le problème du jour
refusal-puzzle-none = Je n’ai aucun problème de cette sorte. Essayez avec une option de moins.
