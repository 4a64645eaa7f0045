refusal-still-thinking = Je réfléchis encore à vos demandes précédentes. Redemandez dès que j’aurai répondu à l’une d’elles.
refusal-level-and-rung = Choisissez un échelon (`rung`) ou un niveau (`level`), pas les deux.

## L’échelle. Un animal sert de nom propre, sans article.

animal-crab = Crabe
animal-gecko = Gecko
animal-tenrec = Tenrec
animal-sunbird = Souimanga
animal-chameleon = Caméléon
animal-turtle = Tortue
animal-octopus = Poulpe
animal-maki = Maki
animal-bat = Roussette
animal-dolphin = Dauphin
animal-whale = Baleine
animal-coelacanth = Cœlacanthe
seat-rung = { $name } (échelon { $rung })
button-play-rung = Jouer contre { $name }
button-next-rung = Adversaire suivant : { $name }
ladder-standing = Votre prochain adversaire est **{ $name }**.
ladder-climbed = Vous avez atteint le sommet de l’échelle !
ladder-stars = ★ une victoire · ★★ sans conseil ni coup repris · ★★★ sans aide, de chaque côté
ladder-other-opponent = Choisir un autre adversaire
ladder-next-star =
    { $stars ->
        [0] Gagnez une partie pour la première étoile.
        [1] Pour la deuxième étoile, gagnez sans conseil ni coup repris.
        [2] Pour la troisième étoile, gagnez sans aide en jouant en { $side ->
            [south] premier.
           *[north] second.
        }
       *[3] Victoire sans aide, des deux côtés.
    }
