# La page web du terrain d’essai.

playground-title = Essayer Mraha
playground-channel = essai
playground-app = Appli
playground-player = Joueur { $number }
playground-playing-as = Vous jouez en tant que
playground-language = Langue

## Le premier message. Les commandes sont envoyées telles quelles.

playground-welcome =
    ## Bienvenue dans Mraha
    Le mraha est le jeu de graines des Comores. Voici le vrai bot, dans une imitation de Discord qui tourne sur votre ordinateur.
    Vous tenez ici les deux rôles : changez de joueur en haut de la page. Choisissez par où commencer, ou tapez `/` ci-dessous.
playground-learn = /mraha learn
playground-learn-purpose = Vous débutez ? Commencez ici.
playground-play = /mraha play
playground-play-purpose = Jouez contre l’ordinateur.
playground-challenge = /mraha challenge @{ $other }
playground-challenge-purpose = Jouez les deux camps, ou à deux.
playground-help = /mraha help
playground-help-purpose = Voyez tout ce que fait le bot.

## Les messages et leurs boutons

playground-used = { $name } a utilisé
playground-private = Ce message n’est visible que par vous.
playground-thinking = Réflexion en cours…
playground-choose = Faites un choix
playground-submit = Envoyer
playground-cancel = Annuler
playground-called = { $name } a été mentionné.
playground-switch-to = Passer à { $name }

## La ligne où l’on tape les commandes

playground-command = Commande
playground-placeholder = Tapez / pour commencer
playground-suggestions = Suggestions
playground-send = Envoyer
playground-attach = Joindre un fichier

## Pourquoi rien ne s’est passé

playground-unknown-command = Le bot ne lit que ses commandes. Tapez / pour les voir.
playground-missing-option = Cette commande demande « { $option } » : { $description }
playground-bad-value = « { $text } » ne convient pas pour « { $option } ». Valeur attendue : { $expected }
playground-extra-text = /{ $command } n’attend pas « { $text } ».
playground-too-large = Discord accepte les fichiers jusqu’à { $megabytes } Mo.
playground-not-offered = Ce n’est plus disponible.
playground-no-answer = Le bot n’a pas répondu à temps. Son terminal dit peut-être pourquoi.
playground-no-bot = Le bot n’est pas connecté. Son terminal dit peut-être pourquoi.
playground-offline = La page n’obtient plus de réponse. Le programme tourne-t-il encore dans votre terminal ?
