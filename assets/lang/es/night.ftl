## En el portátil

cli-host = organiza una noche de póquer, con invitados en sus teléfonos
cli-bind = escucha en esta dirección, en vez de la de la red local
cli-port = escucha en este puerto; 0 toma uno libre
cli-guests = aquí no juega nadie, y se reparte cuando llega este número de invitados
cli-bots = rivales virtuales en la mesa
cli-address = { "--bind" } necesita una dirección como 192.168.1.20, no { $value }.
cli-seats-in-all = Entre invitados y bots deben sumar de { $least } a { $most }.
night-title = Noche de póquer
night-intro = Tus amigos entran desde el teléfono, o desde lejos con una invitación.
night-where = En la misma red Wi-Fi, abre { $host }, dos puntos { $port }. El código es { $code }.
night-keys = { $is_typed ->
    [0] S deletrea la dirección, y C la copia.
   *[1] S deletrea la dirección.
}
night-dot = punto
night-colon = dos puntos
night-slash = barra
night-spell = Deletrear la dirección
night-copy = Copiar la dirección
night-deal = Repartir
night-players = { $count ->
    [0] aún nadie
    [1] uno en la mesa
   *[other] { $count } en la mesa
}
night-add-person = Añadir a alguien en el portátil
night-play-myself = Jugar yo en el portátil
night-person-intro = Si solo tú juegas en el portátil y eliges la voz o un oído, las oyes en cada reparto: usa auriculares. Si no, las pides tú.
night-at-laptop = en el portátil
night-finish = Terminar la noche
night-again = Jugar otra vez
night-needs-a-guest = Aún no ha entrado nadie.
night-needs-two = Hacen falta dos. Espera a alguien más, o añade un rival virtual.
night-nobody-came = Aún no ha llegado nadie. Puede que el teléfono esté en otra red, o que el cortafuegos de este equipo bloquee el juego. Las soluciones están en este menú, en Si nadie puede entrar.
night-trouble = Si nadie puede entrar
night-remedies =
    El teléfono debe estar en la misma red Wi-Fi que este equipo, no con datos móviles.
    Una red de invitados aísla los dispositivos. Conecta a todos al punto de acceso de un teléfono.
    Si este equipo tiene varias redes o una VPN, prueba Cambiar la dirección.
