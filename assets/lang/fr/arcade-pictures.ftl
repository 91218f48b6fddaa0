## The arcade: labels on the table, in the shop and on the route

label-hands-left = Mains
label-use = Jouer
label-if-you-win = Si tu gagnes
label-if-one-calls = Si un seul suit
label-if-they-fold = S'ils se couchent
label-sold = Vendu
label-sit-down = Prendre place
ware-level = Niveau de main
ware-mark = Cartes marquées
shop-interest = Intérêts : { $coins } sur { $most }
shop-shelf-hint = Les talismans agissent de gauche à droite. Choisis un des tiens pour le déplacer ou le vendre.
points-so-far = { $points } points à cette table.
player-unnamed = pas encore de nom
pause-key = touche { $key }
level-pays = Vaut { $points } points.
shop-drag-hint = Les talismans agissent de gauche à droite. Fais-en glisser un pour le déplacer, ou choisis-le pour le vendre.
result-prizes = Tu as débloqué
result-charms = Derniers talismans
boss-limit = Une main compte au plus pour la moitié de l'objectif.
label-limit = Maxi { $points }
label-capped = Au lieu de { $points }
shop-empty-place = Fais glisser un talisman ici pour l'acheter.
