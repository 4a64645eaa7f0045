# Pourquoi une chose est impossible. Chaque message s’appelle refusal-<raison>.

failed = Un problème de mon côté m’a empêché de terminer. Tous les coups déjà affichés sont conservés. Réessayez dans un instant ; </mraha board> montre où en est votre partie.
failed-database = Ma base de données ne répond pas pour l’instant : rien n’a été modifié. Vos parties sont conservées, et leurs pendules arrêtées en attendant. Réessayez dans un instant.
stalled = C’est plus long que d’habitude. La réponse va suivre.
cannot-attach = Je n’ai pas le droit de joindre des fichiers dans ce salon. Demandez la permission « Joindre des fichiers », ou essayez en message privé avec moi.
refusal-busy = Je suis très occupé en ce moment, et je n’ai rien fait. Réessayez dans quelques secondes : votre pendule n’en souffrira pas.
refusal-slow-down = Cela fait beaucoup de demandes à la fois. Réessayez dans { $seconds } s.
refusal-unknown-control = Je ne connais pas cette commande ou ce bouton. </mraha help> dit ce que je sais faire.
refusal-servers-only = Cela ne fonctionne que sur un serveur.
refusal-managers-only = Seuls les membres qui peuvent gérer ce serveur ont ce droit.
refusal-admin-no-game = Cette personne n’a aucune partie en cours propre à ce serveur. Une partie entre serveurs ne peut être arrêtée que par ses joueurs.
refusal-admin-which-game = Cette personne a plusieurs parties en cours sur ce serveur. Laquelle faut-il annuler ?

## Parties

refusal-no-game = Vous n’avez pas de partie en cours dans ce salon. Lancez-en une avec </mraha challenge> ou </mraha play>.
refusal-never-played-here = Vous n’avez pas encore joué dans ce salon. </mraha profile> liste vos parties sur ce serveur.
refusal-game-gone = Cette partie n’est plus conservée ici.
refusal-game-over = Cette partie est terminée.
refusal-not-a-player = Vous ne jouez pas dans cette partie. Vous pouvez la regarder avec </mraha board>, ou lancer la vôtre avec </mraha play>.
refusal-not-your-turn = Ce n’est pas encore à vous : c’est à votre adversaire de jouer.
refusal-computer-thinking = L’ordinateur réfléchit encore. Sa réponse arrive.
refusal-old-board = Ce plateau est dépassé : la partie a avancé. </mraha board> montre le plus récent.
refusal-board-unseen = Je n’ai rien fait : ce plateau ne vous était pas encore parvenu quand vous avez envoyé cela. Regardez-le, puis recommencez si c’est toujours ce que vous voulez.
refusal-out-of-time = Votre temps était écoulé quand vous avez envoyé ce coup : il n’a pas été joué.
refusal-which-game = Vous avez plusieurs parties ici. De laquelle s’agit-il ?
refusal-nothing-to-replay = Aucun coup n’a encore été joué.
refusal-already-playing = Vous avez déjà une partie dans ce salon : { $link }
way-on-thread = Pour en jouer une autre en même temps, ouvrez un fil ou changez de salon.
way-on-computer = Elle est contre l’ordinateur : vous pouvez la clore. Ou ouvrez un fil pour jouer les deux.
refusal-opponent-playing = { $player } a déjà une partie dans ce salon : { $link }. Attendez sa fin, ou jouez dans un nouveau fil.
refusal-too-many-games = Vous avez { $most } parties en cours, et c’est la limite. </mraha me games> les liste.
refusal-opponent-too-many-games = Votre adversaire a { $most } parties en cours, et c’est la limite.

## Défis et propositions

refusal-challenge-yourself = Vous ne pouvez pas vous défier vous-même. Pour vous entraîner, utilisez </mraha play>.
refusal-challenge-bot = Les autres bots ne connaissent pas le mraha. Moi, si : essayez </mraha play>.
refusal-challenge-in-bot-dm = Il n’y a que vous et moi ici. Lancez votre défi sur un serveur ou en message privé avec la personne, ou utilisez </mraha play>.
refusal-replies-hidden = Ici, Discord ne montre mes messages qu’à vous : personne ne verrait votre défi. Demandez la permission « Utiliser des applications externes », ou défiez votre adversaire en message privé.
refusal-challenge-gone = Ce défi n’est plus ouvert : il a reçu une réponse, a été retiré ou remplacé, ou ses 24 heures sont écoulées.
refusal-challenge-not-yours = Ce défi s’adresse à quelqu’un d’autre. Lancez le vôtre avec </mraha challenge>.
refusal-challenge-your-own = C’est votre propre défi : c’est à votre adversaire de l’accepter.
refusal-challenge-open-to-all = Ce défi est ouvert à tout le monde : inutile de le refuser.
refusal-not-your-challenge = Seule la personne qui a lancé un défi peut le retirer.
refusal-no-challenge = Aucun défi ne vous attend dans ce salon, ni aucune proposition. Lancez un défi avec </mraha challenge>.
refusal-several-challenges = Il y a plusieurs défis. Nommez l’adversaire avec l’option `user`, ou touchez un bouton sous le bon défi.
refusal-several-offers = Plusieurs demandes attendent une réponse. Touchez un bouton sous la bonne, ou acceptez une nulle avec </mraha draw> et une reprise avec </mraha takeback>.
refusal-challenge-unnamed = Rien n’attend votre réponse. Pour relever un défi ouvert pendant que vous jouez, touchez Accepter sous ce défi, ou nommez qui l’a lancé avec l’option `user`.
refusal-offer-crossed = Votre adversaire vient de demander la même chose. Répondez plutôt à sa proposition.
refusal-too-many-challenges = Vous avez { $most } défis ouverts, et c’est la limite. Retirez-en un, ou attendez qu’il expire.
refusal-rematch-gone = Cette revanche a déjà eu lieu ou a expiré. Lancez une nouvelle partie avec </mraha challenge> ou </mraha play>.
refusal-offer-lapsed = Cette proposition a expiré : elle a reçu une réponse ou a été remplacée, ou la partie a avancé.
refusal-offer-your-own = C’est votre propre proposition : c’est à votre adversaire d’y répondre.
refusal-offer-waiting = Votre proposition attend encore une réponse.
refusal-offer-too-soon =
    Vous avez déjà fait cette proposition il y a peu. Vous pourrez recommencer dans { $turns ->
        [one] { $turns } coup
       *[other] { $turns } coups
    }.
