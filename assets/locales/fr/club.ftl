# Les classements, les profils, et les réglages et données de chaque personne.

leaderboard-title = ### Classement · { $rules }
leaderboard-rank =
    { $rank }. { $player } **{ $rating }** · { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
leaderboard-lobby-title = ### Classement entre serveurs · { $rules }
leaderboard-lobby-rank = { $rank }. { $player } **{ $rating }**
leaderboard-provisional = « ? » signale moins de { $games } parties. Ces classements provisoires viennent après les autres.
leaderboard-others = Un autre classement…
leaderboard-of-lobby = Parties entre serveurs
leaderboard-of-server = Parties de ce serveur
leaderboard-empty = Aucune partie classée avec ces règles pour l’instant.

ending-repeated = Partie non classée : entre deux mêmes personnes, une seule partie écourtée compte par mois.

profile-title = ### { $player }
profile-score =
    { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $drawn } { $drawn ->
        [one] nulle
       *[other] nulles
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }
profile-record = **Contre des personnes :** { $score }
profile-wood = **Matchs sur bois :** { $score }
profile-against-you = **Contre vous :** { $score }
profile-lobby-rating = **Entre serveurs, { $rules } :** { $rating }
profile-rating =
    { "**" }Classement, { $rules } :** { $rating } après { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
profile-live = **Parties en cours**
profile-elsewhere = **Dans des salons que je ne vois pas**
profile-no-games = Aucune partie à montrer ici.
profile-games-menu = Bilan ou feuille de partie…
button-profile-games = Parties
profile-past = **Parties terminées**

game-line = [{ $rules }](<{ $link }>) contre { $opponent } · { $standing }
game-to-move = à { $player } de jouer
game-waits = salon injoignable : annulée { $time } si elle n’est pas reprise ailleurs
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

settings-title = ### Vos réglages
settings-more = Vos données…
settings-more-for-managers = Vos données, le serveur…
settings-language = Langue : { $language }
settings-display = Plateau : { $display }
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
