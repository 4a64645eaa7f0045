# L’aide, les classements, et les réglages et données de chaque personne.

help =
    ## Mraha
    Le jeu de graines des Comores. Semez autour de vos deux rangées, prenez les graines adverses, et gagnez en vidant la rangée avant d’en face.
    { "**" }Vous débutez ?** </mraha learn> l’enseigne en cinq minutes, et </mraha rules> donne toutes les règles.
    ### Jouer
    </mraha challenge> pour défier quelqu’un, </mraha play> contre l’ordinateur. Touchez ensuite les boutons sous le plateau, ou tapez </mraha move>, par exemple `6 droite`.
    </mraha preview> essaie un coup, </mraha replay> remontre le dernier graine par graine, et </mraha board> ramène le plateau.
    </mraha draw> propose la nulle, </mraha takeback> demande à reprendre un coup, </mraha resign> abandonne.
    ### Progresser
    </mraha hint> donne un conseil contre l’ordinateur, </mraha review> analyse une partie, </mraha puzzle> pose le problème du jour.
    ### Votre club
    </mraha leaderboard> · </mraha profile> · </mraha export> · </mraha import>
    </mraha me games> · </mraha me language> · </mraha me data> · </mraha me forget>

leaderboard-title = ### Classement · { $rules }
leaderboard-rank =
    { $rank }. { $player } **{ $rating }** · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-empty = Aucune partie classée avec ces règles pour l’instant. Lancez-en une avec </mraha challenge>.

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
game-by-no-legal-turn = plus de coup
game-by-resignation = abandon
game-by-timeout = au temps
game-by-repetition = répétition
game-by-turn-limit = 500 coups
game-by-agreement = accord
game-by-no-show = jamais commencée
game-by-abandoned = laissée 30 jours
game-by-channel-gone = salon disparu
game-by-moderator = par un responsable

games-title =
    { $count ->
        [0] Vous n’avez aucune partie en cours. Lancez-en une avec </mraha challenge> ou </mraha play>.
        [one] **Votre partie en cours**
       *[other] **Vos { $count } parties en cours**
    }
games-unannounced = **Terminées là où je n’ai pas pu vous prévenir**
button-resign-game = Abandonner { $number }

language-set = Je vous parlerai en français.
language-unset = Je suivrai la langue de ce serveur, ou à défaut celle de votre Discord.

data-done = Voici tout ce qui est conservé sur vous.
forget-confirm = **Effacer tout ce qui est conservé sur vous, sur tous les serveurs ?** Vos classements, leçons, série de problèmes, imports et parties contre l’ordinateur disparaîtront pour de bon. Vos adversaires garderont leurs parties, sans votre nom. Les messages déjà publiés dans Discord resteront. </mraha me data> vous en donne d’abord une copie.
forget-live =
    { $count ->
        [one] Vous abandonneriez votre partie en cours.
       *[other] Vous abandonneriez vos { $count } parties en cours.
    }
forget-done = Tout ce qui était conservé sur vous a été effacé.
forget-cancelled = Rien n’a été effacé.
button-forget = Tout effacer

admin-defaults =
    ### Réglages de ce serveur
    Règles : { $rules }
    Cadence : { $pace }
    Langue : { $language }
admin-called-off = La partie a été annulée : { $link }
