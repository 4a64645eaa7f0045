# Les pages de règles. Leur ordre et leurs diagrammes sont dans assets/rule-pages.json.
# ◊ signale ce que la source laisse ouvert. Dans les pages communes, $open est ce signe pour comoros seulement.

page-heading = ### { $title }
page-footer = Règles : { $rules } · page { $number } sur { $count }
page-open = ◊ Notre lecture, là où la page de MweziNet est muette ou ambiguë.
page-own-limit = ◊ Une limite de notre fait, absente des sources.
page-example = Sur l’image, { $move } : { $story }.
page-menu = Aller à une page
page-rules-menu = Autres règles

page-board-title = Le plateau
page-board =
    Chaque camp a deux rangées de huit cases, numérotées depuis sa gauche : A et B pour le Sud, a et b pour le Nord. Celles du milieu sont les **rangées avant**. La case carrée est la **reine**.
    Il y a 64 graines, et aucune ne quitte le jeu : 10 par camp sur le plateau, et une **réserve** de 22 chacun{ $open }. Le Sud commence{ $open }.
    { "**" }On gagne en vidant la rangée avant adverse.**

page-sowing-title = Semer
page-sowing =
    Semer, c’est poser une graine par case en tournant dans ses deux rangées{ $open }, dans un sens ou dans l’autre. On ne saute aucune case, pas même celle qu’on vient de vider{ $open }.
    Si la dernière graine tombe dans une case **vide**, le coup est fini. Si elle tombe dans une case **occupée**, sans prendre ni s’arrêter à la reine, on ramasse cette case et on sème encore dans le même sens.

page-placing-title = Commencer un coup
page-placing =
    Tant que vous avez une réserve, posez-en une graine dans une case occupée ◊ de votre rangée avant ◊.
    - Si l’une de ces cases fait face à une case occupée, vous **devez** en choisir une telle, et vous prenez aussitôt ◊.
    - Sinon, choisissez librement, ramassez toute la case et semez dans le sens voulu. Une graine posée dans la reine ne peut pas y rester ◊.
    - Votre toute première graine ne va pas dans la reine, sauf si elle est seule dans la rangée ◊.
    - Une case du bout (1 ou 8) restée seule ne se sème pas vers la rangée arrière ◊.

page-capturing-title = Prendre
page-capturing =
    Une dernière graine qui tombe dans une case avant occupée, **face à une case occupée**, prend, à tout moment de n’importe quel coup.
    Votre case garde ses graines. Ramassez toutes celles d’en face et semez-les dans votre rangée avant, à partir d’une case du bout :
    - depuis la case 1 ou 2, par la gauche ;
    - depuis la case 7 ou 8, par la droite ;
    - depuis les cases 3 à 6, par **le bout de votre choix**, à chaque fois.
    Le coup continue dans ce nouveau sens.

page-queen-title = La reine
page-queen =
    Quand une dernière graine tombe dans votre reine, vous choisissez : **rester**, ce qui finit le coup, ou la ramasser et **semer**. Si elle fait face à une case occupée, la prise passe avant ◊.
    Elle est debout tant que sa case n’a jamais été vidée, par un semis ou par une prise. Ensuite, c’est une case ordinaire ◊.

page-fikiri-title = Le fikiri, seconde phase
page-fikiri =
    Le fikiri commence quand votre réserve est vide. La source ne fait que le nommer : toute cette page est donc ◊.
    Ramassez une case d’**au moins deux graines**, dans l’une ou l’autre rangée, et semez dans le sens voulu. On sème et on prend comme avant.
    - Si un départ prend dès son premier semis, vous devez en choisir un tel.
    - Sinon, partez de la rangée avant ; de la rangée arrière seulement si aucune case avant n’a deux graines.
    - Une case du bout restée seule ne se sème pas vers la rangée arrière, même pour prendre.

page-end-title = La fin
page-end =
    La prise qui **vide la rangée avant adverse** gagne aussitôt. Ses graines vont dans la case qui prend{ $open }. Qui n’a plus de coup permis perd{ $open }.
    Certains semis ne finissent jamais : un coup de plus de 1 000 semis est donc interdit ◊.
    La partie est nulle quand une position revient pour la troisième fois, ou après 500 coups ◊.

page-bao-placing-title = Commencer un coup
page-bao-placing =
    Tant que vous avez une réserve, posez-en une graine dans une case occupée de votre rangée avant. Si l’une de ces cases fait face à une case occupée, vous **devez** en choisir une telle, et vous prenez aussitôt.
    Sinon, ramassez la case et semez dans le sens voulu. Ce coup **ne prend rien du tout**, et :
    - une reine forte (six graines ou plus) ne se choisit que seule dans la rangée ; on n’en sème alors que deux graines, et elle reste debout ;
    - votre reine tombée, une graine seule ne se choisit que si aucune case avant n’en a plus ;
    - une case du bout (1 ou 8) restée seule ne se sème pas vers la rangée arrière.