refusal-nothing-to-take-back = Vous n’avez pas encore joué : il n’y a rien à reprendre.
refusal-computer-plays-on = L’ordinateur joue toujours jusqu’au bout. Vous pouvez reprendre un coup (</mraha takeback>), demander un conseil (</mraha hint>) ou abandonner (</mraha resign>).

## Coups

refusal-legal-moves = Vous pouvez jouer { $moves }.
refusal-unreadable = Je n’arrive pas à lire ce coup. Donnez une case et un sens, par exemple `6 droite` ou `B2G`.
refusal-no-turn-left = Il ne reste aucun coup à jouer dans cette position.
refusal-no-question = Aucun choix n’attend de réponse. Commencez par une case, par exemple `6 droite`.
refusal-empty-pit = { $pit } est vide, et un coup part d’une case qui contient des graines.
refusal-place-in-front = Tant que vous avez une réserve, un coup part de la rangée avant, et { $pit } est dans la rangée arrière.
refusal-single-seed = { $pit } n’a qu’une graine, et au fikiri on en ramasse au moins deux.
refusal-blocked-pit = { $pit } est bloquée pour ce coup (takasia).
refusal-lone-end-pit = { $pit } est la seule case occupée de votre rangée avant : on ne peut pas la semer vers la rangée arrière.
refusal-forced-end = Les graines prises par { $pit } entrent par le bout le plus proche : à gauche pour les cases 1 et 2, à droite pour 7 et 8.
refusal-must-capture = La prise est obligatoire, et ce coup depuis { $pit } ne commence pas par une prise.
refusal-queen-on-first-turn = Votre première graine ne peut pas aller dans la reine, { $pit }.
refusal-strong-queen = Sans prise, une reine de six graines ou plus ne se joue que si elle est seule dans la rangée avant.
refusal-bigger-pit-first = Votre reine étant tombée, une case d’une seule graine comme { $pit } ne se joue que si aucune case de votre rangée avant n’en contient davantage.
refusal-front-row-first = Sans prise, il faut partir de la rangée avant tant qu’une case y contient au moins deux graines.
refusal-endless = Ce semis depuis { $pit } ne finirait jamais : il est interdit.
refusal-endless-choice = Après { $move }, ce choix mène à un semis sans fin : il est interdit.
refusal-which-direction = Précisez le sens pour { $pit } : gauche ou droite.
refusal-choose-end = Après { $move }, il faut choisir le bout par où entrent les graines prises : gauche ou droite.
refusal-choose-queen = Après { $move }, le choix se fait à la reine : rester ou semer.
refusal-nothing-to-choose = Le coup s’arrête à { $move } : il n’y a plus rien à choisir.
refusal-question-pending = Votre coup { $move } attend votre choix. Répondez d’abord.

## Positions écrites

refusal-position-fields = Une position a cinq parties, séparées par des espaces : les rangées, qui joue, les réserves, les reines et la case bloquée, comme dans 0,0,0,0,0,0,0,0/0,2,2,6,0,0,0,0/0,0,0,0,6,2,2,0/0,0,0,0,0,0,0,0 S 22,22 Qq -
refusal-position-rows = Une position commence par quatre rangées de huit nombres, avec des virgules entre les nombres et / entre les rangées.
refusal-position-side = Le camp qui joue s’écrit S ou N, pas { $text }.
refusal-position-reserves = Les réserves sont deux nombres, comme 22,22, pas { $text }.
refusal-position-queens = Les reines debout s’écrivent Q, q, Qq ou -, pas { $text }.
refusal-position-blocked = { $text } ne peut pas être la case bloquée : ce doit être une case occupée de la rangée avant du camp qui joue, au fikiri, avec les règles de Zanzibar. Écrivez - s’il n’y en a pas.
refusal-position-seeds = Cette position compte { $seeds } graines, réserves comprises, alors qu’il y en a toujours 64.
refusal-position-reserve-size = Avec ces règles, une réserve contient au plus { $most } graines.
refusal-position-reserve-turn = Des réserves de { $south } et { $north } ne vont pas avec le camp qui joue : elles sont égales quand le Sud joue, et le Nord en a une de plus quand il joue, sauf si les deux sont vides.
refusal-position-empty-queen = La reine en { $pit } ne peut pas être debout, puisque sa case est vide.
refusal-position-no-queen = Il n’y a pas de reine avec ces règles : écrivez - à leur place.
refusal-position-both-empty = Les deux rangées avant sont vides, or la partie s’arrête dès que l’une l’est.
refusal-position-finished = La partie est déjà terminée dans cette position.
