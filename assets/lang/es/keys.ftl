## Teclas

key-name = { $key ->
    [comma] Coma
    [period] Punto
    [minus] Menos
    [equals] Más
    [question] Interrogación
    [space] Espacio
    [enter] Enter
    [esc] Escape
    [tab] Tab
    [backspace] Retroceso
    [delete] Suprimir
    [shift] Mayúscula
    [ctrl] Control
    [up] Arriba
    [down] Abajo
    [left] Izquierda
    [right] Derecha
    [home] Inicio
    [end] Fin
    [pageup] Retroceso de página
    [pagedown] Avance de página
    [pad-a] Botón inferior
    [pad-b] Botón derecho
    [pad-x] Botón izquierdo
    [pad-y] Botón superior
    [pad-up] Cruceta arriba
    [pad-down] Cruceta abajo
    [pad-left] Cruceta izquierda
    [pad-right] Cruceta derecha
    [pad-lb] Lateral izquierdo
    [pad-rb] Lateral derecho
    [pad-back] Botón Atrás
    [pad-start] Botón Inicio
   *[other] { $plain }
}
no-key = sin tecla
key-unused = { $key } no hace nada aquí. { $help } dice las teclas.
keys-title = Teclas de la mesa
keys-intro = Enter hace lo que dice cada línea.
keys-essential = Con { $call } igualas, con { $raise } subes y con { $fold } te retiras. { $my_cards } dice tus cartas, y { $coach } pide consejo. ¿Qué más quieres hacer?
keys-act = Jugar mi turno
keys-cards = Oír las cartas
keys-chips = Contar las fichas
keys-players = Preguntar por los jugadores
keys-advice = Pedir consejo
keys-again = Volver a oír algo
keys-score = Seguir mi meta y mis puntos
keys-voice = Ajustar la voz y la ventana
pad-title = Mando
pad-intro = En los menús te mueves con la cruceta, eliges con el botón inferior y vuelves con el derecho.
pad-connected = Mando conectado.
pad-removed = Mando desconectado.
command-call = Igualar o pasar
command-raise = Subir o apostar
command-all-in = All-in
command-fold = Retirarse
command-check-ahead = Pasar cuando me toque
command-fold-ahead = Pasar o retirarme cuando me toque
command-call-ahead = Igualar cuando me toque
command-show = Mostrar mis cartas si nadie iguala
command-own-cards = En compañía: las cartas propias
command-last-hand = La última mano; otra vez la repite
command-my-seat = Mi asiento
command-seat-1 = Asiento 1, por mi izquierda
command-seat-2 = Asiento 2, por mi izquierda
command-seat-3 = Asiento 3, por mi izquierda
command-seat-4 = Asiento 4, por mi izquierda
command-seat-5 = Asiento 5, por mi izquierda
command-seat-6 = Asiento 6, por mi izquierda
command-seat-7 = Asiento 7, por mi izquierda
command-seat-8 = Asiento 8, por mi izquierda
command-seat-9 = Asiento 9, por mi izquierda
command-verbosity = Nivel de detalle
command-my-cards = Mis cartas
command-board = Las cartas de la mesa
command-my-hand = Mi jugada
command-call-cost = Cuánto cuesta igualar
command-my-chips = Mis fichas
command-pot = El bote
command-whose-turn = A quién le toca
command-still-in = Quién sigue en la mano
command-all-chips = Las fichas de todos
command-raise-limits = Subida mínima y máxima
command-button = Quién tiene el botón
command-position = Mi posición
command-blinds = Las ciegas
command-card-1 = Mi primera carta
command-card-2 = Mi segunda carta
command-card-3 = Primera carta del flop
command-card-4 = Segunda carta del flop
command-card-5 = Tercera carta del flop
command-card-6 = La carta del turn
command-card-7 = La carta del river
command-charms = Arcade: mi manga y mis amuletos
command-swap = Arcade: cambiar mi peor carta por la de la manga
command-swap-other = Arcade: cambiar mi otra carta
command-score = Mi meta. En el arcade, cuánto vale ganar
command-sum = Arcade: cuenta y cartas de la última mano
command-cashier = Recargar, o dejar la mesa de cash
command-skip = Saltar a mi próximo turno
command-repeat = Repetir la última frase
command-hush = Callar la voz
command-earlier = Retroceder por lo dicho
command-later = Avanzar por lo dicho
command-first-said = Primera frase dicha
command-last-said = Última frase dicha
command-slower = Voz más lenta
command-faster = Voz más rápida
command-ranking = Orden de las manos
command-help = Lista de teclas
command-fullscreen = Pantalla completa
command-pause = Menú de pausa
hushed = Silencio.
history-empty = Aún no ha pasado nada.
history-no-earlier = No hay nada antes. { $line }
history-no-later = No hay nada después. { $line }
rate-now = { $rate } palabras por minuto.
rate-limit = El límite es de { $rate } palabras por minuto.
fullscreen-on = Pantalla completa.
fullscreen-off = En una ventana.
fullscreen-no-picture = En este modo no hay imagen.
help-menu =
    Teclas de los menús
    Escape vuelve atrás.
    Abajo o Tab va al elemento siguiente; Arriba o Mayúscula Tab, al anterior.
    Inicio y Fin van al primero y al último.
    Una letra va al siguiente elemento que empieza por ella.
    Enter elige un elemento, o cambia su valor.
    Izquierda y Derecha cambian un valor.
    Retroceso de página y Avance de página saltan por títulos, o de cinco en cinco.
help-raise =
    Teclas para apostar o subir
    Escribe una cantidad; Retroceso quita una cifra.
    Arriba y Abajo, o Tab, recorren mínimo, medio bote, tres cuartos, bote y all-in.
    Izquierda y Derecha cambian la cantidad en una ciega grande.
    Inicio es el mínimo, y Fin es all-in.
    Las letras de consulta también funcionan aquí.
    Enter pone las fichas. Escape cancela.
help-confirm =
    Teclas para confirmar
    Enter pone las fichas.
    Escape cancela, y no se mueve ninguna ficha.
    Las teclas de consulta también funcionan aquí.
help-entry =
    Teclas para escribir
    Retroceso quita el último carácter.
    Una flecha lee lo que has escrito.
    { entry-by-pad }
    Enter lo guarda. Escape cancela.
command-odds-panel = Probabilidad en cada turno, sí o no
command-coach-panel = Consejo en cada turno, sí o no
rate-for-reader = El juego calcula ahora { $rate } palabras por minuto para tu lector de pantalla.
rate-is-the-readers = El juego sigue a tu lector de pantalla. Cambia allí la velocidad.
