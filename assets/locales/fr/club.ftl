# L’aide, les classements, et les réglages et données de chaque personne.

help =
    ## Mraha
    Le jeu de graines des Comores. Semez le long de vos deux rangées, prenez les graines d’en face, et gagnez en vidant la rangée avant de votre adversaire.
    { "**" }Vous débutez ?** Apprenez en cinq minutes avec </mraha learn>. Toutes les règles sont dans </mraha rules>.
    ### Jouer
    </mraha challenge> pour défier quelqu’un, </mraha play> pour affronter l’ordinateur. Touchez ensuite les boutons sous le plateau, ou tapez </mraha move> suivi du coup, par exemple `6 droite`.
    </mraha preview> pour essayer un coup, </mraha replay> pour revoir le dernier, </mraha board> pour réafficher le plateau ou regarder une partie.
    </mraha draw> pour proposer la nulle, </mraha takeback> pour reprendre un coup, </mraha resign> pour abandonner.
    ### Progresser
    </mraha hint> pour un conseil face à l’ordinateur, </mraha review> pour analyser une partie, </mraha puzzle> pour le problème du jour, </mraha analyse> pour étudier une position.
    ### Votre club
    Une coupe ou un championnat : </mraha tournament create>
    Classement et résultats : </mraha leaderboard> · </mraha profile>
    Feuilles de partie : </mraha export> · </mraha import>
    Vos parties, votre langue, votre affichage : </mraha me games> · </mraha me language> · </mraha me display>
    Voir ou effacer vos données : </mraha me data> · </mraha me forget>

leaderboard-title = ### Classement · { $rules }
leaderboard-rank =
    { $rank }. { $player } **{ $rating }** · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-lobby-title = ### Classement entre serveurs · { $rules }
leaderboard-lobby-rank = { $rank }. { $player } **{ $rating }**
leaderboard-provisional = ? : moins de { $games } parties. Ces classements provisoires viennent après les autres.
leaderboard-others = Un autre classement…
leaderboard-of-lobby = Parties entre serveurs
leaderboard-of-server = Parties de ce serveur
leaderboard-empty = Aucune partie classée avec ces règles pour l’instant. Lancez-en une avec </mraha challenge>.

ending-repeated = Partie non classée : entre deux mêmes personnes, une seule partie écourtée compte par mois.

profile-title = ### { $player }
profile-score =
    { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }, { $losses } { $losses ->
        [one] défaite
       *[other] défaites
    }
profile-record = **Contre des personnes :** { $score }
profile-against-you = **Contre vous :** { $score }
profile-rating =
    { "**" }Classement, { $rules } :** { $rating } après { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
profile-best-level =
    { "**" }Meilleur niveau d’ordinateur battu :** { $level ->
        [0] aucun pour l’instant
       *[other] { $level }
    }
profile-chart-alt = La courbe du classement ({ $rules }), de { $first } à { $last }.
profile-live = **Parties en cours : { $count }**
profile-past = **Parties terminées**

game-line = [{ $rules }](<{ $link }>) contre { $opponent } · { $standing }
game-to-move = à { $player } de jouer
game-won = gagnée ({ $how })
game-lost = perdue ({ $how })
game-drawn = nulle ({ $how })
game-called-off = annulée ({ $how })
game-by-front-row-empty = kamu
game-by-no-legal-turn = aucun coup possible
game-by-resignation = abandon
game-by-timeout = temps dépassé
game-by-repetition = répétition
game-by-turn-limit = 500 coups
game-by-agreement = accord
game-by-no-show = jamais commencée
game-by-abandoned = 30 jours sans jouer
game-by-channel-gone = salon disparu
game-by-moderator = par un responsable
game-by-damaged = illisible
game-set-aside = mise de côté : je n’arrive pas à la lire

games-title =
    { $count ->
        [0] Vous n’avez aucune partie en cours. Lancez-en une avec </mraha challenge> ou </mraha play>.
        [one] **Votre partie en cours**
       *[other] **Vos { $count } parties en cours**
    }
games-unannounced = **Terminées sans que j’aie pu vous prévenir**
button-resign-game = Abandonner { $number }

language-set = Je vous parlerai en français.
language-unset = Je suivrai la langue de ce serveur, ou à défaut celle de votre Discord.

data-done = Voici tout ce qui est conservé sur vous.
forget-confirm = **Effacer tout ce qui est conservé sur vous, sur tous les serveurs ?** Vos classements, vos leçons, votre série de problèmes, vos imports et vos parties contre l’ordinateur disparaîtront pour de bon. Vos adversaires garderont leurs parties, sans votre nom. Les messages déjà publiés dans Discord resteront. Pour garder une copie de vos données, lancez d’abord </mraha me data>.
forget-live =
    { $count ->
        [one] Vous abandonneriez votre partie en cours.
       *[other] Vous abandonneriez vos { $count } parties en cours.
    }
forget-changed = Vos parties ont changé depuis ma question : rien n’a encore été effacé.
forget-done = Tout ce qui était conservé sur vous a été effacé.
button-forget = Tout effacer

admin-defaults =
    ### Réglages de ce serveur
    Règles : { $rules }
    Cadence : { $pace }
    Langue : { $language }
    Fils : { $threads }
    Fuseau horaire : { $timezone }
    Adversaires d’autres serveurs : { $lobby }
admin-change = Changer un réglage…
admin-other-zones = Pour une autre ville, tapez-la dans </mraha-admin defaults>.
setting-rules = Règles
setting-pace = Cadence
setting-language = Langue
setting-threads = Fils
setting-timezone = Fuseau horaire
setting-lobby = Adversaires d’autres serveurs
setting-puzzles = Problème du jour
option-default-timezone = Le fuseau des heures de tournoi ; celui des Comores et de Mayotte par défaut
option-default-lobby = Laisser les membres chercher un adversaire sur d’autres serveurs
lobby-true = Permis
lobby-false = Non permis
puzzles-here = Le publier dans ce salon
puzzles-nowhere = Ne pas le publier
button-home-back = ‹ Retour
