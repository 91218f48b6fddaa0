## The arcade: labels on the table, in the shop and on the route

label-hands-left = Mani
label-use = Usa
label-if-you-win = Se vinci
label-if-one-calls = Se uno chiama
label-if-they-fold = Se foldano
label-sold = Venduto
label-sit-down = Siediti al tavolo
ware-level = Livello della mano
ware-mark = Carte segnate
shop-interest = Interessi: { $coins } su { $most }
shop-shelf-hint = Gli amuleti scattano da sinistra a destra. Scegline uno dei tuoi per spostarlo o venderlo.
points-so-far = { $points } punti a questo tavolo.
player-unnamed = ancora senza nome
pause-key = tasto { $key }
level-pays = Vale { $points } punti.
shop-drag-hint = Gli amuleti scattano da sinistra a destra. Trascinane uno per spostarlo, o sceglilo per venderlo.
result-prizes = Hai sbloccato
result-charms = Amuleti finali
boss-limit = Una mano vale al massimo metà dell'obiettivo.
label-limit = Massimo { $points }
label-capped = Invece di { $points }
shop-empty-place = Trascina qui un amuleto per comprarlo.
