# Words used everywhere.

language-name = English
side-south = South
side-north = North
rules-comoros = Comoros
rules-zanzibar = Zanzibar
rules-kujifunza = Kujifunza
rules-mayotte = Mayotte
rules-choice-mayotte = Mayotte: mraha wa tso
