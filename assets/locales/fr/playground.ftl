# La page web du terrain d’essai.

playground-title = Essayer Mraha
playground-channel =
    { $number ->
        [1] essai
       *[other] autre-serveur
    }
playground-channels = Salon ou fil
playground-unknown-channel = inconnu
playground-unknown-user = utilisateur-inconnu
playground-app = Appli
playground-player = Joueur { $number }
playground-playing-as = Vous jouez en tant que
playground-language = Langue
# Envoyée pour chaque joueur quand on change de langue.
playground-choose-language = /mraha me language { $language }

## Le premier message. Les commandes sont envoyées telles quelles.

playground-welcome =
    { $number ->
        [1]
            ## Bienvenue dans Mraha
            Voici le vrai bot, dans une imitation de Discord qui tourne sur votre ordinateur.
            Vous tenez tous les rôles : changez de joueur en haut de la page, ou ouvrez un onglet pour chacun.
       *[other]
            ## Un autre serveur
            Il a son classement et ses réglages. Pour jouer d’un serveur à l’autre, cherchez un adversaire ici, puis dans #essai avec un autre joueur.
    }
# Une commande et son but par ligne.
playground-starters =
    /mraha help | Commencez ici : apprendre, jouer, défier.
    /mraha challenge @{ $name } | Jouez les deux camps, ou à deux.
    /mraha tournament create games:1 pace:1d | Organisez une coupe, et inscrivez-y plusieurs joueurs.

## Les messages et leurs boutons

playground-used = { $name } a utilisé
playground-private = Ce message n’est visible que par vous.
playground-thinking = Réflexion en cours…
playground-choose = Faites un choix
playground-submit = Envoyer
playground-cancel = Annuler
playground-message = message
playground-open = Ouvrir
playground-called = { $name } a été mentionné.
playground-switch-to = Passer à { $name }

## La ligne où l’on tape les commandes

playground-command = Commande
playground-placeholder = Tapez / pour commencer
playground-suggestions = Suggestions
playground-send = Envoyer
playground-attach = Joindre un fichier
# D’autres mots pour les noms des commandes et des options. Ceux de toutes les langues sont compris.
playground-synonyms =
    challenge: défier, défi
    accept: accepter
    decline: refuser
    play: jouer
    move: coup
    board: plateau
    preview: aperçu, essayer
    replay: revoir
    draw: nulle
    takeback: reprendre
    resign: abandonner
    learn: apprendre, leçon, leçons
    rules: règles
    hint: conseil, indice
    review: analyser, bilan
    analyse: étudier, étude
    puzzle: problème
    import: importer
    export: exporter
    leaderboard: classement
    profile: profil
    help: aide
    me: moi
    language: langue
    display: affichage
    games: parties
    data: données
    forget: effacer, oublier
    defaults: réglages
    call-off: annuler
    tournament: tournoi
    create: créer
    join: rejoindre, inscrire, participer
    leave: quitter
    start: lancer, début
    standings: classement
    result: résultat
    remove: retirer
    cancel: annuler
    user: joueur, adversaire
    level: niveau
    rung: échelon
    pace: cadence
    rated: classée
    first: premier
    thread: fil
    threads: fils
    name: nom
    difficulty: difficulté
    goal: objectif
    true: oui
    false: non

## Pourquoi rien ne s’est passé

playground-unknown-command = Le bot ne lit que ses commandes. Tapez / pour les voir.
playground-missing-option = Cette commande demande « { $option } » : { $description }
playground-bad-value = « { $text } » ne convient pas pour « { $option } ». Valeur attendue : { $expected }
playground-extra-text = /{ $command } n’attend pas « { $text } ».
playground-too-large = Discord accepte les fichiers jusqu’à { $megabytes } Mo.
playground-not-offered = Ce n’est plus disponible.
playground-no-answer = Le bot n’a pas répondu à temps. Son terminal dit peut-être pourquoi.
playground-no-bot = Le bot n’est pas connecté. Son terminal dit peut-être pourquoi.
playground-offline = Le programme s’est arrêté. Relancez-le dans votre terminal, et cette page reprendra.
