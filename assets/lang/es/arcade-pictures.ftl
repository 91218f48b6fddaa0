## The arcade: labels on the table, in the shop and on the route

label-hands-left = Manos
label-use = Usar
label-if-you-win = Si ganas
label-if-one-calls = Si uno iguala
label-if-they-fold = Si se retiran
label-sold = Vendido
label-sit-down = Toma asiento
ware-level = Nivel de mano
ware-mark = Cartas marcadas
shop-interest = Intereses: { $coins } de { $most }
shop-shelf-hint = Los amuletos actúan de izquierda a derecha. Elige uno de los tuyos para moverlo o venderlo.
points-so-far = { $points } puntos en esta mesa.
player-unnamed = aún sin nombre
pause-key = tecla { $key }
level-pays = Vale { $points } puntos.
shop-drag-hint = Los amuletos actúan de izquierda a derecha. Arrastra uno para moverlo, o elígelo para venderlo.
result-prizes = Has desbloqueado
result-charms = Amuletos finales
boss-limit = Una mano vale como mucho medio objetivo.
label-limit = Máx. { $points }
label-capped = En vez de { $points }
shop-empty-place = Arrastra aquí un amuleto para comprarlo.
