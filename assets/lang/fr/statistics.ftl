## Les statistiques

statistics-title = Statistiques
statistics-of = { $named ->
    [0] Statistiques
   *[other] Statistiques pour { $name }
}
statistics-results = Grosses blindes gagnées
statistics-range = Au mieux { $high }, au pire { $low }. Entrée suit la courbe.
statistics-hands = Mains jouées
statistics-won = Mains gagnées
statistics-share = { $count }, soit { $share } pour cent
statistics-tournaments = Tournois gagnés
statistics-knockouts = Éliminations
statistics-bankroll = Cagnotte du Circuit
axis-hands = Mains
axis-big-blinds = Grosses blindes
axis-games = Parties
axis-bankroll = Cagnotte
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

style-title = Ton jeu
style-intro = À quelle fréquence tu entres dans un pot, relances avant le flop, et vas à l'abattage.
style-rates = entrée { $entered }%, relance { $raised }%, abattage { $shown }%
style-overall = En tout
style-by-position = Par position
style-by-game = Par type de partie
style-position = { $at ->
    [early] Début de parole
    [late] Fin de parole
    [button] Bouton
   *[blinds] Blindes
}
style-luck = Chance à tapis
style-luck-detail = En grosses blindes, face à tes chances exactes sur { $count ->
    [1] 1 tapis
   *[other] { $count } tapis
}. Sans ce hasard, tu serais { $without }.
leak-title = Défaut principal
leak-unknown = trop tôt pour le dire
leak-wait = Il faut encore { $count ->
    [1] une main
   *[other] { $count } mains
}, sans compter celles à petit tapis.
leak-none = aucun ne ressort
leak-none-detail = Sur { $count } mains, aucune habitude ne s'écarte du bon jeu au-delà de ce que le hasard explique.
leak-calling = trop suivre
leak-calling-advice = Tu suis { $share } pour cent des mises après le flop : couche-toi plus souvent sans bonne paire ni bon tirage.
leak-folding = céder trop vite
leak-folding-advice = Tu te couches sur { $share } pour cent des mises après le flop : reste plus souvent avec une paire ou un bon tirage.
leak-raising = trop relancer
leak-raising-advice = Tu relances { $share } pour cent des mains avant le flop : jette les faibles, surtout en début de parole.
leak-limping = entrer sans relancer
leak-limping-advice = Tu suis juste la grosse blinde dans { $share } pour cent des mains : relance celles qui le valent, et jette le reste.
leak-loose = jouer trop de mains
leak-loose-advice = Tu entres dans { $share } pour cent des pots, trop pour tes tables : jette les mains faibles avant le flop.
leak-tight = jouer trop peu de mains
leak-tight-advice = Tu n'entres que dans { $share } pour cent des pots, et les blindes te rongent : relance davantage au bouton et juste avant.
