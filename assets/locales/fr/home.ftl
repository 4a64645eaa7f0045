# La carte d’accueil, et ce qui s’ouvre depuis elle.

home = Le mraha, jeu de graines des Comores.
home-caption = Videz la rangée d’en face
welcome =
    { "**" }Karibu !** On peut désormais jouer ici au mraha, le jeu de graines des Comores. </mraha help> rouvre cette carte.
welcome-managers = Responsables : règles, cadence, langue, fuseau et problème du jour se règlent dans le menu.
button-home = ‹ Accueil
button-home-learn = Leçons
button-home-computer = Ordinateur
button-home-puzzle = Problème
home-challenge = Défier quelqu’un…
home-menu = Mes parties, le club, réglages…
home-open-challenge = Lancer un défi ouvert
home-open-challenge-about = N’importe qui dans ce salon peut le relever
home-find = Trouver un adversaire
home-find-about = Sur n’importe quel serveur, ou un proche par un code
home-games = Mes parties
home-games-about = Reprendre une partie en cours
home-profile = Mon profil
home-profile-about = Classement, progrès et parties terminées
home-club = Le club
home-club-about = Tournois et saison, sur Discord ou sur bois
home-leaderboard = Classement
home-leaderboard-about = De ce serveur, ou entre serveurs
home-analyse = Plateau d’analyse
home-analyse-about = Jouer les deux camps, avec l’ordinateur
home-import = Importer une partie
home-import-about = Coller sa feuille, pour la parcourir
home-settings = Réglages
home-settings-about = Langue, affichage du plateau, vos données
home-server-settings = Réglages du serveur
home-server-settings-about = Pour les responsables
home-rules = Les règles
home-rules-about = En quelques pages, avec des diagrammes
home-guide-joueurs = Guide du joueur
home-guide-joueurs-about = Le bot en une page
home-guide-organisateurs = Guide de l’organisation
home-guide-organisateurs-about = Une soirée de club en une page
home-commands = Toutes les commandes
home-commands-about = Pour qui préfère taper

## Défier en deux touches

invite-someone = ### Défier { $opponent }
invite-anyone = ### Un défi ouvert
invite-pace = À quelle cadence ?
invite-rules = Règles : { $rules }
invite-other-pace = Une autre cadence…
refusal-challenge-me = Pour jouer contre moi, touchez « Ordinateur ».

## La prochaine étape

next-first-lesson = Vous débutez ? Commencez par les leçons.
next-lesson = Passez à la leçon suivante.
next-rung = Prochain adversaire : { $opponent }.
next-puzzle = Le problème du jour vous attend.
next-stars = Gagnez les étoiles qui vous manquent.

command-list =
    { "**" }Jouer :** </mraha challenge> · </mraha find> · </mraha play> · </mraha accept> · </mraha decline>
    { "**" }En partie :** </mraha move> (comme `6 droite`) · </mraha preview> · </mraha replay> · </mraha board> · </mraha draw> · </mraha takeback> · </mraha resign>
    { "**" }Progresser :** </mraha learn> · </mraha rules> · </mraha puzzle> · </mraha hint> · </mraha review> · </mraha analyse>
    { "**" }Feuilles de partie :** </mraha export> · </mraha import>
    { "**" }Le club :** </mraha tournament create> · </mraha leaderboard> · </mraha profile>
    { "**" }Vous :** </mraha me games> · </mraha me language> · </mraha me display> · </mraha me data> · </mraha me forget>
