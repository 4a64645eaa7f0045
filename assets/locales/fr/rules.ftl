# Les pages de règles. Leur ordre et leurs diagrammes sont dans assets/rule-pages.json.

page-heading = ### { $title }
page-footer = { $rules } · page { $number } sur { $count }
page-open =
    ◊ { $rules ->
        [comoros] notre interprétation
        [mayotte] notre choix
       *[other] notre ajout
    }
# Pour les pages communes, sur un point que seule la page de MweziNet laisse ouvert.
page-open-mark =
    { $rules ->
        [comoros] { "\u00A0" }◊
       *[other] { "" }
    }
page-example = Exemple
page-read-on = Lire les règles

page-which-title = Quelles sont mes règles ?
page-which =
    { "**" }Comores** · mraha wantso. Un coup commencé sans prise peut encore prendre, et on choisit le bout à chaque prise par les cases 3 à 6.
    { "**" }Mayotte** · mraha wa tso. Un coup commencé sans prise ne prend rien. On ne choisit le bout qu’en posant sa graine de réserve.
    { "**" }Zanzibar** · bao. On prend comme à Mayotte, la reine ne compte qu’à partir de six graines, et une case peut être bloquée (takasia).
    { "**" }Kujifunza** · pour apprendre. Deux graines par case, sans réserve ni reine.
    -# Vous hésitez ? Prenez celles des Comores, que le cours enseigne.

page-board-title = Le plateau
page-board =
    Chaque camp a deux rangées de huit cases, numérotées depuis sa gauche : A et B pour le Sud, a et b pour le Nord. Celles du milieu sont les **rangées avant**. La case carrée est la **reine**.
    Il y a 64 graines, et aucune ne quitte le jeu : 10 par camp sur le plateau, et une **réserve** de 22 chacun{ page-open-mark }. Le Sud commence{ page-open-mark }.
    { "**" }On gagne en vidant la rangée avant adverse.**

page-sowing-title = Semer
page-sowing =
    Semer, c’est poser une graine par case en faisant le tour de ses deux rangées{ page-open-mark }, dans un sens ou dans l’autre. On ne saute aucune case, pas même celle qu’on vient de vider{ page-open-mark }.
    Si la dernière graine tombe dans une case **vide**, le coup est fini. Si elle tombe dans une case **occupée**, on en ramasse toutes les graines et on continue de semer dans le même sens. Les pages suivantes donnent les exceptions, dont la prise.

page-placing-title = Commencer un coup
page-placing =
    Tant que vous avez une réserve, posez-en une graine dans une case occupée ◊ de votre rangée avant ◊.
    Si certaines de ces cases font face à une case occupée, vous **devez** choisir l’une d’elles, et vous prenez aussitôt ◊.
    -# Sur l’image, le Sud doit jouer A3, sa seule case qui peut prendre.

page-quiet-start-title = Commencer sans prise
page-quiet-start =
    Si vous ne pouvez pas prendre, choisissez librement, ramassez toutes les graines de la case et semez-les dans le sens voulu. Si vous choisissez la reine, il faut la semer elle aussi ◊.
    - Votre toute première graine ne va pas dans la reine, sauf si c’est la seule case occupée de la rangée ◊.
    - Si votre rangée avant n’a plus qu’une case occupée, la 1 ou la 8, vous ne pouvez pas la semer vers la rangée arrière ◊.

page-capturing-title = Prendre
page-capturing =
    Vous prenez chaque fois que la dernière graine d’un semis tombe dans une case occupée de votre rangée avant, **face à une case occupée**, même si le coup a commencé sans prise.
    Votre case garde ses graines. Ramassez toutes celles d’en face et semez-les dans votre rangée avant, à partir d’un bout.

page-ends-title = Par quel bout ?
page-ends =
    { page-forced-ends }
    - avec vos cases 3 à 6, par **le bout de votre choix**, à chaque fois.
    Le coup continue dans ce nouveau sens.
