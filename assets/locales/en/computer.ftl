refusal-still-thinking = I am still working on your earlier requests. Ask again once I have answered one of them.
refusal-level-and-rung = Choose a `rung` or a `level`, not both.

## The ladder. An animal is used as a name, with no article.

animal-crab = Crab
animal-gecko = Gecko
animal-tenrec = Tenrec
animal-sunbird = Sunbird
animal-chameleon = Chameleon
animal-turtle = Turtle
animal-octopus = Octopus
animal-maki = Lemur
animal-bat = Fruit bat
animal-dolphin = Dolphin
animal-whale = Whale
animal-coelacanth = Coelacanth
seat-rung = { $name } (rung { $rung })
button-play-rung = Play { $name }
button-next-rung = Next opponent: { $name }
ladder-standing = Your next opponent is **{ $name }**.
ladder-climbed = You have reached the top of the ladder!
ladder-stars = ★ a win · ★★ a win with no hint or takeback · ★★★ one such win on each side
ladder-other-opponent = Choose another opponent
ladder-next-star =
    { $stars ->
        [0] Win a game for the first star.
        [1] For the second star, win with no hint or takeback.
        [2] For the third star, win without help when you play { $side ->
            [south] first.
           *[north] second.
        }
       *[3] Beaten without help, on both sides.
    }
