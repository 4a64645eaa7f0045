# Les mots qui servent partout. On vouvoie ; on dit case, graine, rangée, reine, réserve, semer, prendre.

language-name = Français
side-south = Sud
side-north = Nord
rules-comoros = Comores
rules-zanzibar = Zanzibar
rules-kujifunza = Kujifunza
rules-mayotte = Mayotte
rules-choice-comoros = Comores
rules-choice-zanzibar = Zanzibar (bao)
rules-choice-kujifunza = Kujifunza, pour débuter
rules-choice-mayotte = Mayotte