page-forced-ends =
    Les graines prises entrent par un bout de votre rangée avant. Si vous prenez :
    - avec votre case 1 ou 2, elles entrent à gauche ;
    - avec votre case 7 ou 8, à droite ;

page-queen-title = La reine
page-queen =
    Quand une dernière graine tombe dans votre reine, vous choisissez : **rester**, ce qui finit le coup, ou la ramasser et **semer**. Mais si la reine fait face à une case occupée, vous prenez ◊.
    La reine est **debout** tant que sa case n’a jamais été vidée, par un semis ou par une prise. Une fois **tombée**, c’est une case ordinaire ◊.

page-fikiri-title = Le fikiri, seconde phase
page-fikiri =
    Le fikiri commence quand votre réserve est vide. La source ne fait que le nommer : ce qui suit est donc notre interprétation ◊.
    Choisissez une case d’**au moins deux graines**, dans l’une de vos deux rangées, et semez-les dans le sens voulu. On sème et on prend comme avant.

page-fikiri-start-title = Au fikiri, d’où partir ?
page-fikiri-start =
    Vous ne choisissez pas toujours librement ◊.
    - Si vous pouvez prendre dès le premier semis, c’est obligatoire.
    - Sinon, partez de la rangée avant, sauf si aucune case n’y a deux graines ou plus.
    - Si votre rangée avant n’a plus qu’une case occupée, la 1 ou la 8, vous ne pouvez pas la semer vers la rangée arrière, même pour prendre.

page-end-title = La fin
page-end =
    La prise qui **vide la rangée avant adverse** gagne aussitôt. Ses graines vont dans la case qui prend{ page-open-mark }. On perd aussi quand on ne peut plus jouer{ page-open-mark }.
    Certains semis ne finissent jamais : un coup de plus de 1 000 semis est donc interdit ◊.
    La partie est nulle quand une position revient pour la troisième fois, ou après 500 coups (250 par camp) ◊.

page-bao-placing-title = Commencer un coup
page-bao-placing =
    Tant que vous avez une réserve, posez-en une graine dans une case occupée de votre rangée avant. Si certaines de ces cases font face à une case occupée, vous **devez** choisir l’une d’elles, et vous prenez aussitôt.
    -# Sur l’image, le Sud doit jouer A3, sa seule case qui peut prendre.

page-bao-quiet-start-title = Commencer sans prise
page-bao-quiet-start =
    Si vous ne pouvez pas prendre, ramassez les graines de la case et semez-les dans le sens voulu. Ce coup **ne prend rien du tout**, et :
    - une reine forte (six graines ou plus) ne se joue que si c’est la seule case occupée de la rangée ; on n’en sème alors que deux graines, et elle reste debout ;
    - si votre reine est tombée, une case d’une seule graine ne se joue que si aucune case de votre rangée avant n’en contient davantage ;
    - si votre rangée avant n’a plus qu’une case occupée, la 1 ou la 8, vous ne pouvez pas la semer vers la rangée arrière.

page-bao-capturing-title = Prendre
page-bao-capturing =
    Dans un coup qui a **commencé par une prise**, vous prenez à nouveau chaque fois que la dernière graine d’un semis tombe dans une case occupée de votre rangée avant, face à une case occupée.
    Votre case garde ses graines. Ramassez toutes celles d’en face et semez-les dans votre rangée avant, à partir d’un bout.

page-bao-ends-title = Par quel bout ?
page-bao-ends =
    { page-forced-ends }
    - avec vos cases 3 à 6, par le bout qui **conserve le sens du semis**. Seule une prise faite par une graine de la réserve laisse le choix.

page-bao-queen-title = La reine
page-bao-queen =
    La reine est debout tant que sa case n’a jamais été vidée, et **forte** tant qu’elle est debout avec six graines ou plus.
    Quand une dernière graine tombe sans prendre dans votre reine forte, lors d’un coup parti de la réserve :
    - si le coup a pris, vous choisissez de **rester** ou de **semer** ;
    - sinon, le coup est fini.
    Au fikiri, et quand elle n’est pas forte, on continue toujours de semer.

