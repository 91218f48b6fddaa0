## Les statistiques

statistics-title = Statistiques
statistics-other-tables = Hors de l'arcade
statistics-of = { $named ->
    [0] Statistiques
   *[other] Statistiques pour { $name }
}
statistics-results = Gains, en grosses blindes
statistics-range = Au mieux { $high }, au pire { $low }. Choisis pour suivre la courbe.
statistics-hands = Mains jouées
statistics-won = Mains gagnées
statistics-share = { $count }, soit { $share } pour cent
statistics-tournaments = Tournois gagnés
statistics-knockouts = Éliminations
statistics-bankroll = Bankroll du Circuit
axis-hands = Mains
axis-big-blinds = Grosses blindes
axis-games = Parties
axis-bankroll = Bankroll
after-hands = { $count ->
    [0] Au départ
    [1] Après une main
   *[other] Après { $count } mains
}
after-games = { $count ->
    [0] Au départ
    [1] Après une partie
   *[other] Après { $count } parties
}

## La façon de jouer

style-luck = Chance à tapis
style-luck-detail = En grosses blindes, face à tes chances exactes sur { $count ->
    [1] 1 tapis
   *[other] { $count } tapis
}. Sans ce hasard, tu serais { $without }.
