# Le cours. Les positions et les buts sont dans assets/lessons.json.

learn-heading = ### Leçon { $number } sur { $count } · { $title }
learn-heading-extra = ### Leçon en plus · { $title }
learn-goal = 🎯 **{ $goal }**
learn-caption = À vous de jouer
learn-passed = ✅ **Bravo !** { $done }
learn-missed = ❌ **Pas tout à fait.** { $why }
learn-tip = 💡 { $tip }
learn-finished = 🎉 **Vous savez jouer !** Douze adversaires vous attendent, du plus doux au plus fort.
button-next-lesson = Leçon suivante ›
refusal-missed-end = Votre dernière graine est tombée en { $pit }, pas en { $wanted }.
refusal-missed-pit = Ce coup n’a pas pris les graines de { $wanted }.
refusal-missed-seeds =
    Vous avez pris { $seeds ->
        [one] { $seeds } graine
       *[other] { $seeds } graines
    }, et il fallait en prendre { $wanted }.
refusal-missed-win = Il reste des graines dans la rangée avant du Nord : { $pits }.
refusal-lesson-gone = Cette leçon a changé. </mraha learn> rouvre le cours.

lesson-sowing-title = Semer
lesson-sowing-text =
    Vous êtes le Sud : vos deux rangées, A et B, forment une boucle.
    Ajoutez une graine de votre réserve à une case jouable. Ramassez tout, et **semez** une graine par case, vers la gauche (←) ou la droite (→).
lesson-sowing-goal = Faites tomber votre dernière graine en B7.
lesson-sowing-tip = Comptez aussi la graine ajoutée : 2 + 1 font 3 graines à semer. Après A8, la boucle continue par B8, puis B7.
lesson-sowing-done = La dernière graine est tombée dans une case vide : le coup est terminé.

lesson-sowing-on-title = Semer encore
lesson-sowing-on-text = Si votre dernière graine tombe dans une case **déjà occupée**, le coup continue : ramassez toutes les graines de cette case et semez-les dans le même sens, jusqu’à finir dans une case vide.
lesson-sowing-on-goal = Terminez votre coup en B4.
lesson-sowing-on-tip = Aucune case n’atteint B4 en un seul semis. Faites tomber votre dernière graine en B1 : ses graines vous mèneront plus loin.
lesson-sowing-on-done = Un coup peut enchaîner plusieurs semis. Suivez les flèches sur l’image, jusqu’au drapeau.

lesson-capturing-title = Prendre
lesson-capturing-text = Les rangées du milieu sont les **rangées avant**. Ajoutez votre graine à une case **face à une case occupée** : vous prenez les graines d’en face. Elles entrent par le bout gauche (⇤) ou droit (⇥) de votre rangée avant.
lesson-capturing-goal = Prenez 3 graines.
lesson-capturing-tip = Regardez ce qu’il y a juste au-dessus de chacune de vos cases jouables.
lesson-capturing-done = Votre case a gardé ses graines, et les trois graines prises ont été semées depuis A8. Pour gagner, il faut vider la rangée avant adverse.

lesson-choosing-the-end-title = Choisir le bout
lesson-choosing-the-end-text =
    Quand vous prenez avec vos cases A3 à A6, **vous choisissez le bout** par où entrent les graines : gauche (⇤) ou droit (⇥).
    Choisissez bien : si la dernière tombe dans une case occupée de votre rangée avant, face à une case occupée, **vous prenez à nouveau**.
lesson-choosing-the-end-goal = Prenez 5 graines en un seul coup.
lesson-choosing-the-end-tip = Prenez d’abord les 2 graines. Par quel bout la seconde tomberait-elle en A7 ?
lesson-choosing-the-end-done = Deux prises en un coup : ce sont ces enchaînements qui font gagner.

lesson-forced-ends-title = Les bouts imposés
lesson-forced-ends-text = Près des bords, pas de choix. Les graines prises **par A1 ou A2 entrent à gauche** ; celles prises **par A7 ou A8, à droite**. Ici, deux boutons sont des pièges.
lesson-forced-ends-goal = Faites tomber votre dernière graine en A6.
lesson-forced-ends-tip = Il faut que trois graines entrent à droite : A8, A7, A6. Laquelle de vos cases les y envoie ?
lesson-forced-ends-done = Dans une vraie partie, les boutons ne proposent que le bout permis.

lesson-compulsory-capture-title = La prise obligatoire
lesson-compulsory-capture-text = Si vous pouvez commencer votre coup par une prise, **vous devez le faire**, même si vous préférez semer. Ici, l’une des deux cases jouables est un piège.
lesson-compulsory-capture-goal = Faites tomber votre dernière graine en A8.
lesson-compulsory-capture-tip = A3 fait face à une case occupée : le coup commence donc là. Choisissez le bout.
lesson-compulsory-capture-done = Votre adversaire aussi doit prendre : vous pouvez donc lui tendre des pièges.

lesson-queen-title = La reine
lesson-queen-text =
    Votre case carrée, marquée d’une couronne, est la **reine**. Quand votre dernière graine y tombe sans rien prendre, vous choisissez : **rester**, et garder ses graines pour plus tard, ou la ramasser et **semer**.
    Une fois vidée ou prise, elle n’est plus qu’une case ordinaire.
lesson-queen-goal = Terminez votre coup dans la reine.
lesson-queen-tip = Trouvez la case dont la dernière graine tombe en A5, puis restez-y.
lesson-queen-done = Votre reine grossit, prête pour un grand semis. Attention à ne pas vous la faire prendre !

lesson-fikiri-title = Le fikiri
lesson-fikiri-text =
    Les réserves sont vides : c’est le **fikiri**. Semez une case d’**au moins deux** graines, en A ou en B.
    On prend toujours en finissant dans une case occupée, face à une case occupée. Prendre dès le premier semis est obligatoire.
lesson-fikiri-goal = Prenez les 4 graines de a2.
lesson-fikiri-tip = Votre dernière graine doit tomber en A7. On peut y arriver depuis la rangée B, en passant par B8 puis A8.
lesson-fikiri-done = Quand aucune prise n’est possible, il faut partir de la rangée avant, sauf si aucune case n’y a deux graines ou plus.

lesson-winning-title = La prise gagnante
lesson-winning-text = Vous gagnez dès que la **rangée avant adverse est vide**, quoi qu’il reste derrière. Vous gagnez aussi si votre adversaire ne peut plus jouer.
lesson-winning-goal = Gagnez en un coup.
lesson-winning-tip = Le Nord n’a plus que deux cases occupées devant. Prenez l’une, et faites tomber votre dernière graine en face de l’autre.
lesson-winning-done = Le Nord n’a plus rien dans sa rangée avant : cette victoire s’appelle **kamu**.

lesson-mayotte-title = Comme à Mayotte
lesson-mayotte-text =
    À Mayotte :
    - on ne choisit le bout **qu’en posant sa graine** ; ensuite, les prises par A3 à A6 gardent le sens du semis ;
    - un coup commencé sans prise **ne prend rien** ;
    - au fikiri, on ne reste pas dans la reine.
lesson-mayotte-goal = Prenez les 5 graines de a2.
lesson-mayotte-tip = A7 est vide : votre main doit y passer une première fois avant d’y prendre. Si les graines entrent à droite, les suivantes y entreront aussi.
lesson-mayotte-done =
    Quand A6 a pris, vous n’avez pas eu à choisir le bout : les graines sont entrées en A8, dans le même sens.
    Autre différence : sans prise, votre graine ne va dans la reine que si elle est seule dans la rangée, et on n’en sème alors que deux.
button-first-game = Jouer une partie ›
