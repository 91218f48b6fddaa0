## The arcade: labels on the table, in the shop and on the route

label-hands-left = Mani
label-use = Usa
label-if-you-win = Se vinci
label-if-they-fold = Se si ritirano
label-sold = Venduto
label-sit-down = Siediti al tavolo
ware-level = Livello della mano
ware-mark = Carte segnate
shop-interest = Interessi: { $coins } su { $most }
shop-shelf-hint = Gli amuleti scattano da sinistra a destra. Scegline uno dei tuoi per spostarlo o venderlo.
points-so-far = { $points } punti a questo tavolo.
label-either = { $count ->
    [1] { $first }
   *[other] { $first } o { $second }
}
