# Feuilles de partie : lecture, import et export.

record-round = ronde { $round }

refusal-record-too-many-games = Ce fichier dépasse la limite de { $most } parties. Coupez-le en plusieurs fichiers.
refusal-record-cluttered = Ce fichier contient trop de balises, de commentaires ou de lignes sans coups. Ne gardez que les parties qui vous intéressent.
refusal-record-too-long = Cette partie est trop longue, ou ce n’en est pas une : une feuille contient au plus { $most } coups, variantes comprises.
refusal-record-too-deep = Les variantes de cette feuille dépassent la limite de { $most } niveaux de parenthèses.
refusal-record-brackets = Une parenthèse de cette feuille est mal placée ou reste seule. Une variante suit le coup qu’elle remplace : 1. A7L* a5R (1... a5L).
refusal-record-several-games = Cette feuille contient { $games } parties au lieu d’une.
refusal-record-notation = Cette feuille est écrite dans une notation que je ne lis pas, par exemple { $text }. Je lis une case et un sens : A7L, 7 gauche ou A7<.
