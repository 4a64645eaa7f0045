# Ce qu’un coup a fait, et ce que fera chaque bouton.

## La phrase de tête. Le point final est ajouté. $queens dit quelles reines sont tombées.

lead-seeds =
    { $seeds } { $seeds ->
        [one] graine
       *[other] graines
    }
lead-takes =
    { $player } joue { $pit }{ $queens ->
        [theirs] , prend **{ lead-seeds }** et **fait tomber la reine**
        [own] { " " }et prend **{ lead-seeds }**, mais **sème sa propre reine**
        [both] , prend **{ lead-seeds }**, et **les deux reines tombent**
       *[none] { " " }et prend **{ lead-seeds }**
    }
lead-sows =
    { $queens ->
        [own] { $player } joue { $pit } et **sème sa propre reine**
       *[none] { $player } sème depuis { $pit }
    }

## Le chemin de la main. On doit pouvoir le suivre en comptant les graines.

way-separator = { "\u00A0" };{ " " }
way-sowing =
    { $seeds ->
        [one] en { $first }
       *[other] de { $first } à { $last }
    }
way-sowing-round = de { $first } à { $last }, en faisant le tour
way-places = une graine ajoutée en { $pit }
way-places-and-sows = une graine ajoutée en { $pit }, d’où { $seeds } sont semées { $where }
way-lifts = { $seeds } graines ramassées en { $pit }, semées { $where }
way-takes = { $pit } prend { $seeds } en { $from }
way-takes-and-sows =
    { $pit } prend { $seeds } en { $from }, { $seeds ->
        [one] semée
       *[other] semées
    } { $where }
way-takes-and-keeps =
    { way-takes } et { $seeds ->
        [one] la
       *[other] les
    } garde
way-then = Puis { $way }.
way-sows-on = ressème { $pits }
way-sows-on-and-on = { way-sows-on }, puis { $more } autres cases
way-reaches-queen = arrive dans sa reine, { $pit }
way-stays = reste dans sa reine, { $pit }
way-ends = fin en { $pit }
way-blocks = La case { $pit } est bloquée pour un coup.
way-begins-fikiri = Les réserves sont vides : le fikiri commence.

## Les boutons : trois doivent tenir sur une ligne de téléphone. $way vaut L ou R.

label-sow =
    { $pit } { $way ->
        [L] ←
       *[R] →
    }
label-take =
    { $way ->
        [L] ⇤ { $pit }
       *[R] { $pit } ⇥
    }
label-enter =
    { $way ->
        [L] ⇤ À gauche
       *[R] À droite ⇥
    }
label-stay = Rester
label-sow-on = Semer

## Les mêmes en toutes lettres, pour les menus, les suggestions et les lecteurs d’écran.

move-sow =
    { $pit } · semer { $way ->
        [L] à gauche
       *[R] à droite
    }
move-sow-and-take = { move-sow } · prendre
move-place-and-take =
    { $pit } · prendre · entrer à { $way ->
        [L] gauche
       *[R] droite
    }
move-enter =
    Entrer à { $way ->
        [L] gauche
       *[R] droite
    } ({ $pit })
move-stay = Rester dans la reine
move-sow-on = La ramasser et semer
move-menu = Choisissez votre coup

## La consigne des premiers coups, qui explique aussi les boutons.

how-to-place = Ajoutez une graine à une case jouable, puis semez tout son contenu vers la gauche (←) ou la droite (→).
how-to-place-and-take = Prise obligatoire : ajoutez une graine à une case jouable, et prenez celles d’en face. Elles entrent par la gauche (⇤) ou la droite (⇥).
how-to-sow = Fikiri : semez une case jouable vers la gauche (←) ou la droite (→).
how-to-sow-and-take = Fikiri, prise obligatoire : semez une case jouable vers la gauche (←) ou la droite (→). Sa dernière graine prend celles d’en face.

## Les questions en cours de coup.

ask-end =
    Par quel bout { $seeds ->
        [one] entre la graine prise
       *[other] entrent les { $seeds } graines prises
    } ?
ask-queen = La dernière graine tombe dans la reine, { $pit }. Y rester, ou la ramasser et semer ?
