# Words used everywhere.

language-name = English
side-south = South
side-north = North
rules-comoros = Comoros
rules-zanzibar = Zanzibar
rules-kujifunza = Kujifunza
