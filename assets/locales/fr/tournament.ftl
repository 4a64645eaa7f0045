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
option-tournament-rated = Compter ses parties au classement ; oui par défaut
option-result-player = L’une des deux personnes du match
option-result-opponent = Son adversaire
option-removed-player = La personne à retirer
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

## La fiche

tournament-title = ### 🏆 { $name }
tournament-rated = parties classées
tournament-unrated = parties amicales
tournament-about-cup = Des poules, puis l’élimination directe pour les deux premiers de chacune.
tournament-about-knockout = Un match perdu, et c’est fini.
tournament-about-league = Tout le monde se rencontre une fois.
tournament-about-ping = Je vous appellerai à chacun de vos matchs.
tournament-starts-at = **Début : { $time }**, { $relative }.
tournament-zone-assumed = J’ai pris l’heure donnée pour celle des Comores et de Mayotte (UTC+3). Elle s’affiche ici à votre heure.
tournament-starts-by-hand = { $organiser } donnera le départ avec </mraha tournament start>.
tournament-a-manager = Un responsable du serveur
tournament-no-threads = Les matchs se joueront directement dans ce salon.
tournament-threads-rights = Je n’ai pas le droit d’ouvrir un fil ici. Pour avoir un fil par match, demandez à un responsable de m’accorder « Créer des fils publics » et « Envoyer des messages dans les fils », puis annulez ce tournoi et recréez-le.
tournament-entrants =
    { $count ->
        [0] Aucune inscription pour l’instant. Créer le tournoi n’y inscrit pas.
        [one] **{ $count } inscription :** { $players }
       *[other] **{ $count } inscriptions :** { $players }
    }
tournament-played = Matchs terminés : { $done } sur { $total }
tournament-live = **En cours**
tournament-more = et { $count } de plus
tournament-struck = Hors classement, pour un départ avant la moitié de ses matchs : { $players }
tournament-champion = 🥇 **{ $player } remporte le tournoi !**
tournament-no-champion = **Le tournoi se termine sans vainqueur :** trop de matchs n’ont pas été joués.
tournament-page = Page { $page } sur { $pages }
button-tournament-join = S’inscrire
button-tournament-leave = Se retirer
button-tournament-standings = Classement

## Réponses

tournament-joined = C’est noté ! Je vous appellerai à chacun de vos matchs.
tournament-left = Vous avez quitté le tournoi.
tournament-begun = Le tournoi est lancé. J’appelle chacun à son match.
tournament-next-live = **Votre match :** { $stage }, contre { $opponent } · { $link }
tournament-next = **Votre prochain match :** { $stage }, contre { $opponent }
tournament-next-unknown = **Votre prochain match :** { $stage }, adversaire à déterminer
tournament-next-if-through = Vous avez joué tous vos matchs de poule. Je vous appellerai si vous vous qualifiez.
tournament-next-none = Vous n’avez plus de match à jouer.
tournament-exported =
    { $games ->
        [0] Le classement, pour un tableur. Aucune partie n’a été jouée.
        [one] Le classement, pour un tableur, et l’unique partie. </mraha import> sait la relire.
       *[other] Le classement, pour un tableur, et les { $games } parties. </mraha import> sait les relire.
    }

## Intervenir

tournament-leave-confirm = **Quitter « { $name } » pour de bon ?** Si vous y avez une partie en cours, vous l’abandonneriez.
tournament-remove-confirm = **Retirer { $player } de « { $name } » ?**
tournament-would-strike = Avec moins de la moitié de ses matchs de poule joués, aucun ne compterait.
tournament-would-strike-you = Comme vous avez joué moins de la moitié de vos matchs, aucun ne compterait.
tournament-would-forfeit = Les matchs restants seraient perdus par forfait.
tournament-result-confirm = **Enregistrer ce résultat ?** { $result }
tournament-result-stops-game = Leur partie en cours serait arrêtée.
tournament-cancel-confirm = **Annuler « { $name } » ?** Les parties en cours seraient arrêtées, et il n’y aurait pas de vainqueur.
tournament-done = C’est fait.
tournament-unchanged = Vous n’avez rien changé.
tournament-forget =
    { $count ->
        [one] Vous quitteriez votre tournoi en cours.
       *[other] Vous quitteriez vos { $count } tournois en cours.
    }
button-tournament-leave-yes = Quitter pour de bon
button-tournament-remove = Retirer
button-tournament-result = Enregistrer
button-tournament-cancel = Annuler le tournoi
button-tournament-back = Non, revenir

## Annonces

tournament-official =
    { $by ->
        [organiser] L’organisation
       *[manager] Un responsable du serveur
    }
tournament-withdrawal =
    { $by ->
        [left] { $player } a quitté « { $name } ».
        [erased] Une personne a quitté « { $name } ».
        [absent] { $player } a manqué deux matchs, et ne participe plus à « { $name } ».
       *[other] { tournament-official } a retiré { $player } de « { $name } ».
    }
