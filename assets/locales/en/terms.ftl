# Words used everywhere.

language-name = English
side-south = South
side-north = North
rules-comoros = Comoros
rules-zanzibar = Zanzibar
rules-kujifunza = Kujifunza
rules-mayotte = Mayotte
rules-choice-comoros = Comoros: mraha wantso
rules-choice-zanzibar = Zanzibar: bao
rules-choice-kujifunza = Kujifunza: the learner's game, with no reserve
rules-choice-mayotte = Mayotte: mraha wa tso
