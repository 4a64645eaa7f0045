# Organiser : les écrans privés, les résultats sur bois, les saisons et les invités.

## L’entrée

club-title = ### 🏆 Tournois
club-none-open = Aucun tournoi n’est ouvert en ce moment. Tout le monde peut en organiser un, sur Discord ou sur les plateaux en bois d’un club.
club-pick = Ouvrir un tournoi
button-club-organise = Organiser un tournoi
tournament-which-kind = **Quel genre de tournoi ?** Sa fiche paraîtra dans ce salon. Pour une soirée de club, prenez un tournoi suisse sur plateaux en bois.
tournament-pick-kind = Choisir un genre
tournament-created = La fiche est en place. Inscrivez du monde ou laissez chacun s’inscrire, puis lancez le tournoi.

## Le panneau

tournament-pick-action = Plus…
button-tournament-start = Lancer
button-tournament-add = Inscrire du monde
button-tournament-settings = Réglages
button-tournament-results = Résultats
button-tournament-players = Retirer, mettre au repos ou réintégrer
button-tournament-list = Tous les tournois
button-tournament-panel = Retour

## Réglages

tournament-pick-term = Que voulez-vous changer ?
tournament-term-name = Nom
tournament-term-start = Début
tournament-term-repeat = Répétition
tournament-term-format = Format
tournament-term-rounds = Rondes
tournament-term-boards = Sur Discord ou sur bois
tournament-term-games = Parties par match
tournament-term-rules = Règles
tournament-term-pace = Cadence
tournament-term-rated = Classé ou amical
tournament-start-example = vendredi 20h. Laissez vide pour le lancer vous-même.
tournament-edited = C’est enregistré.
tournament-edited-series = C’est enregistré, pour cette soirée et les suivantes.

## Inscrire du monde

tournament-pick-members = Inscrire des membres du serveur
tournament-pick-guests = Inscrire des invités déjà venus
button-tournament-new-guests = Inscrire des invités
tournament-guest-names = Un nom par ligne, ou séparés par des virgules
tournament-added = **Ajout ({ $count }) :** { $players }
tournament-added-late = Les retardataires jouent à partir de la ronde { $round }, en partant de zéro point.
tournament-not-added = **Déjà sur la liste :** { $players }. Pour une autre personne du même nom, ajoutez une initiale.

## Rondes et résultats

button-tournament-own-result = Mon résultat
button-tournament-next = Ronde suivante
button-tournament-end = Terminer le tournoi
tournament-round-posted = J’affiche les tables de la ronde { $round }.
tournament-pick-table = Saisir le résultat d’une table
tournament-which-match = Choisissez le match dont vous voulez saisir ou corriger le résultat.
tournament-pick-match = Choisir un match
tournament-match-line = **{ $stage } :** { $match }
tournament-who-won = Qui a gagné ?
tournament-pick-score = Un autre résultat
button-tournament-won = { $player } a gagné
button-tournament-won-by = { $player }, { $score }
button-tournament-draw = Match nul
button-tournament-neither = Personne n’est venu
button-tournament-undo = Annuler ce résultat
button-tournament-replay = Le faire jouer quand même

## Le classeur

workbook-rank = Rang
workbook-player = Nom
workbook-points = Points
workbook-won = Gagnés
workbook-drawn = Nuls
workbook-lost = Perdus
workbook-difference = Parties +/−
workbook-buchholz = Buchholz
workbook-sonneborn = Sonneborn-Berger
workbook-note = Remarque
workbook-round = Ronde
workbook-stage = Phase
workbook-table = Table
workbook-south = Sud
workbook-north = Nord
workbook-south-score = Score de Sud
workbook-north-score = Score de Nord

## Saisons

button-season = Saison
button-season-archive = Toutes les saisons
button-season-close = Clore la saison
season-title = ### 🏆 La saison de « { $name } »
season-rule =
    { $count ->
        [one] { $count } soirée.
       *[other] { $count } soirées.
    } On additionne les points des { $best } meilleures de chacun. À égalité, le nombre de soirées gagnées départage.
season-champions =
    { $count ->
        [0] **La saison est close, sans vainqueur.**
        [one] 🥇 **{ $players } remporte la saison !**
       *[other] 🥇 **{ $players } se partagent la saison !**
    }
season-column-played = Jouées
season-column-won = Gagnées
season-which = Quelle saison ?
season-close-confirm = **Clore la saison de « { $name } » ?** J’annoncerais qui la remporte, et ses résultats ne pourraient plus être corrigés. La prochaine soirée ouvrirait une nouvelle saison.
refusal-season-none = Il n’y a pas encore de saison. Elle commence après la première soirée d’un tournoi hebdomadaire : voyez `repeat` dans </mraha tournament create>.
refusal-season-closed = Cette saison est close, et ne peut plus changer.
refusal-season-evening-in-play = Cette soirée a repris. Terminez-la avant de clore la saison.

## Invités

button-guests = Invités
button-guest-unlink = Défaire le lien
button-guest-erase = Effacer cette personne
guests-title =
    { $count ->
        [0] Vous n’avez pas d’invités ici. Un invité est une personne sans Discord, que vous inscrivez par son nom à un tournoi sur bois.
       *[other] Choisissez un invité, pour le relier à un membre ou l’effacer.
    }
guests-pick = Choisir un invité
guest-is = Désormais { $member }
guest-about =
    { $count ->
        [one] **{ $name }** : { $count } tournoi sur invitation.
       *[other] **{ $name }** : { $count } tournois sur invitation.
    } Si cette personne a rejoint le serveur, choisissez-la : ses résultats la suivront.
guest-pick-member = Relier à un membre
guest-linked = **{ $name }** est le membre { $member }, qui a désormais ses résultats. Inscrire ce nom inscrit ce membre.
guest-erase-confirm = **Effacer { $name } pour de bon ?** Cette personne quitterait tout tournoi ouvert, et ses résultats resteraient sous « Anonyme ». Les tables déjà affichées des tournois passés garderaient son nom.
refusal-guest-unknown = Je ne connais plus cet invité.
refusal-guest-not-yours = C’est réservé à qui a inscrit cet invité la première fois, et aux responsables du serveur.
refusal-guest-met-member = Ce membre et cet invité figurent dans un même tournoi : ils ne peuvent pas être la même personne.
refusal-guest-is-member = Cette liste mentionne un membre, donc je n’ai inscrit personne. Inscrivez les membres avec `user`, ou par le menu de </mraha tournament add>.
refusal-guest-name-unreadable = Je n’ai inscrit personne : { $text } n’a pas l’air d’un nom. Donnez les noms seuls, de { $most } lettres au plus, séparés par des virgules.
refusal-guest-list-ambiguous = Je n’ai inscrit personne : { $text }, est-ce une personne ou plusieurs ? Mettez un nom par ligne, sans virgule ni point-virgule.
