## The arcade: labels on the table, in the shop and on the route

label-hands-left = Mains
label-use = Jouer
label-if-you-win = Si tu gagnes
label-if-they-fold = S'ils se couchent
label-sold = Vendu
label-sit-down = Prendre place
ware-level = Niveau de main
ware-mark = Cartes marquées
shop-interest = Intérêts : { $coins } sur { $most }
shop-shelf-hint = Les talismans agissent de gauche à droite. Choisis un des tiens pour le déplacer ou le vendre.
points-so-far = { $points } points à cette table.
label-either = { $count ->
    [1] { $first }
   *[other] { $first } ou { $second }
}
