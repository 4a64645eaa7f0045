## Quand un message ne peut pas partir comme d’habitude

answer-refused = Discord a refusé ma réponse ; les filtres de ce serveur l’ont peut-être bloquée. Votre action a pu compter malgré tout : </mraha board> montre où en est votre partie.
cannot-remind = Ici, je peux seulement répondre : il n’y aura donc pas de rappels. Surveillez votre temps.
bot-not-member = Ce serveur a mes commandes, mais je n’en suis pas membre : je ne peux ni envoyer de rappels ni ouvrir de fils. Un responsable du serveur peut [m’ajouter avec ce lien](<{ $link }>).
