## Groups of starting hands

range-any = toutes les mains
range-any-pair = toutes les paires
range-pairs-up = les paires dès les { $low }
range-pairs-between = les paires des { $low } aux { $high }
range-family = toute main { $suited ->
    [0] dépareillée
   *[1] assortie
} hauteur { $top }
range-and-up = { $hand } ou mieux
range-between = { $low } à { $high }
range-top = { a-rank }
range-any-with = toute main avec { $tops }
range-any-from = toute main avec au moins { a-rank }
range-both-from = deux cartes de rang { $low } ou plus
range-connectors = connectées jusqu'à { $hand }
range-edges = dès { $hands }
range-suitedness = { $suited ->
    [0] Dépareillées
   *[1] Assorties
} : { $hands }

## The charts

charts-title = Tableaux
charts-about = Les mains à jouer depuis chaque siège, à consulter ou à apprendre par cœur.
chart-position = { $position ->
    [first] premier siège
    [second] deuxième siège
    [third] troisième siège
    [fourth] quatrième siège
    [fifth] cinquième siège
    [sixth] sixième siège
    [cutoff] cutoff
    [button] bouton
    [small-blind] petite blinde
   *[big-blind] grosse blinde
}
chart-from = depuis { $position ->
    [small-blind] la
    [big-blind] la
   *[other] le
} { chart-position }
chart-first-in = pot non ouvert
chart-against = contre { $all_in ->
    [0] une relance
   *[1] un tapis
} { $place }
chart-heading = { $position }, { $before }, avec { $seats } joueurs et { $stack } grosses blindes.
chart-play = { $kind ->
    [fold] couche-toi
    [call] suis
    [raise] relance
    [re-raise] surrelance
    [all-in] fais tapis
   *[play] joue
}
chart-share = { chart-play } avec { $share } pour cent des mains.
chart-of-those = Parmi elles, { chart-play } avec celles-ci.
chart-of-some = Avec certaines, comme { $hands }, { chart-play }. La grille des tableaux les montre toutes.
chart-the-rest = Avec les autres, { chart-play }.
chart-mixed = { $plays } pour cent
chart-setting-position = Mon siège
chart-setting-before = Cas de figure
chart-setting-stack = Grosses blindes
chart-keys = Les flèches parcourent la grille, Entrée choisit un autre tableau, et Espace lit celui-ci.
help-charts =
    Tableaux
    Les flèches parcourent la grille. Les as sont en haut à gauche et les paires sur la diagonale ; au-dessus, les mains assorties.
    Entrée passe de la grille aux réglages, et retour. Là, Gauche et Droite changent de tableau.
    Page précédente et Page suivante changent ton siège. Espace lit le tableau.
    « Dès roi-neuf » veut dire un roi avec un neuf ou une meilleure carte.
    Le pot est non ouvert si tout le monde s'est couché avant toi. Le cutoff est le siège avant le bouton.
    Sont nommées les mains jouées au moins une fois sur deux, contre des adversaires solides et sans ante.

## The command

cli-chart = les mains à jouer quand tout le monde s'est couché avant toi
cli-position = ton siège, comme { "first, second, cutoff, button" } ou { "small-blind" }
cli-chart-seats = joueurs à la table ; 6 par défaut
cli-chart-stack = les tapis, en grosses blindes ; 100 par défaut
chart-needs-position = il manque { "--position" }. À { $seats } joueurs, choisis parmi : { $allowed }
chart-no-position = { "--position" } : à { $seats } joueurs, { $value } n'est pas un siège qui peut ouvrir. Choisis parmi : { $allowed }
