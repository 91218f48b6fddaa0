# Una partida en casa: idas y venidas, ciegas por reloj, dos repartos y charla.

levels-too-long = Una lista de ciegas puede tener como mucho { $most } entradas y { $letters } caracteres.
levels-out-of-order = { $part } no puede ser un nivel. La ciega pequeña va primero, y la grande nunca baja.
levels-unreadable = { $part } no es un nivel ni un descanso. Empieza con un nivel, como 10/20, o 50/100/10 con ante. Un descanso se escribe descanso 5, de 1 a { $most } minutos. Sepáralos con comas.
house-straddle = Quien sigue a la ciega grande pone un straddle del doble, y habla en último lugar.
house-run-twice = Tras un all-in las cartas comunes salen dos veces, cada una por medio bote.
minutes = { $minutes ->
    [1] un minuto
   *[other] { $minutes } minutos
}

## Coming and going

home-sat-down = { $who ->
    [you] Te sientas con { chips }.
   *[other] { $name } se sienta con { chips }.
}
home-gave-up-seat = { $name } cede su asiento.
home-sat-out = { $who ->
    [you] Te ausentas por ahora.
   *[other] { $name } se ausenta por ahora.
}
home-came-back = { $who ->
    [you] Vuelves al juego.
   *[other] { $name } vuelve al juego.
}
home-renamed = { $former } ahora se llama { $name }.
seat-away = ausente
label-away = Ausente
home-in-queue = { $place ->
    [1] El próximo asiento libre es tuyo, entre dos manos.
   *[other] Eres el número { $place } en la cola para sentarte.
}
home-watching = Estás mirando.
home-no-seat = Esta partida no admite más jugadores. Jugarás la próxima.
home-needs-players = Faltan jugadores. Se espera a que alguien vuelva.
label-needs-players = Esperando jugadores

## My seat

home-title = Mi asiento
home-key = Con { $key } puedes ausentarte, recargar o irte.
home-sit-out-on = Ausentarme tras esta mano
home-sit-out-on-done = Te ausentarás tras esta mano.
home-sit-out-off = He vuelto
home-sit-out-off-done = Aquí estás de nuevo.
home-play-on = No ausentarme
home-playing-on = Sigues jugando.
home-way-back = Para volver, pulsa { $key }.
home-top-up-on = Recargar tras esta mano
home-top-up-on-done = Recargarás tras esta mano.
home-top-up-off = No recargar
home-top-up-off-done = No recargarás.
home-auto-top-up-on = Recargar automáticamente
home-auto-top-up-on-done = Recargarás cada vez que bajes de tres cuartos de la entrada máxima.
home-auto-top-up-off = Dejar de recargar automáticamente
home-auto-top-up-off-done = Sin más recargas automáticas.
home-leave-cash = Tu resultado se guarda, y puedes volver a sentarte.
home-leave-forfeit = Renuncias a tus fichas, y no puedes volver a este torneo.
home-leaving = Te irás tras esta mano.
home-stay = Quedarme en la mesa
home-staying = Te quedas.
home-sit-down = Sentarme con { chips }
home-sit-down-other = Sentarme con otra cantidad
home-leave-queue = Dejar de esperar asiento
home-rename = Corregir mi nombre
home-rename-asked = Si ese nombre está libre, es tuyo desde la próxima mano.
home-bad-name = Conservas tu nombre. El nuevo se parece demasiado a otro, es demasiado largo, o no se puede pronunciar.
command-my-result = Mi resultado hasta ahora
answer-result-cash = { va } { $gain }.
answer-result-place = { va } en { $place } puesto, de { $count }.

## The clock

answer-blinds-by-clock = { $now }. Dentro de { minutes }, más o menos, subida a { $then }.
label-blinds-by-clock = suben en { minutes }
terms-rebuy-minutes = Recompras y nuevas entradas durante { minutes } más.
break-begins = Descanso de { minutes }.
break-last-minute = Todos a sus sitios: el descanso acaba en un minuto.
break-over = Se acabó el descanso.
break-end = Terminar el descanso
label-break = Descanso: { minutes } más

## Two boards

first-board = Primer reparto, por medio bote.
second-board = Segundo reparto: { $cards }.
answer-two-boards = Primer reparto: { $first }. Segundo reparto: { $second }.

## Chat

command-chat = Chat, en una noche de póquer
chat-title = Chat
chat-key = { $is_typed ->
    [1] Para hablar en el chat, escribe { $word } y tu mensaje.
   *[other] Con { $key } abres el chat.
}
chat-type = Escribir algo
chat-instructions = Hasta { $most } caracteres, y luego Enter.
chat-said = { $name } dice: { $line }
chat-laptop = El anfitrión
chat-from = Lo que dice { $name }
chat-heard = se oye
chat-muted = silenciado
chat-too-often = No se ha enviado. El límite es de { $count } mensajes cada { $seconds } segundos.
chat-nice-hand = ¡Buena mano!
chat-unlucky = ¡Qué mala suerte!
chat-thanks = ¡Gracias!
chat-good-luck = ¡Suerte a todos!
chat-one-moment = Un momento.
chat-good-game = ¡Buena partida!

## Setting up

setting-straddle = Straddle
setting-run-twice = Dos repartos tras un all-in
setting-level-minutes = Ciegas por reloj
setting-game-minutes = Duración de la partida
setting-hourly-break = Un descanso cada hora
setting-own-levels = Mis propias ciegas
value-every-minutes = cada { minutes }
value-about-minutes = unos { minutes }
value-minutes = { minutes }
own-levels-instructions = Escribe los niveles separados por comas, como 10/20, 25/50, descanso 5, 50/100/10. El tercer número es el ante. Tras el último nivel las ciegas se doblan. Déjalo vacío para las de siempre.
cli-game = un torneo o una mesa de cash
cli-rebuys = recompras por jugador; mientras duran entra quien llega tarde
cli-straddle = una mesa de cash con straddle en cada mano
cli-run-twice = una mesa de cash con dos repartos tras un all-in
cli-level-minutes = un torneo con ciegas que suben cada N minutos
cli-minutes = un torneo de unos N minutos
cli-break = con ciegas por reloj, un descanso de N minutos cada hora
cli-blinds = tus propios niveles, como 10/20,25/50,descanso5,50/100/10
value-levels = { $levels ->
    [1] el primer nivel
   *[other] los primeros { $levels } niveles
}
