# Feuilles de partie : lecture, import et export.

record-round = ronde { $round }

refusal-record-too-many-games = Ce fichier dépasse la limite de { $most } parties. Coupez-le en plusieurs fichiers.
refusal-record-cluttered = Ce fichier contient trop de balises, de commentaires ou de lignes sans coups. Ne gardez que les parties qui vous intéressent.
refusal-record-too-long = Cette partie est trop longue, ou ce n’en est pas une : une feuille contient au plus { $most } coups, variantes comprises.
refusal-record-too-deep = Les variantes de cette feuille dépassent la limite de { $most } niveaux de parenthèses.
refusal-record-brackets = Une parenthèse de cette feuille est mal placée ou reste seule. Une variante suit le coup qu’elle remplace : 1. A7L* a5R (1... a5L).
refusal-record-several-games = Cette feuille contient { $games } parties au lieu d’une.
refusal-record-notation = Cette feuille est écrite dans une notation que je ne lis pas, par exemple { $text }. Je lis une case et un sens : A7L, 7 gauche ou A7<.
refusal-record-empty = Cette feuille de partie ne contient aucun coup.
refusal-record-too-large = Cette feuille de partie dépasse la limite de 1 Mo.
refusal-record-rules = La balise Rules indique { $text }. Les règles sont { $known }.
refusal-record-result = La balise Result indique { $text }. Un résultat s’écrit 1-0, 0-1, 1/2-1/2 ou *.
refusal-record-wrong-result = La feuille donne le résultat { $written }, mais ses coups finissent par { $actual }.
refusal-record-after-end = Au numéro { $number }, le coup { $text } de { $side } vient après la fin de la partie (règles : { $rules }).
refusal-record-turn = Au numéro { $number }, le coup { $text } de { $side } n’est pas permis (règles : { $rules }). { $why } Les coups permis à cet endroit : { $legal }.
refusal-record-missing-turn = Au numéro { $number }, il semble manquer le coup de { $side }. À partir de là, j’ai peut-être attribué chaque coup au mauvais camp.
refusal-record-misnumbered = { $text } porte le numéro { $number }, mais vient plus tard. Un coup est peut-être écrit deux fois, ou le numéro est faux.
refusal-record-open-comment = Il semble manquer l’accolade qui ferme un commentaire, et les coups qu’il contient n’ont pas été joués : { $text }
refusal-record-prose = J’ai gardé en commentaire des mots qui ne sont pas des coups, comme { $text }.
refusal-record-ignored = J’ai laissé de côté { $text }, que je n’ai pas compris ou qui ne correspond pas à la partie.

## Import

import-record-title = Importer une partie
import-record-label = Collez la feuille de partie
import-paste-full = ⚠️ Votre texte remplit les { $most } caractères du formulaire : il a peut-être été coupé. Pour avoir toute la partie, joignez-la en fichier avec </mraha import>.
import-done-in-part =
    { "**" }Partie importée jusqu’à l’erreur :** { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }. Résultat : { $result }
import-annotated = Touchez « Étudier » pour voir ses variantes et ses commentaires.
import-comments-cut = Je n’ai gardé que les { $most } premiers caractères de ses commentaires.
import-several = Ce fichier contient **{ $games } parties**. Laquelle ouvrir ?
import-found =
    { $games ->
        [0] Aucune partie de ce fichier ne correspond à { $query }.
        [one] Une partie correspond à { $query }.
       *[other] { $games } parties correspondent à { $query }.
    }
import-page = Page { $page } sur { $pages }
import-choose = Choisir une partie
import-search-title = Chercher une partie
import-search-label = Un nom, deux noms, ou une date
button-search = Chercher…
button-open-up-to =
    Ouvrir { $turns ->
        [one] le seul coup valable
       *[other] les { $turns } coups valables
    }
refusal-upload-gone = Je ne garde que votre dernier fichier, et pendant un jour. Renvoyez celui-ci avec </mraha import>.
import-done =
    { "**" }Partie importée :** { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }, sans coup interdit. Résultat : { $result }
import-guessed = La feuille ne précise pas les règles. Celles qui conviennent : { $rules }.
refusal-download-failed = Je n’ai pas pu récupérer ce fichier auprès de Discord. Renvoyez-le, ou lancez </mraha import> sans fichier et collez la partie.
