# Une partie, du défi au résultat. </mraha move> devient un lien vers cette commande.

seat-computer = Mraha (niveau { $level })
seat-anonymous = une personne anonyme
seat-unnamed = quelqu’un
game-label = { $south } – { $north }
game-label-long = { $game } · coup { $turns }
no-longer-stored = C’est terminé, et ce n’est plus conservé.
request-cancelled = Demande annulée : elle n’a rien changé.

## Défis

challenge-direct = { $opponent }, { $challenger } vous défie au mraha !
challenge-rematch = { $opponent }, { $challenger } demande une revanche, en changeant de camp !
challenge-open = { $challenger } cherche une partie de mraha. Tout le monde ici peut accepter !
challenge-confirm = { $opponent }, { $challenger } accepte votre défi. Êtes-vous toujours là ?
challenge-to-confirm = Ce défi date un peu : je demande à la personne qui l’a lancé de confirmer.
challenge-caption = On joue ?
challenge-footer = Expire { $time }. Jamais joué ? </mraha learn> prend cinq minutes.
challenge-still-open = Ce défi est toujours ouvert : { $link }
challenge-replaced = Ce défi a été remplacé par un plus récent.
challenge-declined = { $opponent } a refusé le défi de { $challenger }.
challenge-withdrawn = { $challenger } a retiré son défi.
challenge-lapsed = Le défi de { $challenger } a expiré : personne ne l’a accepté dans les 24 heures.
terms-rules = Règles : { $rules }
terms-rated = partie classée
terms-unrated = partie amicale
terms-first-me = { $challenger } commence
terms-first-opponent = { $challenger } joue en second
terms-first-random = premier coup tiré au sort

## La fiche d’une partie, et son fil

card-players = **{ $south }** (Sud) contre **{ $north }** (Nord)
card-is-in = La partie se joue dans { $link }
card-was-in = La partie s’est jouée dans { $link }
game-begins-in = Votre partie commence dans { $link }.
game-begins-soon = Votre partie commencera dans un fil, dès que Discord me laissera l’ouvrir.
game-goes-on-in = C’est fait. La partie continue dans { $link }.
game-ended-in = La partie est terminée. Le résultat est dans { $link }.
threads-missing = Je n’ai pas pu ouvrir de fil ici. Un responsable du serveur peut vérifier que j’ai les permissions « Créer des fils publics » et « Envoyer des messages dans les fils ».

## Le message du plateau

board-players = Sud : { $south } · Nord : { $north } · Règles : { $rules }
board-taken-back =
    { $count ->
        [one] Le dernier coup a été repris.
       *[other] Les { $count } derniers coups ont été repris.
    }
board-your-turn = **À vous, { $player }.**
board-to-move = C’est à { $player }.
board-unreachable = Je n’arrive pas à joindre { $player }. Sans retour de sa part, la partie sera annulée { $time }.
board-goal = 🎯 Pour gagner, videz la rangée avant adverse.
board-more = Plus…
board-try-animation = Une première partie ! « Animer » fait bouger les graines sur vos prochains plateaux.
board-thinking = { $player } réfléchit…
board-deadline = ⏳ Fin du délai { $time }
board-earlier = Un plateau précédent.
board-running-out = ⏰ { $player }, votre temps touche à sa fin.
board-restored = ⚠️ Mes données ont dû être restaurées, et ce qui a été joué ici depuis la sauvegarde est perdu. Désolé ! La partie reprend sur ce plateau.
board-interrupted = 🔔 { $player }, il y a eu une coupure de mon côté. Elle ne vous a pas coûté de temps : voici votre nouveau délai.
board-damaged = ⚠️ Je n’arrive plus à lire la partie entre { $south } et { $north } : je l’ai mise de côté, pendule arrêtée. La personne qui m’héberge pourra peut-être la réparer. Vous pouvez aussi la clore, sans résultat.
board-other-games = Regarder une autre partie
board-other-game =
    { $rules } · { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }

## Résultats