tournament-was-struck = Avec moins de la moitié de ses matchs de poule joués, aucun ne compte.
tournament-was-forfeited = S’il lui restait des matchs, ils sont perdus par forfait.
tournament-ruling = { tournament-official } a saisi un résultat de « { $name } ». { $result }
tournament-result = { $stage } : { $one } **{ $score }** { $other }.
tournament-result-neither = { $stage } : double forfait de { $one } et { $other }.
tournament-cancelled =
    { $by ->
        [too-few] **Le tournoi « { $name } » est annulé :** il y avait moins de deux inscriptions.
        [never-started] **Le tournoi « { $name } » est annulé :** personne ne l’a lancé.
        [damaged] **Le tournoi « { $name } » est annulé :** je ne pouvais plus relire ce que j’en avais gardé.
        [channel-gone] **Le tournoi « { $name } » est annulé :** je n’avais plus accès à son salon.
       *[other] **{ tournament-official } a annulé « { $name } ».**
    }
tournament-reopened = « { $name } » reprend, après la correction d’un résultat.
tournament-medal =
    { $rank ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $holder }
tournament-podium-footer = Les résultats sont dans </mraha tournament standings>, et les parties dans </mraha tournament export>.
tournament-titles = **Palmarès :** { $titles }

## Sur le plateau d’une partie

tournament-thread = { $stage } · { $south } – { $north }
tournament-game = { $stage }, partie { $number } sur { $games }
tournament-game-decider = { $stage }, départage { $number } sur { $games }
tournament-match-score = { $game } · { $south } **{ $score }** { $north }
tournament-last-decider = En cas de nulle, { $player } l’emporte comme meilleure tête de série.
tournament-match-won = **{ $player } remporte le match.**
tournament-match-on-seed = **{ $player } remporte le match**, comme meilleure tête de série.
tournament-match-drawn = **Le match est nul.**
tournament-match-forfeited = **{ $player } remporte le match** par forfait.
tournament-what-next = Je vous appellerai s’il vous reste une partie à jouer. Suivez le tournoi avec </mraha tournament standings>.
tournament-yellow-card = 🟨 **Carton jaune :** { $player }, votre temps est écoulé. Voici un délai de plus ; au prochain dépassement, la partie est perdue.
ending-match-closed = **Partie arrêtée, non classée :** le match entre { $winner } et { $loser } est clos.
game-by-match-closed = match clos

## Refus

refusal-tournament-none = Il n’y a pas de tournoi dans ce salon. Ouvrez-en un avec </mraha tournament create>.
refusal-tournament-damaged = Je ne peux plus relire ce que j’ai gardé de ce tournoi. L’organisation peut le clore avec </mraha tournament cancel>. En créer un autre ici le clôt aussi.
refusal-tournament-already-open = Ce salon a déjà un tournoi ouvert : voyez </mraha tournament standings>. Pour un second, prenez un autre salon.
refusal-tournament-cannot-post = Pour un tournoi, je dois pouvoir écrire ici de moi-même. Un responsable peut m’ajouter au serveur, et m’accorder ici « Voir le salon » et « Envoyer des messages ».
refusal-tournament-too-many = Vous avez déjà { $most } tournois ouverts. Terminez-en ou annulez-en un d’abord.
refusal-tournament-started = Le tournoi a déjà commencé.
refusal-tournament-not-started = Le tournoi n’a pas encore commencé.
refusal-tournament-over = Ce tournoi est terminé. Ouvrez-en un autre avec </mraha tournament create>.
refusal-tournament-full = Le tournoi est complet : il a { $most } places.
refusal-tournament-already-in = Votre inscription est déjà faite.
refusal-tournament-not-in = Vous ne participez pas à ce tournoi.
refusal-tournament-not-entered = Cette personne ne participe pas à ce tournoi.
refusal-tournament-out = Cette personne n’a plus de match à jouer dans ce tournoi.
refusal-tournament-too-few = Il faut au moins deux inscriptions. Pour jouer vous aussi, touchez « S’inscrire ».
refusal-tournament-officials-only = C’est réservé à la personne qui a créé le tournoi et aux responsables du serveur.
refusal-tournament-no-match = Ces deux personnes n’ont pas de match ensemble dans ce tournoi, pour l’instant.
refusal-tournament-built-on = Ce résultat ne peut plus changer : un match qui en dépend a commencé.
refusal-tournament-needs-winner = En élimination directe, il faut un vainqueur. Comptez la partie de départage dans le score.
refusal-tournament-score-impossible =
    Ce score n’est pas possible dans un match en { $games ->
        [one] une partie
       *[other] { $games } parties
    }. Une nulle vaut un demi-point de chaque côté.
refusal-tournament-no-takeback = On ne reprend pas son coup en tournoi.
refusal-tournament-no-rematch = En tournoi, c’est moi qui lance chaque partie.
