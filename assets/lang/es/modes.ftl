## La caja

cashier-key = Con { $key } recargas, o dejas la mesa.
cashier-none = Solo hay caja en una mesa de cash.
cashier-wanted = La caja abre después de esta mano.
cashier-not-wanted = De acuerdo, sigues jugando.
cashier-title = Caja
cashier-deal = Repartir la próxima mano
out-of-chips = { queda } sin fichas
rebuys-left = { $count ->
    [1] Es la última recompra.
   *[other] Quedan { $count } recompras.
}
rebuy = Recomprar { chips }
rebuy-decline = Abandonar
de-quien = { $who ->
    [you] { "" }
   *[other] { $name }:{" "}
}
buy-most = { de-quien }Comprar { chips }
buy-other = { de-quien }Comprar otra cantidad
leave-table = { de-quien }Dejar la mesa

## En compañía

hot-seat-title = En compañía
hot-seat-intro = De 2 a { $most } personas que comparten este equipo. Añade al menos dos.
hot-seat-key = En tu turno, { $key } te da tus cartas.
hot-seat-own-key = { $key } te da tus cartas.
hot-seat-other-key = { $key } le da a cualquiera sus cartas, en todo momento.
whose-cards = ¿Las cartas de quién?
recap-before-flop = Antes del flop.
recap = { $count } en juego, bote { $pot }, tienes { $chips }.
person-add = Añadir a alguien
person-name = Nombre
name-needed = Aquí hace falta un nombre.
name-unsayable = Una voz no podría decir ese nombre. Necesita una letra o una cifra.
name-is-you = “{ $name }” es como el juego llama a quien juega. Elige otro nombre.
name-taken = { $name } ya juega. Elige otro nombre.
person-title = Las cartas de { $name }
person-intro = Solo se dan al pedirlas. Con auriculares compartidos, elige un oído.
person-joined = { $name } juega, con las cartas { $way }.
person-gone = { $name } no juega.
person-remove = Quitar a esta persona
value-telling = { $value ->
    [screen] solo en pantalla
    [voice] solo por voz
    [left] solo al oído izquierdo
    [right] solo al oído derecho
   *[both] en pantalla y por voz
}
hand-over = Turno de { $name }. Pulsa Enter.
    .brief = ¿{ $name }?
telling-no-picture = Tus cartas deben salir en pantalla, pero no hay imagen.
telling-no-voice = Tus cartas deben decirse por voz, pero aquí ninguna voz puede hacerlo.
telling-change = Pulsa { $key } y cambia Mis cartas.
help-hand-over =
    Teclas del cambio de turno
    Cede el equipo a la persona nombrada, que pulsa Enter.
    Las cartas de cada cual solo se muestran o se dicen cuando las pide.
    Las teclas de consulta sobre la mesa también funcionan aquí.
    Escape abre el menú de pausa.

## El Circuito

circuit-title = Circuito
circuit-intro = { $name }, tu banca es de { chips }.
circuit-unfinished = Tu partida a medias
circuit-one-at-a-time = Tienes una partida del Circuito en curso. Antes termínala o abandónala: es la primera opción del mapa del Circuito.
circuit-unpaid = Esa partida del Circuito no tiene la entrada pagada, así que no puede seguir. Tu banca no cambia.
bankroll = Tu banca es de { chips }.
    .brief = Banca: { $chips }.
room-cellar = El Sótano
room-harbour = El Bar del Puerto
room-express = El Tren Nocturno
room-rooftop = La Azotea
room-palace = El Palacio
room-shut = sala cerrada
room-fee = { $fee ->
    [0] gratis
   *[other] entrada { $fee }
}
player-title = Quién juega
player-new = Nuevo perfil
trophies-title = Trofeos
trophy-won = ganado
trophy-not-won = aún no
trophy-profit = En positivo
trophy-profit-for = Lleva tu banca por encima de donde empezó.
trophy-cellar = Llave del sótano
trophy-harbour = Campana de barco
trophy-express = Primera clase
trophy-rooftop = En lo más alto
trophy-palace = La corona
trophy-comeback = Desde cero
trophy-comeback-for = Gana una partida cuya entrada te hayan pagado.
trophy-sprint = Relámpago
trophy-sprint-for = Gana una partida del Circuito en { $hands } manos o menos.
trophy-habit = Por costumbre
trophy-habit-for = Gana { $wins } partidas del Circuito.
trophy-fortune = Fortuna
trophy-fortune-for = Llega a una banca de { $chips }.
records-title = Récords
record-bankroll = Mayor banca
record-hand = Mejor mano
record-none = aún nada
record-pot = Mayor bote
record-quickest = victoria en { hands }
scores-title = Mejores marcas
scores-intro = La mayor banca que ha alcanzado cada cual.
score-of-house = { $name }, de la casa
