## Une main, dans les mots de la table

a-rank = { $rank ->
    [12] une
   *[other] un
} { rank }
any-of-suit = un { suit }
other-of-suit = un autre { suit }
kind = { $kind ->
    [0] une carte haute
    [1] une paire
    [2] deux paires
    [3] un brelan
    [4] une quinte
    [5] une couleur
    [6] un full
    [7] un carré
   *[8] une quinte flush
}
higher-kind = { $kind ->
    [4] une meilleure quinte
    [5] une meilleure couleur
    [6] un meilleur full
   *[8] une meilleure quinte flush
}
start-pair = une paire { de-rangs }
# Avec un trait d'union, un dix et un huit s'entendraient dix-huit.
two-ranks = { $high ->
    [dix] dix et { $low }
   *[other] { $high }-{ $low }
}
start-suited = { two-ranks } assortis
start-offsuit = { two-ranks } dépareillés
suited = assorties
connected = connectées
pairing = { $kind ->
    [overpair] une surpaire
    [top] la top paire
    [middle] la paire du milieu
    [second] la deuxième paire
    [third] la troisième paire
    [fourth] la quatrième paire
    [bottom] la paire du bas
    [pocket] une paire servie, sous la plus haute carte
   *[set] un brelan caché
}
two-pair-with-board = deux paires, tes { $own } et les { $shared } du tableau
with-weak-kicker = { $hand }, kicker faible
weak-kicker = Kicker faible.
no-pair = juste hauteur { $high }
only-the-board = seulement le tableau
on-the-board = { $hand } au tableau
flush-holding = une couleur avec { a-rank }
own-flush-card = Tu n'y apportes qu'{ a-rank }.
hand-foreseen = Avec ce que tu as vu venir : { $hand }.
flush-draw = un tirage couleur
flush-draw-in = un tirage couleur à { suit }
straight-draw = un tirage quinte{ $shape ->
    [open] {" "}par les deux bouts
    [inside] {" "}ventral
   *[other] { "" }
}
draw-needs = { $draw } : il faut { $cards }.
odds-outs = { $outs ->
    [0] Aucun out.
    [1] 1 out : { $groups }.
   *[other] { $outs } outs : { $groups }.
}
outs-make = { $hand }, avec { $cards }
outs-part = { $count } pour { $hand }, avec { $cards }
outs-except = { $cards }, sauf { $others }
outs-lesser = { $cards } t'aide, mais sans doute pas assez.
threat-none = { $more ->
    [0] Tu as le jeu max : rien ne te bat.
   *[1] Pour l'instant, tu as le jeu max.
}
threat-made = Attention, le tableau permet { $hands }.
threat-overcards = Avec { $cards }, un adversaire a une meilleure paire.
threat-any-pair = N'importe quelle paire te bat.
threat-draws = Quelqu'un peut avoir { $draws }.
threat-quiet = Ni quinte ni couleur ne te bat pour l'instant.
prospect-big-pair = Une grosse paire reste souvent en tête après le flop.
prospect-pair = Une petite paire touche son brelan au flop environ une fois sur 8, et ne vaut pas grand-chose sinon.
prospect-high = Deux grosses cartes font souvent la top paire, avec un bon kicker.
prospect-kicker = Si ta grosse carte fait une paire, la petite est un kicker faible.
prospect-low = Les petites cartes font rarement la top paire.
prospect-suited = Des cartes assorties peuvent donner un tirage couleur.
prospect-connected = Des cartes connectées peuvent donner un tirage quinte.