night-firewall = { $system ->
    [win32]
        Windows trata cada red Wi-Fi nueva como pública y, si cancelas la pregunta del cortafuegos, no la repite.
        Abre Seguridad de Windows, Firewall y protección de red, Permitir una aplicación a través del firewall, y luego Cambiar la configuración.
        Marca cada línea de Earshot o de Python, con sus dos casillas, Privada y Pública.
    [darwin] Abre Ajustes del Sistema, Red, Firewall, Opciones. Permite las conexiones entrantes de Earshot o Python, y desactiva Bloquear todas las conexiones entrantes.
   *[other] Si este equipo tiene un cortafuegos, abre en él el puerto TCP { $port }.
}
night-switch = Cambiar la dirección
night-switch-keep = Dejar esta
night-switch-intro = Elige la red de los teléfonos. Quien ya haya entrado tendrá que abrir la nueva dirección, y tú tendrás que aprobar su solicitud.
night-switch-none = No hay otra dirección que elegir.
night-requests = Solicitudes
night-no-requests = No hay solicitudes pendientes
night-asks-seat = El dispositivo { $number } pide el asiento de { $name }.
night-asks-profile = { $count ->
    [1] En este equipo ya juega { $names }. Las manos de esta noche solo cuentan en sus estadísticas si confirmas que es la misma persona.
   *[other] En este equipo ya juegan { $names }. Las manos de esta noche solo cuentan en sus estadísticas si confirmas que son las mismas personas.
}
night-answer-at-table = Para responder, pulsa { $key } y elige Solicitudes.
night-answer-in-menu = Para responder, elige Solicitudes.
night-decide-later = Decidir luego
night-request-seat = Asiento de { $name }, dispositivo { $number }
night-request-gone = El dispositivo { $number } ya no lo pide, así que nada cambia.
night-seat-check = Este dispositivo tendría el asiento, sus fichas y sus cartas. Pregunta a { $name } si su página muestra el { $number }.
night-seat-in-use = { $name } sigue en línea en otro dispositivo.
night-seat-refuse = Rechazar
night-seat-give = Dar el asiento al dispositivo { $number }
night-seat-refused = Has rechazado el dispositivo { $number }.
night-seat-given = { $name } juega ahora en el dispositivo { $number }.
night-request-profile = Estadísticas de { $name }
night-profile = Estadísticas
night-profile-ask = ¿Es la misma persona que juega en este equipo como { $name }? Si lo es, todas sus manos de esta noche cuentan en esas estadísticas.
night-profile-other = No, es otra persona
night-profile-own = Sí, es la misma persona
night-profile-state = { $link ->
    [own] sus manos cuentan
    [asked] falta tu respuesta
   *[other] sus manos no cuentan
}
night-profile-now = { $link ->
    [own] Sus manos cuentan en las estadísticas de { $name }.
   *[other] Sus manos no cuentan en las estadísticas de { $name } en este equipo.
}
night-request-earlier = { $count ->
    [1] Una mano anterior de { $name }
   *[other] { $count } manos anteriores de { $name }
}
night-asks-earlier = Las manos jugadas antes con el nombre { $name } siguen esperando tu respuesta.
night-earlier-ask = ¿Quien jugó entonces es la misma persona que juega en este equipo como { $name }? Si lo es, lo jugado cuenta en esas estadísticas. Si no, queda solo en el historial de manos.
night-earlier-now = { $link ->
    [own] Lo jugado antes ya cuenta para { $name }.
   *[other] Lo jugado antes no cuenta para { $name }.
}
night-still-held = Hay manos pendientes hasta que digas de quién son. Si no respondes ahora, se guardan, y se te preguntará cuando esa persona vuelva a unirse.
night-keep-held = y decidir otro día
night-remove-held = Sus manos pendientes se guardan, y se te preguntará por ellas cuando { $name } vuelva a unirse.
label-requests = Solicitudes: { $count }
night-joined = Ha entrado { $name }.
night-is-back = Ha vuelto { $name }.
night-no-network = Este equipo no está en ninguna red local. Conéctalo a una red Wi-Fi, o al punto de acceso de un teléfono, y prueba otra vez.
night-network-lost = Se cayó la red, y los teléfonos están desconectados. La partida está a salvo, y espera a que vuelva.
night-moved = Este equipo vuelve a tener red. { $where } Si la dirección es nueva, cada cual la abre y da su nombre, y tú apruebas su solicitud.
night-port-in-use = Otro programa usa el puerto { $port }. Ciérralo, o elige otro puerto.
night-other-port = Otro programa usa el puerto { $port }, así que esta mesa tiene uno distinto.
night-not-our-address = { $address } no es una dirección de este equipo.
night-cannot-listen = El juego no puede escuchar en el puerto { $port }: { $cause }.
night-door = Puerta
night-door-state = { $is_open ->
    [0] cerrada
   *[1] abierta
}
night-clock = Reloj de turno
night-clock-state = { $seconds ->
    [0] no
   *[other] { $seconds } segundos
}
night-guest-state = { $state ->
    [asleep] teléfono en reposo
    [sitting-out] ausente
    [bot] juega la máquina
   *[here] presente
}
night-make-self = Devolverle el asiento
night-make-sitting-out = Marcar como ausente
night-make-bot = Que la máquina juegue este asiento
night-make-removed = Quitar de la mesa
night-now-self = { $name } vuelve a jugar.
night-now-sitting-out = { $name } está ausente.
night-now-bot = La máquina juega por { $name }.
night-now-removed = { $name } ya no está en la mesa, y ahora el código es { $code }.
night-remove-sure = ¿Quitar a { $name }? Perderá su asiento.
night-keep = Que siga { $name }
night-host-key = Para los controles del anfitrión, pulsa { $key } y elige Noche de póquer.
night-asleep = El teléfono de { $name } está en reposo.
night-may-buy = { $name } puede recomprar.
night-hurry = { $name }, { $seconds } segundos.
night-last-hand = Terminar tras esta mano
night-last-hand-called = Esta es la última mano.
night-won = La noche es de { $name }
night-shared = { $names } comparten la noche
night-nobody-won = Esta noche nadie le ganó a la mesa
night-award-pot = Bote de la noche: { $name }, con { $chips }.
night-pot-to = Bote de la noche, para { $name }
night-bot-ahead = A { $name }, rival virtual, le fue mejor: sale { $gain }.
night-award-hand = Mano de la noche: { $name }, con { $hand }.
night-award-busy = En todas las salsas: { $name }, que jugó { $count } de { $all } manos.
night-award-patient = Nervios de acero: { $name }, que jugó { $count } de { $all } manos.
label-guest-turn = Habla { $name }
label-seconds = { $seconds } s
label-code = Código { $code }

