## The results

result-fact = Résultat
tally-chips = Jetons
tally-prize = Gain
tally-won = Jetons gagnés
tally-lost = Jetons perdus
new-award = Succès { $name }
new-habit = Habitude découverte
new-room = Nouvelle salle
new-trophy = Nouveau trophée
new-grade = Débloqué
new-star = Nouvelle étoile
new-star-pays = Elle rapporte { $chips }
standing-beaten = a perdu
standing-victor = a eu le dernier mot
standing-tables = tables réussies : { $count }
run-biggest-hand = Record de points en une main : { $points }.
tutorial-well-played = Bien joué !
night-honours = Quelle soirée !

## The collection and the high scores

collection-title = Collection
collection-count = Total : { $count } sur { $all }.
collection-awards = succès : { $count } sur { $all }
collection-how = Les flèches parcourent la liste, et Page bas change d'onglet.
collection-how-pad = Les boutons de tranche changent d'onglet.
tabs-others = Autres onglets : { $names }.
scores-how = Gauche et Droite changent d'onglet.
scores-build = Avec { $names }.

## The teacher

teacher-name = Madame Pia
teacher-perfect = Madame Pia n'a rien à corriger, et elle est ravie.
teacher-good = Madame Pia approuve. C'est presque ça.
teacher-poor = Madame Pia dit que tout le monde refait cette leçon.

## The arcade's statistics

stat-best-score = Meilleur score
stat-favourite = Talisman préféré
stat-grade-won = Plus haut grade gagné
stat-furthest-table = Table la plus lointaine
stat-tables-cleared = Tables réussies
stat-bosses-beaten = Boss battus
stat-arcade-hands = Mains jouées
stat-arcade-wins = Mains gagnées
stat-best-hand-points = Record de points en une main
stat-highest-heat = Chaleur maximale
stat-most-coins = Record de pièces
stat-swaps = Cartes échangées
stat-charms-used = Talismans utilisés
stat-daily-streak = Plus longue série de jours