page-bao-capturing-title = Prendre
page-bao-capturing =
    Dans un coup qui a **commencé par une prise**, une dernière graine qui tombe dans une case avant occupée, face à une case occupée, prend aussi.
    Votre case garde ses graines. Ramassez toutes celles d’en face et semez-les dans votre rangée avant, à partir d’une case du bout :
    - depuis la case 1 ou 2, par la gauche ;
    - depuis la case 7 ou 8, par la droite ;
    - depuis les cases 3 à 6, par le bout qui **garde votre sens**. Seule une prise faite par une graine de la réserve laisse le choix.

page-bao-queen-title = La reine
page-bao-queen =
    Elle est debout tant que sa case n’a jamais été vidée, et **forte** tant qu’elle est debout avec six graines ou plus.
    Quand une dernière graine tombe sans prendre dans votre reine forte, lors d’un coup parti de la réserve :
    - si le coup a pris, vous choisissez de **rester** ou de **semer** ;
    - sinon, le coup est fini.
    Au fikiri, et quand elle n’est pas forte, on sème toujours.

page-bao-fikiri-title = Le fikiri : jouer sans réserve
page-bao-fikiri =
    Ramassez une case d’**au moins deux graines**, dans l’une ou l’autre rangée, et semez dans le sens voulu.
    - Si un départ de 15 graines au plus prend dès son premier semis, vous devez en choisir un tel.
    - Sinon, partez de la rangée avant ; de la rangée arrière seulement si aucune case avant n’a deux graines. Ce coup **ne prend rien du tout**.
    - Une case du bout (1 ou 8) restée seule ne se sème pas vers la rangée arrière, même pour prendre.

page-blocked-title = La case bloquée (takasia)
page-blocked =
    Une fois les deux réserves vides, un coup sans prise peut **bloquer** une case : quand votre adversaire n’a aucune prise, et que toutes celles dont vous menacez commencent par cette même case.
    Pendant un coup, votre adversaire ne peut pas en partir, et tout semis qui y finit termine son coup.
    On ne bloque jamais une reine forte, la seule case avant occupée, ni la seule case avant d’au moins deux graines.

page-learner-board-title = Le plateau
page-learner-board =
    Le kujifunza est le jeu d’apprentissage : la seconde phase seule, sans réserve, sans reine et sans case bloquée.
    Chaque camp a deux rangées de huit cases, avec deux graines chacune : A et B pour le Sud, qui commence, a et b pour le Nord. Celles du milieu sont les **rangées avant**.
    { "**" }On gagne en vidant la rangée avant adverse.**

page-writing-title = Écrire un coup
page-writing =
    Les boutons suffisent pour jouer. Pour taper un coup, donnez la case et un sens : `6 droite`, `b2 gauche`, `A6R`. Tout choix omis vous est ensuite demandé.
    - Le premier `L` (gauche, `G`) ou `R` (droite, `D`) est le sens de la main le long de la rangée ; si une graine de la réserve prend, c’est le bout par où les graines **entrent**.
    - Un autre `L` ou `R` est le bout choisi à une prise suivante.
    - `=` reste dans la reine, et `>` la sème.
    - `*` marque un coup sans prise.

page-glossary-title = Lexique
page-glossary =
    { "**" }tso** · une graine
    { "**" }ngama** · une case
    { "**" }bao** · le plateau
    { "**" }nyumba** · la reine
    { "**" }kotso** · une case du bout
    { "**" }ndrazi** · un tas qui peut prendre
    { "**" }u-trakatra** · semer sans prendre
    { "**" }kamu** · il ne reste rien à l’adversaire
    Ces mots shimaorés viennent de la liste de Rastami Spelo, sur <http://ylangue.free.fr/mraha.htm>.
    { "**" }fikiri** · la seconde phase, une fois la réserve vide, comme la nomme MweziNet

page-sources-title = Sources
page-sources =
    Ces règles suivent la page de MweziNet « Le Jeu de Mraha » (2000), sur <https://www.comores-online.com/mwezinet/traditions/mraha.htm>, partout où elle est claire, même quand le bao diffère.
    Cette page est courte. Ce qu’elle laisse ouvert est marqué ◊, et suit si possible ce sur quoi s’accordent les descriptions du jeu à Mayotte et à Zanzibar. On joue peut-être autrement chez vous !

page-bao-sources-title = Sources
page-bao-sources =
    Ces règles sont celles du bao la Kiswahili, que les joueurs de Mayotte décrivent comme leur mraha wa tso.
    Elles suivent les règles pour ordinateur de Donkers (Nosce Hostem, 2003, annexe C), d’après de Voogt, telles que quatre programmes publics de bao les appliquent.
