# Les tournois, des commandes au podium.

## Commandes

command-mraha-tournament = Des coupes et des championnats qui tournent tout seuls
command-mraha-tournament-create = Ouvrir un tournoi dans ce salon
command-mraha-tournament-join = S’inscrire au tournoi de ce salon
command-mraha-tournament-leave = Quitter le tournoi de ce salon
command-mraha-tournament-start = Clore les inscriptions et lancer les matchs (organisation)
command-mraha-tournament-standings = Voir les poules, le tableau et votre prochain match
command-mraha-tournament-export = Recevoir toutes les parties, et le classement pour un tableur
command-mraha-tournament-result = Saisir ou corriger le résultat d’un match (organisation)
command-mraha-tournament-remove = Retirer quelqu’un du tournoi (organisation)
command-mraha-tournament-cancel = Annuler le tournoi de ce salon (organisation)
option-name = Le nom du tournoi
option-format = Par défaut une coupe : des poules, puis l’élimination directe
option-games = Parties par match ; par défaut 3 en coupe, sinon 1
option-start = Le début : 45m, 2h, samedi 15h (heure des Comores). Par défaut, à votre signal
option-score = Les parties gagnées de chaque côté : 2-1, ou 1,5-1,5. 0-0 si personne n’est venu
format-cup = Coupe : des poules, puis l’élimination directe
format-knockout = Élimination directe : un match perdu, et c’est fini
format-league = Championnat : tout le monde se rencontre une fois

## Mots

tournament-default-name = Tournoi de mraha
tournament-format-cup = Coupe
tournament-format-knockout = Élimination directe
tournament-format-league = Championnat
tournament-best-of =
    { $games ->
        [1] une partie par match
       *[other] au meilleur des { $games } parties
    }
tournament-pool = Poule { $letter }
tournament-round =
    { $matches ->
        [1] Finale
        [2] Demi-finale
        [4] Quart de finale
       *[other] { $matches }e de finale
    }

## Images. Ces messages s’en tiennent aux lettres de la police.

tournament-anonymous = Anonyme
tournament-bye = (exempt)
tournament-unknown = à déterminer
tournament-withdrawn = a quitté le tournoi
tournament-forfeit-mark = F
tournament-column-won = G
tournament-column-drawn = N
tournament-column-lost = P
tournament-column-difference = +/−
tournament-column-points = Pts
tournament-tie-note = Départage : { $tieBreak }
tournament-tie-headToHead = matchs entre les ex æquo
tournament-tie-difference = différence de parties
tournament-tie-sonnebornBerger = Sonneborn-Berger
tournament-tie-lot = tirage au sort
tournament-table-line = { $rank }. { $name } : { $points }
tournament-podium-line = { $rank }. { $name }
