## Groups of starting hands

range-any = toutes les mains
range-any-pair = toutes les paires
range-pairs-up = les paires à partir des { $low }
range-pairs-between = les paires allant des { $low } aux { $high }
range-family = { $rank ->
    [14] tous les as { $suited ->
        [0] dépareillés
       *[1] assortis
    }
   *[other] toute main { $suited ->
        [0] dépareillée
       *[1] assortie
    } hauteur { $top }
}
range-and-up = { $hand } ou mieux
# Un dix et un huit arrivent ici écrits « dix-huit », ce qui s'entend comme un nombre.
range-between = { $low } jusqu'à { $high }
range-top = { a-rank }
range-any-with = toute main avec { $tops }
range-any-from = toute main avec { a-rank } ou mieux
range-both-from = deux cartes à partir { $low ->
    [dame] de la dame
   *[other] du { $low }
}
range-connectors = les connecteurs à partir de { $hand ->
    [dix-neuf] dix et neuf
   *[other] { $hand }
}
range-edges = { $hands }, ou mieux
range-suitedness = { $suited ->
    [0] Dépareillées
   *[1] Assorties
} : { $hands }

## The charts

charts-title = Grilles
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
chart-of-some = Avec certaines, comme { $hands }, { chart-play }. La grille, dans Entraînement, les montre toutes.
chart-the-rest = Avec les autres, { chart-play }.
chart-mixed = { $plays } pour cent
chart-setting-position = Mon siège
chart-setting-before = Situation
chart-setting-stack = Grosses blindes
chart-keys = Les flèches parcourent la grille, Entrée en choisit une autre, et Espace lit celle-ci.
help-charts =
    Grilles
    Les flèches parcourent la grille. Les as sont en haut à gauche et les paires sur la diagonale ; au-dessus, les mains assorties.
    Entrée passe de la grille aux réglages, et retour. Là, Gauche et Droite changent de grille.
    Page haut et Page bas changent ton siège. Espace lit la grille.
    « Roi-neuf ou mieux » veut dire un roi avec un neuf ou une carte plus haute. Les connecteurs sont deux cartes qui se suivent.
    Le pot est non ouvert si tout le monde s'est couché avant toi. Le cutoff est le siège avant le bouton.
    Le résumé cite les mains à jouer au moins une fois sur deux, contre des adversaires solides et sans ante.

## The command

cli-chart = les mains à jouer quand tout le monde s'est couché avant toi
cli-position = ton siège, comme { "first, second, cutoff, button" } ou { "small-blind" }
cli-chart-seats = joueurs à la table ; 6 par défaut
cli-chart-stack = les tapis, en grosses blindes ; 100 par défaut
chart-needs-position = il manque { "--position" }. À { $seats } joueurs, choisis parmi : { $allowed }
chart-no-position = { "--position" } : à { $seats } joueurs, { $value } n'est pas un siège qui peut ouvrir. Choisis parmi : { $allowed }