## Para una sola persona

guest-hello = Hola, { $name }
guest-terms = { $game ->
    [cash] Mesa de cash
   *[tournament] Torneo
}, { chips }. { $stakes }.
guest-welcome = Tienes asiento, { $name }. Se repartirá cuando estén todos.
guest-profile = { $link ->
    [asked] En el portátil ya hay alguien que se llama { $name }. Tus manos quedan pendientes, y contarán en esas estadísticas cuando el anfitrión confirme que eres tú.
    [own] Tus manos cuentan en las estadísticas de { $name }.
   *[other] Tus manos no cuentan en las estadísticas de { $name } en el portátil.
}
guest-wrong-code = Ese no es el código de esta mesa. Está en el portátil, que también puede decirlo.
guest-wait = Demasiados códigos erróneos. Prueba otra vez en { $seconds } segundos.
guest-name-taken = El nombre { $name } ya está en uso, igual que los que se escriben o suenan parecido. Elige otro.
guest-too-many-requests = El anfitrión ha recibido demasiadas solicitudes. Prueba otra vez en un minuto.
guest-new-address = Ahora la dirección de la mesa es { $address }. Ábrela si esta página pierde el portátil.
guest-asking = Esperando al anfitrión
guest-asking-note = { $name } ya tiene asiento. Si eres tú, dile tu número al anfitrión, que puede pasar el asiento aquí.
guest-asking-number = Tu número es el { $number }.
guest-refused = El anfitrión ha dicho que no
guest-refused-note = El asiento de { $name } no pasa a este dispositivo.
guest-name-length = Escribe un nombre de 1 a { $most } caracteres.
guest-door-closed = El anfitrión ha cerrado la puerta.
guest-table-full = La mesa está llena.
guest-watching = Sigues esta partida desde fuera, y jugarás la próxima.
guest-missed = Mientras no estabas:
guest-turn = Te toca. { $price }
guest-your-turn = Te toca
guest-waiting = Esperando a { $name }
guest-away = { $playing ->
    [sitting-out] Estás ausente.
    [bot] La máquina juega por ti.
   *[self] Vuelves a jugar.
}
guest-broke = No te quedan fichas. ¿Recompras?
guest-buy = Comprar { chips }
guest-leave = Dejar la mesa
guest-hurry = Quedan { $seconds } segundos.
guest-clock = { $seconds ->
    [0] No hay reloj de turno.
   *[other] Tienes { $seconds } segundos por turno.
}
guest-paused = El anfitrión ha pausado la partida.
guest-resumed = La partida sigue.
guest-too-slow = Se acabó el tiempo.
guest-too-late = Eso llegó tarde, y no tuvo efecto.
request-refused = Eso no es posible ahora.
guest-wins = Gana { $chips }
guest-call-all-in = Igualar { $cost }, all-in
guest-all-in = Ir all-in, { $total }
guest-no-code = Escribe el código de la mesa. Está en el portátil.
guest-no-seat-yet = Todos los asientos están ocupados, { $name }. Puedes mirar hasta que quede uno libre.
guest-arrived = Esta es la mano { $number }. { $stakes }.
guest-missed-hands = { $count ->
    [1] Mientras no estabas terminó una mano.
   *[other] Mientras no estabas terminaron { $count } manos.
}
guest-board = Reparto { $number }
guest-give-up-warning = Quedarás fuera de este torneo.
guest-renamed = { $is_now ->
    [1] Ahora te llamas { $name }.
   *[0] Te llamarás { $name } desde la próxima mano.
}

