# Revoir un coup pas à pas, et partager une partie.

button-steps = Pas à pas
steps-start = { $player } va jouer { $pit }. Touchez ▶ pour suivre sa main.
button-share = Partager
share-done =
    { $pictures ->
        [one] Voici l’image de la partie. Touchez-la pour l’enregistrer ou l’envoyer.
       *[other] Voici l’image de la partie, et le coup gagnant. Touchez-les pour les enregistrer ou les envoyer.
    }
refusal-share-unfinished = Cette partie n’est pas finie. Vous pourrez la partager une fois le résultat connu.
