## The results

result-fact = Resultado
tally-chips = Fichas
tally-prize = Premio
tally-won = Fichas ganadas
tally-lost = Fichas perdidas
new-award = Logro: { $name }
new-habit = Hábito descubierto
new-room = Nueva sala
new-trophy = Nuevo trofeo
new-grade = Ya disponible
new-star = Nueva estrella
new-star-pays = Paga { $chips }
standing-beaten = perdió
standing-victor = te ha frenado
standing-tables = mesas superadas: { $count }
run-biggest-hand = Más puntos en una mano: { $points }.
tutorial-well-played = ¡Bien jugado!
night-honours = ¡Qué noche!

## The collection and the high scores

collection-title = Colección
collection-count = Tienes { $count } de { $all }.
collection-awards = { $count } de { $all } logros
collection-how = Muévete con las flechas, y cambia de pestaña con Avance de página.
collection-how-pad = Los botones laterales cambian de pestaña.
tabs-others = Otras pestañas: { $names }.
scores-how = Izquierda y Derecha cambian de pestaña.
scores-build = Con { $names }.

## The teacher

teacher-name = Profesora Pia
teacher-perfect = La profesora Pia no tiene nada que corregir, y está encantada.
teacher-good = La profesora Pia asiente. Ya casi lo tienes.
teacher-poor = La profesora Pia dice que esta la repite todo el mundo.

## The arcade's statistics

stat-best-score = Mejor puntuación
stat-favourite = Amuleto favorito
stat-grade-won = Grado más alto ganado
stat-furthest-table = Mesa más lejana
stat-tables-cleared = Mesas superadas
stat-bosses-beaten = Jefes vencidos
stat-arcade-hands = Manos jugadas
stat-arcade-wins = Manos ganadas
stat-best-hand-points = Más puntos en una mano
stat-highest-heat = Calor máximo
stat-most-coins = Récord de monedas
stat-swaps = Cartas cambiadas
stat-charms-used = Amuletos usados
stat-daily-streak = Racha diaria más larga
