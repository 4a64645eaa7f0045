refusal-still-thinking = Je réfléchis encore à vos demandes précédentes. Redemandez dès que j’aurai répondu à l’une d’elles.
