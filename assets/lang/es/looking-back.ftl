## El historial

look-back-title = Historial
histories-title = Repetir tus manos
histories-none = Aún no hay partidas que repetir
histories-not-arcade = Las manos del arcade no se guardan para repetirlas. Juega otro tipo de partida, y sus manos estarán aquí.
month = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
history-file = { $day } de { month } de { $year }, { $time }{ $part ->
    [1] { "" }
   *[other] , parte { $part }
}
history-other = Abrir un archivo de manos
history-instructions = Escribe la ruta de un archivo, un { "zip" } o una carpeta con manos de { "PokerStars" }, { "GGPoker" } o { "Poker Now" }, o en PHH. O arrástralo a esta ventana. Luego, Enter.
history-opening = Abriendo.
wait-progress = { percent }.
wait-cancel-key = Escape cancela.
wait-quit-key = Control C cierra el juego.
replay-none = No se puede mostrar ninguna de las { $count } manos.
wait-cancelled = Cancelado.
replay-heading = Mano { $number } de { $count }.
replay-heading-alone = Repetición de la mano { $number }.
replay-only-hand = Esta repetición solo tiene una mano.
replay-keys-one-hand = Derecha e Izquierda la recorren; Escape vuelve atrás. { $help } dice las teclas.
replay-scale = Las cantidades se multiplican por { $scale }, para que sean enteras.
replay-keys = Derecha e Izquierda la recorren; Abajo y Arriba cambian de mano; Tab busca un bote grande. { $help } dice las teclas.
replay-holds = { tiene } { $held }.
replay-unknown-cards = No se conocen las cartas de nadie.
replay-end = Fin de la mano.
replay-in-seat = En el asiento de { $name }.
replay-true-odds = Con todas las cartas a la vista: { $shares } por ciento.
replay-no-decision = En este paso nadie tiene que decidir.
replay-cards-not-known = No se conocen las cartas que hacen falta.
replay-stopped = En pausa.
replay-no-earlier = Esta es la primera mano.
replay-no-later = Esta es la última mano.
replay-go-to = Ir a la mano
replay-not-here = Eso no hace nada en una repetición.
comment = Comentario: { $text }
help-replay =
    Teclas de una repetición
    Derecha avanza un paso, e Izquierda retrocede uno.
    Inicio y Fin van al principio y al final de la mano.
    Abajo va a la mano siguiente, y Arriba a la anterior.
    Enter va a una mano por su número.
    Tab va a tu siguiente bote grande o all-in, y Mayúscula Tab al anterior.
    Mayúscula Enter da la lista de los mayores.
    La tecla de saltar en la mesa, normalmente Espacio, reproduce la mano o la detiene.
    Las teclas de mis cartas y mi jugada dicen las de todos.
    La tecla del consejo vale para quien tiene el turno, y la de las probabilidades añade las reales.
    También funcionan las teclas de la mesa, el bote y las fichas.
    Escape cierra la repetición.

## Lo que solo tienen las manos de un sitio de póquer

replay-late-blind = { pone } { $amount } para entrar en la partida.
replay-run-again = Se reparte otra vez, por una parte igual del bote: { $cards }.
replay-rake = La casa se quedó { $amount } del bote, de comisión.
replay-cashed-out = { $who ->
    [you] Cobraste
   *[other] { $name } cobró
} { $amount } por adelantado.
replay-paid-for-cash-out = { $who ->
    [you] Pagaste
   *[other] { $name } pagó
} { $amount } por cobrar por adelantado.
replay-cap = En esta mesa cada cual podía poner como máximo { $amount }.

## Los títulos, y los botes grandes

game-kind = { $kind ->
    [tournament] Torneo
    [cash] Mesa de cash
    [circuit] Circuito
    [hot-seat] En compañía
    [night] Noche de póquer
    [arcade] Arcade
   *[other] Partida
}
title-game = { $kind } para { $players }
title-won = victoria
title-chips = { $chips ->
    [0] sin fichas
    [1] queda una ficha
   *[other] { $chips } fichas
}
title-result = { $how ->
    [preflop] te retiraste antes del flop
    [flop] te retiraste en el flop
    [turn] te retiraste en el turn
    [river] te retiraste en el river
    [all-in] un all-in
   *[other] llegaste al final
}{ $way ->
    [up] , ganaste { $amount }
    [down] , perdiste { $amount }
   *[level] { "" }
}
title-winner = { $name } se lleva un bote de { $pot }{ $how ->
    [all-in] { " " }tras un all-in
   *[other] { "" }
}
big-pots-title = Botes grandes y all-in, desde el mayor
big-pots-hand = mano { $number }
big-pots-searching = Buscando.
big-pots-none = Aquí no hay botes grandes ni all-in.
big-pots-no-later = Después no hay botes grandes ni all-in.
big-pots-no-earlier = Antes no hay botes grandes ni all-in.
label-big-pots = Los mayores
