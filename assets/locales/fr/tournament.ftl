# Les tournois, des commandes au podium.

## Commandes

command-mraha-tournament = Tournois et soirées de club, ici ou sur plateaux en bois
command-mraha-tournament-create = Ouvrir un tournoi dans ce salon
command-mraha-tournament-join = S’inscrire au tournoi de ce salon
command-mraha-tournament-leave = Quitter le tournoi de ce salon
command-mraha-tournament-start = Clore les inscriptions et lancer les matchs (organisation)
command-mraha-tournament-standings = Voir les poules, le tableau et votre prochain match
command-mraha-tournament-export = Recevoir le classement et les matchs pour un tableur, et toutes les parties
command-mraha-tournament-result = Donner le résultat d’un match sur bois, ou en corriger un
command-mraha-tournament-remove = Retirer quelqu’un, le réintégrer ou le mettre au repos (organisation)
command-mraha-tournament-cancel = Annuler le tournoi de ce salon (organisation)
option-name = Le nom du tournoi
option-format = Par défaut une coupe : des poules, puis l’élimination directe
option-games = Parties par match ; par défaut 3 en coupe, sinon 1
option-start = Le début : 45m, samedi 15h. Par défaut, à votre signal
option-tournament-rated = Compter ses parties au classement ; oui par défaut
option-result-player = L’une des deux personnes du match
option-result-opponent = Son adversaire
option-removed-player = La personne à retirer
option-score = Les parties gagnées, dans l’ordre des noms : 1-0, 2-1, nul. 0-0 si personne n’est venu
format-cup = Coupe : des poules, puis l’élimination directe
format-knockout = Élimination directe : un match perdu, et c’est fini
format-league = Championnat : tout le monde se rencontre une fois
command-mraha-tournament-edit = Changer le nom, le début ou les réglages avant le départ (organisation)
command-mraha-tournament-add = Inscrire un membre, ou des invités sans Discord (organisation)
command-mraha-tournament-next = Sur bois, lancer la ronde suivante ou terminer le tournoi (organisation)
command-mraha-tournament-list = Voir les tournois du serveur, passés et à venir
command-mraha-tournament-season = Voir le classement de la saison des soirées hebdomadaires
option-rounds = Le nombre de rondes d’un tournoi suisse ; par défaut, selon le nombre d’inscrits
option-boards = Où l’on joue ; par défaut ici, sur Discord
option-repeat = Chaque semaine à la même heure, avec un classement de saison
option-added-user = Le membre à inscrire
option-guests = Les noms des personnes sans Discord, séparés par des virgules
option-table = Le numéro de la table dans cette ronde
format-swiss = Suisse : tout le monde joue chaque ronde
boards-discord = Sur Discord
boards-wood = Sur plateaux en bois
repeat-weekly = Chaque semaine
repeat-never = Une seule fois
rated-true = Parties classées
rated-false = Parties amicales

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
tournament-format-swiss = Tournoi suisse
tournament-rounds =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }
tournament-swiss-round = Ronde { $round }
tournament-round-of = Ronde { $round } sur { $rounds }
tournament-round-and-table = { $round }, table { $table }
tournament-forfeit = forfait
tournament-phase =
    { $phase ->
        [entries] inscriptions ouvertes
        [playing] en cours
        [finished] terminé
       *[cancelled] annulé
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
tournament-column-buchholz = Bh
tournament-tie-buchholz = Bh, les points des adversaires (Buchholz)
tournament-table = Table { $table } : { $match }
tournament-byes =
    { $stage ->
        [swiss] Exempt, avec 1 point : { $players }
       *[other] Au tour suivant sans jouer : { $players }
    }
tournament-resting = Au repos : { $players }

## La fiche

tournament-title = ### 🏆 { $name }
tournament-rated = parties classées
tournament-unrated = parties amicales
tournament-about-cup = Des poules, puis l’élimination directe pour les deux premiers de chacune.
tournament-about-knockout = Un match perdu, et c’est fini.
tournament-about-league = Tout le monde se rencontre une fois.
tournament-starts-at = **Début : { $time }**, { $relative }.
tournament-in-zone = Soit { $moment }.
tournament-in-default-zone = { tournament-in-zone } Hors des Comores et de Mayotte, réglez le fuseau du serveur avec </mraha-admin defaults>.
tournament-starts-by-hand = L’organisation donnera le départ.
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
tournament-on-wood = sur bois
tournament-about-swiss = Tout le monde joue chaque ronde, contre quelqu’un au score proche.
tournament-about-discord = Je vous appellerai à chacun de vos matchs.
tournament-about-wood = On joue dans la salle, et j’affiche les tables ici.
tournament-weekly = Chaque semaine. Chaque soirée compte pour la saison.
tournament-held-up =
    { $count ->
        [one] On attend que { $players } termine une autre partie.
       *[other] On attend que { $players } terminent d’autres parties.
    }
tournament-no-pairing = Il s’arrête plus tôt, après la ronde { $round } : il ne restait aucun appariement sans rejouer un match ou exempter quelqu’un deux fois.
button-tournament-organise = Organiser
button-tournament-options = Options

## Réponses

tournament-joined =
    { $boards ->
        [wood] C’est noté pour « { $name } » ! J’afficherai les tables dans son salon.
       *[discord] C’est noté pour « { $name } » ! Je vous appellerai à chacun de vos matchs.
    }
tournament-left = Vous avez quitté « { $name } ».
tournament-begun =
    { $boards ->
        [wood] Le tournoi est lancé. J’affiche les tables de la première ronde.
       *[discord] Le tournoi est lancé. J’appelle chacun à son match.
    }
tournament-next-live = **Votre match :** { $stage }, contre { $opponent } · { $link }
tournament-next = **Votre prochain match :** { $stage }, contre { $opponent }
tournament-next-unknown = **Votre prochain match :** { $stage }, adversaire à déterminer
tournament-next-if-through = Vous avez joué tous vos matchs de poule. La suite dépend des qualifications.
tournament-next-none = Vous n’avez plus de match à jouer.
tournament-exported = Ouvrez le fichier `.xlsx` dans un tableur : il contient le classement et tous les matchs. Les `.csv` sont pour les programmes.{ $games ->
        [0] { "" }
        [one] { " " }</mraha import> sait relire l’unique partie.
       *[other] { " " }</mraha import> sait relire les { $games } parties.
    }
tournament-joined-late = C’est noté pour « { $name } » ! Vous jouez à partir de la ronde { $round }, en partant de zéro point.
tournament-next-round = Votre prochain match est à la ronde { $round }, une fois celle-ci terminée.
tournament-next-resting = Vous êtes au repos pour la ronde { $round }.
tournament-which = Plusieurs tournois sont ouverts ici. Duquel s’agit-il ?
tournament-share = Appuyez longuement sur l’image pour l’enregistrer ou l’envoyer.
button-tournament-matches = Matchs
button-tournament-export = Exporter

## Intervenir

tournament-leave-confirm =
    { $boards ->
        [wood] **Quitter « { $name } » pour de bon ?**
       *[discord] **Quitter « { $name } » pour de bon ?** Si vous y avez une partie en cours, vous l’abandonneriez.
    }
tournament-remove-confirm = **Retirer { $player } de « { $name } » ?**
tournament-would-strike = Avec moins de la moitié de ses matchs de poule joués, aucun ne compterait.
tournament-would-strike-you = Comme vous avez joué moins de la moitié de vos matchs, aucun ne compterait.
tournament-would-forfeit = Les matchs restants seraient perdus par forfait.
tournament-result-stops-game = Une partie en cours serait arrêtée.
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
button-tournament-cancel = Annuler le tournoi
button-tournament-back = Non, revenir
tournament-ruling-confirm = **Enregistrer ce résultat ?** { $result }
tournament-clearing-confirm = **Effacer ce résultat ?** { $result }
tournament-result-repairs = Un match suivant, déjà annoncé, changerait d’adversaires.
tournament-cancel-weekly = Vous pouvez annuler cette seule soirée, et la fiche de la suivante paraîtra, ou arrêter la série.
tournament-stop-confirm = **Faire de la ronde { $round } la dernière de « { $name } » ?** Ses matchs iraient à leur terme.
tournament-undo-draw-confirm = **« { $name } » a commencé. Rouvrir ses inscriptions ?** Les tables seraient retirées, puis tirées de nouveau quand vous le lancerez.
button-tournament-undo-draw = Rouvrir les inscriptions
tournament-which-player = Choisissez qui retirer, réintégrer, ou mettre au repos pour une ronde suisse.
tournament-pick-player = Choisir une personne
tournament-is-back = { $player } est de retour dans le tournoi.
tournament-will-rest = { $player } ne jouera pas la ronde { $round }, et n’y marquera rien.
tournament-will-play = { $player } jouera la ronde { $round }.
button-tournament-ruling = Enregistrer
button-tournament-clearing = Effacer le résultat
button-tournament-reinstate = Réintégrer
button-tournament-rest = Ne pas jouer la ronde { $round }
button-tournament-play-round = Jouer finalement la ronde { $round }
button-tournament-stop = Finir après cette ronde
button-tournament-cancel-evening = Annuler cette soirée
button-tournament-cancel-series = Arrêter la série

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
        [absent] Après deux absences, { $player } ne participe plus à « { $name } ». L’organisation peut revenir là-dessus.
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
tournament-reopened = « { $name } » a repris après une correction.
tournament-draw-undone = Ces tables de « { $name } » ont été retirées.
tournament-medal =
    { $rank ->
        [1] 🥇
        [2] 🥈
       *[3] 🥉
    } { $holder }
tournament-titles = **Palmarès :** { $titles }
tournament-reinstated = { tournament-official } a réintégré { $player } dans « { $name } ».
tournament-clearing = { tournament-official } a effacé un résultat de « { $name } ». { $result }
tournament-result-none = { $stage } : { $one } – { $other }, à jouer.
tournament-stopped = { tournament-official } a fait de la ronde { $round } la dernière de « { $name } ».
tournament-effect-title =
    { $tense ->
        [would] 🥇 **Le titre reviendrait à { $player }.**
       *[did] 🥇 **Le titre revient désormais à { $player }.**
    }
tournament-effect-no-title =
    { $tense ->
        [would] **Le tournoi n’aurait plus de vainqueur.**
       *[did] **Le tournoi n’a plus de vainqueur.**
    }
tournament-effect-reopening =
    { $tense ->
        [would] **Le tournoi reprendrait, et ses médailles seraient remises en jeu.**
       *[did] **Le tournoi reprend, et ses médailles sont remises en jeu.**
    }
tournament-reminder = ⏰ **« { $name } » commence bientôt :** { $time }.
tournament-waiting =
    { $why ->
        [missed] { $organiser }, j’étais hors ligne à l’heure prévue pour « { $name } ». À vous de le lancer, ou de fixer un autre début.
        [draw-undone] Les inscriptions de « { $name } » sont rouvertes. { $organiser }, lancez-le quand tout le monde est là.
       *[too-few] { $organiser }, c’est l’heure de « { $name } », mais il y a moins de deux inscriptions. Ajoutez du monde, puis lancez-le.
    }
tournament-series-ended = La série hebdomadaire « { $name } » s’arrête, car plus personne n’y jouait. </mraha tournament create> en ouvre une autre.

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
tournament-follow = Le classement est dans </mraha tournament standings>.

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
refusal-tournament-no-match = Ce match n’existe pas dans ce tournoi, pour l’instant.
refusal-tournament-built-on = Cela ne peut plus changer : un match suivant, déjà commencé, aurait d’autres adversaires.
refusal-tournament-needs-winner = En élimination directe, il faut un vainqueur. Comptez la partie de départage dans le score.
refusal-tournament-score-impossible = Un match en { $games ->
        [one] une partie
       *[other] { $games } parties
    } s’arrête dès qu’il est décidé. Scores possibles : { $scores }.
refusal-tournament-no-takeback = On ne reprend pas son coup en tournoi.
refusal-tournament-no-rematch = En tournoi, c’est moi qui lance chaque partie.
refusal-tournament-already-weekly = Ce salon a déjà une série hebdomadaire. Pour une seconde, prenez un autre salon.
refusal-tournament-rounds-swiss-only = Seul un tournoi suisse a un nombre de rondes à choisir. Les autres formats en prennent autant qu’il faut.
refusal-tournament-guests-wood-only = Les invités n’ont pas Discord : ils ne peuvent jouer que dans un tournoi sur plateaux en bois.
refusal-tournament-in-match-thread = Ce fil est celui d’un match. Créez votre tournoi dans un salon.
refusal-tournament-no-bots = Choisissez des personnes, pas des bots.
refusal-tournament-withdrawn = Vous ne participez plus à ce tournoi. L’organisation peut vous réintégrer.
refusal-tournament-not-withdrawn = Cette personne participe toujours au tournoi.
refusal-tournament-needed = Il resterait moins de deux personnes pour cette ronde.
refusal-tournament-no-table = La ronde en cours n’a pas de table { $table }.
refusal-tournament-which-table = Quel match ? Donnez sa `table`, ou `player` et `opponent`.
refusal-tournament-no-own-match = Vous n’avez pas de match dans cette ronde.
refusal-tournament-not-your-match = Seules les deux personnes du match, ou l’organisation, peuvent donner ce résultat.
refusal-tournament-result-stands = Ce match a son résultat. Seule l’organisation peut encore le changer.
refusal-tournament-result-changed = Quelqu’un vient de changer ce résultat, donc je n’ai rien fait. Vérifiez-le d’abord.
refusal-tournament-nothing-to-clear = Ce match n’a pas de résultat à effacer.
refusal-tournament-next-wood-only = Sur Discord, c’est moi qui lance chaque ronde et chaque match.
refusal-tournament-round-called = Le tournoi est passé à une autre ronde depuis ce message.
refusal-tournament-draw-stands = Un match a déjà son résultat : les inscriptions ne peuvent plus être rouvertes.
refusal-tournament-results-missing =
    { $count ->
        [one] Il manque à la ronde { $round } le résultat de la table { $tables }.
       *[other] Il manque à la ronde { $round } les résultats des tables { $tables }.
    }
refusal-tournament-no-podium = Ce tournoi n’a pas de podium pour l’instant.
