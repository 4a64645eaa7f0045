# Le plateau d’étude, ses ouvertures, et ce que l’on montre au salon.

command-mraha-analyse = Ouvrir un plateau d’étude, où vous jouez les deux camps avec l’avis de l’ordinateur
option-public = Laisser le salon regarder ; personne d’autre que vous ne joue
button-analyse = Étudier
button-copy-board = Ma copie
button-show = Montrer au salon
shown-by = Montré par { $player }
refusal-show-hidden = Ici, Discord ne montre mes messages qu’à vous : le salon ne peut pas voir celui-ci. Demandez la permission d’utiliser des applications externes.

## Le plateau

analysis-title = Plateau d’étude
analysis-title-public = Plateau de { $player }
analysis-player = { $side } : { $name }
analysis-welcome = Vous jouez les deux camps, avec les boutons ou </mraha move>. Revenez en arrière et jouez un autre coup pour ouvrir une variante.
analysis-welcome-public = Tout le salon voit ce plateau. Seule la personne qui l’a ouvert y joue, et chacun peut en prendre une copie privée.
analysis-main-line = Partie : { $turns }
analysis-side-line = Variante : { $turns }
analysis-next = Suite : { $turns }
analysis-or = Ou, en vert : { $turns }
analysis-upside-down = { $side } joue d’en haut : pour vous, les flèches sont inversées.
analysis-over =
    { $reason ->
        [repetition] 🏁 Partie nulle : cette position s’est présentée trois fois.
        [turn-limit] 🏁 Partie nulle : le nombre limite de coups est atteint.
        [no-legal-turn] 🏁 { $side } gagne : l’autre camp n’a plus de coup à jouer.
       *[front-row-empty] 🏁 { $side } gagne : la rangée avant adverse est vide.
    }
refusal-analysis-gone = Ce plateau d’étude n’est plus conservé. </mraha analyse> en ouvre un autre.
refusal-analysis-not-yours = Ce plateau est à la personne qui l’a ouvert. Touchez « Ma copie » pour essayer vos propres idées.
refusal-analysis-moved-on = Le plateau avait changé entre-temps : je n’ai rien fait.
refusal-analysis-full = Ce plateau a atteint la limite de { $most } coups. Effacez une variante pour faire de la place.
refusal-analysis-too-deep = Les variantes dépasseraient la limite de { $most } niveaux. Faites d’abord de celle-ci la ligne principale.

## Ses outils

tool-lines = 💡 Meilleurs coups
tool-openings = Ouvertures
tool-no-openings = Masquer
tool-replay = Revoir le dernier coup
tool-seat-south = Garder Sud en bas
tool-seat-north = Garder Nord en bas
tool-seat-mover = Mettre en bas le camp qui joue
tool-promote = En faire la ligne principale
tool-prune = Effacer le dernier coup et sa suite
tool-position = La position en texte, à copier
tool-export = Exporter, avec les variantes
tool-review = Chercher les erreurs de cette ligne
tool-play = Jouer contre l’ordinateur d’ici
tool-show = Montrer au salon
tool-boards = Mes plateaux d’étude
analysis-which-level = Vous jouerez { $side } à partir de cette position, dans ce salon. Contre quel niveau ?
analysis-boards = Vos plateaux d’étude, du plus récent au plus ancien. J’en garde { $most }.
analysis-no-turns = Aucun coup pour l’instant
analysis-size =
    { $rules } · { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }

## Avis

analysis-thinking = 💡 Je cherche les meilleurs coups…
analysis-lines = 💡 **Meilleurs coups**, avec les chances de gain de { $side } :
analysis-chances = { $percent } %
analysis-forced-win =
    { $side } gagne { $turns ->
        [one] en 1 coup
       *[other] en { $turns } coups au plus
    }
openings-title = 📖 **Ouvertures**, avec l’avis du livre, les chances de gain de { $side } et ses résultats sur ce serveur :
opening-book =
    { $grade ->
        [best] excellent
        [good] bon
        [doubtful] douteux
       *[bad] mauvais
    } ({ $worth })
opening-score =
    { $wins } { $wins ->
        [one] gagnée
       *[other] gagnées
    }, { $draws } { $draws ->
        [one] nulle
       *[other] nulles
    }, { $losses } { $losses ->
        [one] perdue
       *[other] perdues
    }
openings-others = Ni dans le livre, ni joué ici : { $moves }
openings-none = 📖 Cette position n’est ni dans le livre, ni parmi les ouvertures jouées sur ce serveur.
refusal-live-position = Cette position appartient à une partie que vous jouez encore contre quelqu’un : je ne peux pas vous aider avant qu’elle soit finie.
refusal-live-position-here = Cette position appartient à une partie en cours : je ne peux pas donner d’avis en public avant qu’elle soit finie.
analysis-forks =
    🔀 { $count ->
        [one] Une variante part au coup { $turns }
       *[other] Des variantes partent aux coups { $turns }
    }, où ⏭ s’arrête.