page-bao-fikiri-title = Le fikiri : jouer sans réserve
page-bao-fikiri =
    Choisissez une case d’**au moins deux graines**, dans l’une de vos deux rangées, et semez-les dans le sens voulu.
    Ce premier semis **prend** s’il compte 15 graines au plus et finit dans une case occupée de votre rangée avant, face à une case occupée. Si vous pouvez prendre ainsi, c’est obligatoire.

page-bao-fikiri-start-title = Commencer sans prise
page-bao-fikiri-start =
    Si vous ne pouvez pas prendre, partez de la rangée avant, sauf si aucune case n’y a deux graines ou plus. Ce coup **ne prend rien du tout**.
    Si votre rangée avant n’a plus qu’une case occupée, la 1 ou la 8, vous ne pouvez pas la semer vers la rangée arrière, même pour prendre.

page-blocked-title = La case bloquée (takasia)
page-blocked =
    Une fois les deux réserves vides, un coup sans prise peut **bloquer** une case adverse. Il faut que l’adversaire n’ait aucune prise, et que vos menaces visent toutes d’abord cette case.
    Pendant un coup, il ne peut pas en partir, et tout semis qui y finit termine son coup.
    On ne bloque jamais une reine forte, ni la seule case occupée de la rangée avant, ni la seule qui y compte au moins deux graines.

page-mayotte-quiet-start-title = Commencer sans prise
page-mayotte-quiet-start =
    Si vous ne pouvez pas prendre, ramassez les graines de la case, même si elle n’en avait qu’une, et semez-les dans le sens voulu. Ce coup **ne prend rien du tout**, et :
    - votre reine, tant qu’elle est debout, ne se joue que si c’est la seule case occupée de la rangée ; on n’en sème alors que deux graines, et elle reste debout s’il lui en reste ;
    - il ne doit pas laisser votre propre rangée avant vide ◊.

page-mayotte-queen-title = La reine
page-mayotte-queen =
    La reine est debout tant que sa case n’a jamais été vidée, et elle compte tant qu’elle est debout, **même avec peu de graines**.
    Quand une dernière graine y tombe sans prendre, lors d’un coup parti de la réserve, vous choisissez : **rester**, ce qui finit le coup, ou la ramasser et **semer**. Vous avez ce choix même dans un coup sans prise.
    Au fikiri, on continue toujours de semer.

page-mayotte-fikiri-title = Le fikiri : jouer sans réserve
page-mayotte-fikiri =
    Choisissez une case d’**au moins deux graines**, dans l’une de vos deux rangées, et semez-les dans le sens voulu. Aucune case n’est jamais bloquée.
    Ce premier semis **prend** s’il compte 15 graines au plus ◊ et finit dans une case occupée de votre rangée avant, face à une case occupée. Si vous pouvez prendre ainsi, c’est obligatoire.

page-mayotte-fikiri-start-title = Commencer sans prise
page-mayotte-fikiri-start =
    Si vous ne pouvez pas prendre, partez de la rangée avant, sauf si aucune case n’y a deux graines ou plus. Ce coup **ne prend rien du tout**.
    Si votre rangée avant n’a plus qu’une case occupée, la 1 ou la 8, vous pouvez la semer dans les deux sens, mais un coup ne doit jamais laisser votre propre rangée avant vide ◊.

page-learner-board-title = Le plateau
page-learner-board =
    Le kujifunza est le jeu d’apprentissage : on n’y fait que semer et prendre.
    Chaque camp a deux rangées de huit cases, avec deux graines par case : A et B pour le Sud, qui commence, a et b pour le Nord. Celles du milieu sont les **rangées avant**.
    { "**" }On gagne en vidant la rangée avant adverse.**
    -# S’il joue parfaitement, le Sud gagne en 21 coups, en commençant par `A3R`.

page-learner-turn-title = Commencer un coup
page-learner-turn = { page-bao-fikiri }

page-learner-ends-title = Par quel bout ?
page-learner-ends =
    { page-forced-ends }
    - avec vos cases 3 à 6, par le bout qui **conserve le sens du semis**.