## Las palabras de la página. Se le envían todas, así que ninguna puede llevar variables.

page-code = Código de la mesa
page-name = Tu nombre
page-face = Elige una cara
page-join = Entrar
page-patience = Se reparte desde el portátil.
page-return = Jugar aquí
page-other-tab = Tu asiento está abierto en otra pestaña.
page-moved-on = El anfitrión ha pasado tu asiento a otro dispositivo.
page-withdraw = Elegir otro nombre
page-searching = Buscando el portátil.
page-removed = El anfitrión te ha quitado de la mesa.
page-closed = El portátil ha cerrado la mesa.
page-lost = Buscando el portátil. Conservas tu asiento.
page-table = La mesa
page-hand = Tu mano
page-peek = Poner mis cartas boca arriba en esta pantalla
page-say-cards = Oír mi mano
page-cards-hint = Tus cartas solo se dicen al pedirlas: el botón está en Tu mano. Con auriculares, en el Menú puedes oírlas en cada reparto.
page-hold = Mantén para mirar, toca para fijar
page-button = tiene el botón
page-actions = Acciones
page-slider = Tamaño
page-amount = Cantidad, y Enter
page-not-now = No es tu turno.
page-fold-is-needless = Pasar es gratis: pulsa C. Para retirarte, otra vez F.
page-fold-tapped = Pasar es gratis. Toca otra vez si quieres retirarte.
page-call-tapped = Espera un momento, y toca otra vez para confirmar.
page-enter-confirms = Enter confirma, Escape cancela.
page-cancelled = Cancelado.
page-chips = fichas.
page-in-front = delante
page-to-win = de ganar
page-you = tú
page-not-ahead = Ahora no puedes elegir eso por adelantado.
page-help = Con C igualas, con R subes, con A vas all-in y con F te retiras. D dice tus cartas; E, la mesa; G, tu jugada, y P, el bote. L repite, y la coma y el punto recorren lo dicho. Las demás teclas están en Ayuda.
page-back = He vuelto
page-show = Mostrar mis cartas si nadie iguala
page-top-up = Recargar tras esta mano
page-leave = Irme tras esta mano
page-guide = Cómo se juega
guest-rules =
    Recibes dos cartas propias, y luego salen cinco comunes. La mejor mano de cinco gana el bote.
    Dos jugadores empiezan con apuestas obligatorias, las ciegas. En tu turno puedes retirarte, igualar la apuesta o subirla. Si nadie ha apostado, pasar es gratis.
    All-in es apostar todas tus fichas. ¿Dudas? Pide consejo.
    Los botones de borde discontinuo eligen tu jugada antes de tu turno. Para anularla, toca otra vez.
page-log = Qué ha pasado
page-settings = Opciones
page-language = Idioma
page-verbosity = Nivel de detalle
page-speak = Hablar en voz alta, sin lector de pantalla
page-speaking = Ahora esta página habla.
page-headphones = Llevo auriculares: di mis cartas al recibirlas
page-private-only = Oigo el portátil: di solo lo que es para mí
page-chime = Sonar y vibrar en mi turno
page-keys = Las teclas de la mesa, como D para mis cartas
page-plain-http = Sin dinero real, y solo en la red local. La conexión no está cifrada: quien pueda leer el tráfico de esta red Wi-Fi podría ver tus cartas.
page-next-game = Si hay otra partida, tendrás sitio. Para irte a casa, sal desde el Menú.
page-left = Has dejado la noche de póquer.
page-leave-night = Dejar la noche de póquer
page-leave-night-warning = Para volver necesitarás otra vez el código.
page-whole-number = Escribe un número entero de fichas.
page-group-advice = Consejos
page-group-cards = Cartas
page-group-chips = Fichas
page-group-players = Jugadores
page-opponents = Cómo juegan
page-likely-hands = Manos probables
page-key-list = Teclas
page-chat = Chat
page-send = Enviar
page-save = Guardar
page-mute = Silenciar
page-latest = Lo último
page-board = Las cartas comunes
page-first-board = Las primeras cartas comunes
