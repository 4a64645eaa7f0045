# Le cours. Les positions et les buts sont dans assets/lessons.json.

learn-heading = ### Leçon { $number } sur { $count } · { $title }
learn-goal = 🎯 **{ $goal }**
learn-caption = À vous de jouer
learn-caption-passed = Bravo !
learn-caption-missed = Pas tout à fait
learn-passed = ✅ **Bravo !** { $done }
learn-missed = ❌ **Pas tout à fait.** { $why }
learn-illegal = 🚫 **Ce n’est pas permis.** { $why }
learn-tip = 💡 { $tip }
learn-finished = 🎉 **Vous savez jouer !** Essayez une première partie contre l’ordinateur, ou défiez quelqu’un avec </mraha challenge>.
learn-menu = Toutes les leçons
learn-take =
    { $pit } · prendre · entrer à { $way ->
        [L] gauche
       *[R] droite
    }
button-next-lesson = Leçon suivante ›
button-try-again = Réessayer
refusal-missed-end = Votre dernière graine est tombée en { $pit }, pas en { $wanted }.
refusal-missed-pit = Ce coup n’a pas pris { $wanted }.
refusal-missed-seeds = Vous en avez pris { $seeds }, et il y en avait { $wanted } à prendre.
refusal-missed-win = Il reste des graines dans la rangée avant du Nord : { $pits }.
refusal-lesson-gone = Cette leçon a changé. </mraha learn> rouvre le cours.

lesson-sowing-title = Semer
lesson-sowing-text =
    Vous êtes le Sud : les deux rangées du bas, A et B, sont à vous. Vos graines y tournent en boucle.
    À votre tour, ajoutez une graine de votre réserve (la coupe) à une case cerclée. Ramassez ensuite toute cette case et **semez**-la, une graine par case, vers la gauche ou vers la droite.
lesson-sowing-goal = Faites tomber votre dernière graine en B7.
lesson-sowing-tip = Comptez aussi la graine ajoutée : une case de 2 en sème 3. Après A8, la boucle tourne vers B8.
lesson-sowing-done = La dernière graine est tombée dans une case vide : c’est ce qui termine un coup.

lesson-sowing-on-title = Semer encore
lesson-sowing-on-text = Si votre dernière graine tombe dans une case **déjà occupée**, le coup continue : ramassez cette case et semez-la dans le même sens, jusqu’à finir dans une case vide.
lesson-sowing-on-goal = Terminez votre coup en B4.
lesson-sowing-on-tip = Aucune case n’atteint B4 en un seul semis. Tombez en B1 : ses graines vous mèneront plus loin.
lesson-sowing-on-done = Un coup peut enchaîner bien des semis. ▶ Revoir le montre graine par graine.

lesson-capturing-title = Prendre
lesson-capturing-text =
    Les deux rangées du milieu se font face. Ajoutez votre graine à une case occupée **face à une case occupée**, et vous prenez toutes les graines d’en face.
    Elles sont à vous : elles entrent par un bout de votre rangée avant, et se sèment vers le milieu.
lesson-capturing-goal = Prenez 3 graines.
lesson-capturing-tip = Regardez ce qu’il y a juste au-dessus de chacune de vos cases cerclées.
lesson-capturing-done = Votre case a gardé ses graines, et les trois prises ont été semées depuis A8.

lesson-choosing-the-end-title = Choisir le bout
lesson-choosing-the-end-text =
    Quand vous prenez depuis les cases 3 à 6, **vous choisissez le bout** par où entrent les graines.
    Choisissez bien : une dernière graine qui tombe dans une case avant occupée, face à une case occupée, **prend à nouveau**.
lesson-choosing-the-end-goal = Prenez 5 graines en un seul coup.
lesson-choosing-the-end-tip = Prenez d’abord les 2 graines. Par quel bout la seconde tomberait-elle en A7 ?
lesson-choosing-the-end-done = Deux prises en un coup : ces enchaînements gagnent les parties.

lesson-forced-ends-title = Les bouts imposés
lesson-forced-ends-text = Près des bords, pas de choix. Les graines prises depuis **les cases 1 et 2 entrent à gauche** ; depuis **les cases 7 et 8, à droite**.
lesson-forced-ends-goal = Faites tomber votre dernière graine en A6.
lesson-forced-ends-tip = Il faut que trois graines entrent à droite : A8, A7, A6. Laquelle de vos cases les y envoie ?
lesson-forced-ends-done = Dans une vraie partie, les boutons ne proposent que le bout permis.

lesson-compulsory-capture-title = La prise obligatoire
lesson-compulsory-capture-text = Si vous pouvez commencer votre coup par une prise, **vous le devez**, même si vous préféreriez semer.
lesson-compulsory-capture-goal = Faites tomber votre dernière graine en A8.
lesson-compulsory-capture-tip = A3 fait face à une case occupée : le coup commence donc là. Choisissez le bout.
lesson-compulsory-capture-done = Votre adversaire aussi doit prendre : vous pouvez donc lui tendre des pièges.

lesson-queen-title = La reine
lesson-queen-text =
    La case carrée à couronne est votre **reine**. Quand une dernière graine y tombe sans rien prendre, vous choisissez : **rester**, et garder ses graines pour plus tard, ou la ramasser et **semer**.
    Une fois vidée ou prise, elle n’est plus qu’une case ordinaire.
lesson-queen-goal = Terminez votre coup dans la reine.
lesson-queen-tip = Trouvez la case dont la dernière graine tombe en A5, puis restez-y.
lesson-queen-done = Votre reine grossit, prête pour un grand semis. Ne la laissez pas prendre !

lesson-fikiri-title = Le fikiri
lesson-fikiri-text =
    Quand les réserves sont vides, le **fikiri** commence. On n’ajoute plus de graine : ramassez une case d’**au moins deux** graines, dans l’une ou l’autre rangée, et semez-la.
    Vous prenez quand la dernière graine tombe dans une case avant occupée, face à une case occupée. Si vous le pouvez, vous le devez.
lesson-fikiri-goal = Prenez les 4 graines de a2.
lesson-fikiri-tip = Votre dernière graine doit tomber en A7. La rangée arrière peut y arriver, en passant le coin.
lesson-fikiri-done = Sans prise possible, on part de la rangée avant si on le peut.

lesson-winning-title = La prise gagnante
lesson-winning-text = Vous gagnez dès que la **rangée avant adverse est vide**, quoi qu’il reste derrière. Vous gagnez aussi si votre adversaire ne peut plus jouer.
lesson-winning-goal = Gagnez en un coup.
lesson-winning-tip = Il reste deux cases au Nord. Prenez-en une pour que ses graines mènent à la prise de l’autre.
lesson-winning-done = Kamu : le Nord n’a plus rien dans sa rangée avant.