page-learner-writing-title = Écrire un coup
page-learner-writing =
    Les boutons suffisent pour jouer. Pour taper un coup, donnez la case et un sens : `6 droite`, `b2 gauche`, `A6R`.
    - `L` (gauche, `G`) ou `R` (droite, `D`) est le sens dans lequel la main part le long de la rangée.
    - `*` marque un coup sans prise.

page-learner-glossary-title = Lexique
page-learner-glossary =
    { page-words }
    { page-words-source }
    { "**" }fikiri** · le jeu quand toutes les graines sont sur le plateau, comme ici dès le début

page-writing-title = Écrire un coup
page-writing =
    Les boutons suffisent pour jouer. Pour taper un coup, donnez la case et un sens : `6 droite`, `b2 gauche`, `A6R`. Tout choix omis vous est ensuite demandé.
    - Le premier `L` (gauche, `G`) ou `R` (droite, `D`) est le sens de la main le long de la rangée ; si une graine de la réserve prend, c’est le bout par où les graines **entrent**.
    - Un autre `L` ou `R` est le bout choisi à une prise suivante, dans les règles des Comores.
    - `=` signifie rester dans la reine, et `>` la semer.
    - `*` marque un coup sans prise.

page-glossary-title = Lexique
page-glossary =
    { page-words }
    { "**" }nyumba** · la reine
    { page-words-source }
    { "**" }fikiri** · la seconde phase, une fois la réserve vide, comme la nomme MweziNet
page-words =
    { "**" }tso** · une graine
    { "**" }ngama** · une case
    { "**" }bao** · le plateau
    { "**" }kotso** · une case du bout
    { "**" }ndrazi** · un tas qui peut prendre
    { "**" }u-trakatra** · semer sans prendre
    { "**" }kamu** · il ne reste rien à l’adversaire
page-words-source = Ces mots du shimaoré, parlé à Mayotte, viennent de la liste de Rastami Spelo, sur <http://ylangue.free.fr/mraha.htm>.

page-sources-title = Sources
page-sources =
    Ces règles suivent la page de MweziNet « Le Jeu de Mraha » (2000), sur <https://www.comores-online.com/mwezinet/traditions/mraha.htm>, partout où elle est claire, même quand le bao diffère.
    Cette page est courte. Ce qu’elle laisse ouvert est marqué ◊, et suit si possible ce sur quoi s’accordent les descriptions du jeu à Mayotte et à Zanzibar. On joue peut-être autrement chez vous !

page-bao-sources-title = Sources
page-bao-sources =
    Ces règles sont celles du bao la Kiswahili, tel qu’on le joue à Zanzibar.
    Elles suivent les règles pour ordinateur de Donkers (Nosce Hostem, 2003, annexe C), d’après de Voogt, telles que quatre programmes publics de bao les appliquent.

page-mayotte-sources-title = Sources
page-mayotte-sources =
    Ces règles sont celles sur lesquelles s’accordent deux programmes publics et indépendants du jeu mahorais. La reine seule dans sa rangée figure aussi sur la page d’Alain Busser, <https://alainbusser.github.io/Jeux_maths_OI/mrahawatso.html>.
    Les deux programmes permettent de reprendre un coup sans prise pour en essayer un autre (**udza**), chacun à sa façon. Ce n’est pas une règle ici ◊ : l’aperçu montre où mène un coup avant de le jouer.
    Aucun joueur n’a vérifié ces règles. On joue peut-être autrement chez vous !

## Les refus qui citent une règle.

refusal-queen-not-alone = Sans prise, votre reine, { $pit }, ne se joue que si elle est seule dans la rangée avant.
refusal-empties-front-row = Semer { $pit } dans ce sens laisserait votre propre rangée avant vide : ce n’est pas permis.
refusal-position-never-blocked = { $pit } ne peut pas être la case bloquée : on ne bloque jamais une reine forte, ni la seule case occupée de la rangée avant, ni la seule qui y compte au moins deux graines. Écrivez - s’il n’y en a pas.
