# La façon de montrer le plateau, et les animations.

command-mraha-me-display = Choisir comment le plateau vous est montré
option-board = En image, en animation, en texte, ou en phrases pour un lecteur d’écran
display-picture = Image
display-animated = Image animée
display-text = Texte
display-spoken = Phrases, pour un lecteur d’écran
display-picture-set = Je vous montrerai le plateau en image.
display-animated-set = Le plateau rejouera le dernier coup, puis s’arrêtera. Quand je suis très occupé, vous aurez l’image fixe.
display-text-set = Je vous montrerai le plateau en texte.
display-spoken-set = Je vous décrirai le plateau en phrases, case par case.
display-applies = Cela vaut quand c’est à vous de jouer, et pour tout ce que je ne montre qu’à vous. </mraha board> réaffiche votre partie.
cannot-draw = Pour avoir l’image, il me faut la permission « Joindre des fichiers » dans ce salon.
button-back-to-game = Retour à la partie
preview-heading = **Aperçu :** { $story }
