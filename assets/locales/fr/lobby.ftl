# Trouver un adversaire sur un autre serveur.

command-mraha-find = Trouver un adversaire sur tout serveur
option-code = Le code d’une invitation

lobby-consent =
    Vous pouvez tomber sur quelqu’un d’un autre serveur. Cette personne, et celles qui lisent son salon, verront votre nom, **{ $name }**, et votre classement entre serveurs, **{ $rating }**. Ils figureront aussi au classement de ces parties.
    Rien d’autre ne passe : ni votre serveur, ni ce que vous écrivez. D’accord ?
lobby-agree = Oui, continuer

lobby-title = **Trouver un adversaire,** sur tous les serveurs où je suis.
lobby-searching = 🔎 **Je vous cherche un adversaire :** { $terms }. La recherche s’arrête { $time }.
lobby-nobody = Personne d’autre n’attend pour l’instant.
lobby-somebody = Ces parties peuvent commencer tout de suite :
lobby-stay = Je ne peux pas vous appeler ici : gardez un œil sur ce message.
lobby-waiting = { $terms } ({ $count })
lobby-search-at = Chercher : { $pace }
lobby-choose = Chercher à une cadence…
lobby-other-terms = Changer ma recherche…
lobby-computer = L’ordinateur, en attendant
lobby-invite = Inviter un proche
lobby-invite-pace = À quelle cadence voulez-vous jouer ensemble ?
lobby-pace = Choisir une cadence…
lobby-have-code = J’ai un code
lobby-code-field = Le code que vous avez reçu
lobby-code =
    Envoyez ceci à votre proche, qui peut le taper sur tout serveur où je suis, ou en message privé avec moi :
    `/mraha find code:{ $code }`
    -# { $terms } · sert une fois · expire { $time }

lobby-confirm = { $player }, vous avez un adversaire : { $terms }. Êtes-vous toujours là ? L’offre expire { $time }.
lobby-rematch = { $player }, { $opponent } demande une revanche : { $terms }. L’offre expire { $time }.
lobby-confirming = J’attends que votre adversaire confirme. Réponse au plus tard { $time }.
lobby-call-over = Cette partie n’a pas commencé. { $player } cherche toujours.
lobby-begun = La partie a commencé.
lobby-cancelled = C’est annulé.
lobby-lapsed = Personne n’est venu : la recherche est terminée.
lobby-missed = { $player } n’a pas confirmé à temps : la partie n’a pas commencé.
lobby-unanswered = Votre adversaire a renoncé ou n’a pas répondu : la partie n’a pas commencé.
lobby-earlier = Cette recherche continue dans un message plus récent.
lobby-find-another = Trouver un adversaire
lobby-block = Plus jamais cet adversaire
lobby-blocked = Vous ne tomberez plus sur { $opponent }, qui n’en saura rien.

refusal-lobby-off = Un responsable a désactivé ici les parties entre serveurs. Vous pouvez toujours utiliser </mraha find> en message privé avec moi.
refusal-lobby-cannot-call = Je n’ai pas le droit d’écrire ici de moi-même : je ne pourrais pas vous dire quand c’est à vous. Choisissez une cadence de 10 minutes ou moins, ou utilisez </mraha find> en message privé avec moi.
refusal-lobby-paused = Trois adversaires vous ont attendu en vain cette semaine. Vous pourrez en chercher un autre { $time }.
refusal-code-unreadable = Un code compte huit lettres et chiffres, comme `K7QM-2XPD`. Il ne contient jamais 0, 1, I, L ni O.
refusal-code-unknown = Aucune invitation n’a ce code. Il a peut-être expiré ou déjà servi : demandez-en un nouveau.
refusal-code-your-own = C’est votre propre code. Envoyez-le à votre proche.
refusal-codes-locked = Cela fait trop de codes faux. Vous pourrez réessayer { $time }.
refusal-search-not-yours = C’est la recherche de quelqu’un d’autre. Lancez la vôtre avec </mraha find>.
refusal-search-gone = Cette recherche est terminée. Lancez-en une autre avec </mraha find>.
refusal-several-calls = Plusieurs propositions attendent votre réponse ici. Utilisez les boutons de celle que vous voulez.
refusal-rematch-asked = Vous avez déjà demandé cette revanche. </mraha find> cherche un autre adversaire.
