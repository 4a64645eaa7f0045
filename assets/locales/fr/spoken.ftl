# Le plateau en phrases, pour les lecteurs d’écran. Aucune case ne s’y distingue par une majuscule.

spoken-own-front = votre { $number }
spoken-own-back = votre arrière { $number }
spoken-other-front = { $side } { $number }
spoken-other-back = { $side } arrière { $number }
spoken-seat = Vous êtes du côté { $side }.
spoken-reserves = Réserves : { $own } pour vous, { $other } pour { $side }.
spoken-time =
    { $minutes ->
        [0] { "" }
        [one] 1 minute{ " " }
       *[other] { $minutes } minutes{ " " }
    }{ $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }{ $state ->
        [running] , en marche
       *[stopped] { "" }
    }
spoken-own-clock = Votre pendule : { spoken-time }.
spoken-other-clock = Pendule de { $side } : { spoken-time }.
spoken-queen = { $pit }, la reine
spoken-pair = { $pit } : { $holds }, { $facing }.
spoken-seeds =
    { $seeds ->
        [0] vide
        [one] { $count } graine
       *[other] { $count } graines
    }
spoken-facing =
    { $seeds ->
        [0] rien en face
       *[other] face à { $count } en { $pit }
    }
spoken-back-pit = { $count } en case { $number }
spoken-own-back-row = Votre rangée arrière : { $pits }.
spoken-other-back-row = Rangée arrière de { $side } : { $pits }.
spoken-trail-turn = Dernier coup : depuis { $pit }.
spoken-trail-sowing = Ce semis : depuis { $pit }.
spoken-trail-so-far = Coup en cours : depuis { $pit }.
spoken-left = vers la gauche
spoken-right = vers la droite

# De 0 à 64 graines, séparés par des virgules.
spoken-numbers =
    zéro, une, deux, trois, quatre, cinq, six, sept, huit, neuf,
    dix, onze, douze, treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf,
    vingt, vingt et une, vingt-deux, vingt-trois, vingt-quatre, vingt-cinq, vingt-six, vingt-sept, vingt-huit, vingt-neuf,
    trente, trente et une, trente-deux, trente-trois, trente-quatre, trente-cinq, trente-six, trente-sept, trente-huit, trente-neuf,
    quarante, quarante et une, quarante-deux, quarante-trois, quarante-quatre, quarante-cinq, quarante-six, quarante-sept, quarante-huit, quarante-neuf,
    cinquante, cinquante et une, cinquante-deux, cinquante-trois, cinquante-quatre, cinquante-cinq, cinquante-six, cinquante-sept, cinquante-huit, cinquante-neuf,
    soixante, soixante et une, soixante-deux, soixante-trois, soixante-quatre
