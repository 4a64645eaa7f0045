# Les mots qui servent partout. On vouvoie ; on dit case, graine, rangée, reine, réserve, semer, prendre.

language-name = Français
side-south = Sud
side-north = Nord
rules-comoros = Comores
rules-zanzibar = Zanzibar
rules-kujifunza = Kujifunza
rules-mayotte = Mayotte
rules-choice-comoros = Comores : le mraha wantso
rules-choice-zanzibar = Zanzibar : le bao
rules-choice-kujifunza = Kujifunza : le jeu d’apprentissage, sans réserve
rules-choice-mayotte = Mayotte : le mraha wa tso
