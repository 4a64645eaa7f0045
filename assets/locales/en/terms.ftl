# Words used everywhere.

language-name = English
side-south = South
side-north = North
rules-comoros = Comoros
rules-zanzibar = Zanzibar
rules-kujifunza = Kujifunza
rules-mayotte = Mayotte
rules-choice-comoros = Comoros
rules-choice-zanzibar = Zanzibar (bao)
rules-choice-kujifunza = Kujifunza, for learners
rules-choice-mayotte = Mayotte