ending-front-row-empty = 🏆 **{ $winner } gagne !** Kamu : { $loser } n’a plus rien dans sa rangée avant.
ending-no-legal-turn = 🏆 **{ $winner } gagne !** { $loser } ne peut plus jouer.
ending-resignation = 🏆 **{ $winner } gagne :** { $loser } abandonne.
ending-timeout = 🏆 **{ $winner } gagne :** { $loser } a dépassé son temps.
ending-repetition = 🤝 **Partie nulle :** la même position est revenue trois fois.
ending-turn-limit = 🤝 **Partie nulle :** elle a atteint 500 coups.
ending-agreement = 🤝 **Nulle d’un commun accord** entre { $winner } et { $loser }.
ending-no-show = **Partie annulée, non classée :** { $loser } n’a pas joué son premier coup à temps contre { $winner }.
ending-abandoned = **Partie close :** { $winner } et { $loser } n’y ont plus joué depuis 30 jours.
ending-channel-gone = **Partie annulée, non classée :** je n’ai plus accès au salon où jouaient { $winner } et { $loser }.
ending-unreachable = **Partie annulée, non classée :** je n’ai pas pu joindre { $loser }, qui jouait contre { $winner }.
ending-moderator = **Partie annulée, non classée :** un responsable du serveur a arrêté la partie entre { $winner } et { $loser }.
ending-damaged = **Partie close, non classée :** je n’arrivais plus à lire la partie entre { $winner } et { $loser }.
ending-too-early = Le classement ne change pas : la partie a pris fin avant que les deux camps aient joué.
ending-ratings = Classement : { $changes }
rating-provisional = Le « ? » signale un classement provisoire : moins de 10 parties classées.

## Propositions et abandon

offer-draw = { $other }, { $asker } propose la nulle.
offer-draw-accepted = { $other } a accepté la nulle.
offer-draw-declined = { $other } a refusé la nulle. La partie continue.
offer-draw-withdrawn = { $asker } ne propose plus la nulle.
offer-draw-lapsed = La proposition de nulle de { $asker } a expiré.
offer-takeback = { $other }, { $asker } demande à reprendre son coup. Cela annulerait { $moves }.
offer-takeback-accepted = { $other } a accepté d’annuler { $moves }.
offer-takeback-declined = { $other } a refusé la reprise. La partie continue.
offer-takeback-withdrawn = { $asker } ne demande plus à reprendre son coup.
offer-takeback-lapsed = La demande de reprise de { $asker } a expiré.
offer-sent = C’est transmis à votre adversaire, là où se joue votre partie.
offer-draw-made = { $asker } propose la nulle à { $other }.
offer-takeback-made = { $asker } demande à { $other } d’annuler { $moves }.
offer-footer = La proposition expire au prochain coup.
resign-confirm = Abandonner votre partie contre { $opponent } ? Cela compte comme une défaite.
resign-done = Vous avez abandonné.
close-confirm = Clore votre partie contre { $opponent } ? Elle n’aura pas de résultat.
close-done = La partie est close.

## Regarder les coups

preview-caption = Aperçu : { $move }
preview-then-end = Vous choisiriez ensuite le bout par où entrent les graines.
preview-then-queen = Vous choisiriez ensuite de rester ou non dans la reine.
preview-wins = Ce coup gagne la partie.
preview-menu = Essayer un autre coup
replay-turn-alt = Une animation de { $moves }, graine par graine.
replay-game =
    Toute la partie : { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }.
export-done =
    La feuille de la partie ({ $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }, écrits deux par deux). </mraha import> sait la relire.

## Boutons

button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer le défi
button-replay = ▶ Revoir
button-preview = Aperçu
button-hint = Conseil
button-board = Voir le plateau
button-own-board = Mon plateau
button-take-up = Jouer la partie { $number } ici
button-withdraw-offer = Retirer
button-begin = Commencer
button-animate = Animer
menu-draw = Proposer la nulle
menu-takeback = Reprendre mon coup
menu-display = Affichage et langue
button-rematch = Revanche
button-review = Analyser
button-export = Exporter
button-play-move = Jouer : { $move }
button-resign = Abandonner
button-close-game = Clore cette partie
button-play-on = Non, on continue
button-accept-draw = Accepter la nulle
button-accept-takeback =
    Oui, annuler { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
button-learn = Apprendre à jouer
button-play = Jouer contre l’ordinateur
button-previous = ‹ Précédent
button-next = Suivant ›
button-cancel = Annuler
