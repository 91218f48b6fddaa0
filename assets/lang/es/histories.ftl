## Por qué se rechaza un historial de manos

phh-hand-too-large = La mano de la línea { $line } de { $file } supera el límite de { $megabytes } megabytes.
phh-no-hands = { $file } no contiene historiales de manos.
phh-bad-field = El campo { $field } falta o no es válido.
phh-variant = La variante { $variant } no es Texas Hold'em sin límite.
phh-seats = Una mano debe tener de { $least } a { $most } jugadores.
phh-too-new = Esta mano viene de una versión más nueva del juego.
phh-house-rule = Este juego no tiene la regla de la casa { $name }.
phh-unknown-board = Aquí no se puede repartir una carta común desconocida.
phh-too-many-actions = Una mano de más de { $most } acciones es demasiado larga para mostrarla.
phh-no-such-player = Esa persona no juega en esta mano.
phh-bad-action = Esta no es una acción del Texas Hold'em sin límite.
phh-bad-card = { $card } no es una carta.
phh-refused-action = Acción { $number }, "{ $action }": { $reason }

## El texto de un sitio de póquer

site-read-here = { "PokerStars" }, { "GGPoker" } y PHH
site-other = { $file } viene de { $site }. Aquí se leen historiales de { site-read-here }.
site-unknown = { $file } viene de un sitio de póquer desconocido. Aquí se leen historiales de { site-read-here }.
site-summary = { $file } es un resumen de torneo, y no contiene manos. Abre el historial de manos.
site-language = { $file } viene de { "PokerStars" }, pero ninguna mano empieza en inglés. Haz que el sitio guarde sus historiales en inglés.
site-other-game = Esta mano es de { $game ->
    [omaha] { "Omaha" }
    [stud] { "stud" }
    [draw] póquer de descarte
    [short-deck] baraja corta
    [pot-limit] Hold'em pot-limit
    [limit] Hold'em con límite fijo
   *[other] otro juego
}, no de Hold'em sin límite.
site-cut-off = El texto de esta mano se corta antes del final.
site-cancelled = El sitio anuló esta mano.
site-too-long = Una mano de más de { $most } líneas es demasiado larga para leerla.
site-added-money = El sitio puso dinero propio en este bote, y eso aquí no se hace.
site-no-seat = { $name } no tiene asiento en esta mano.
site-no-stakes = A esta mano le falta la ciega grande, o hay alguien sin fichas.
site-bad-line = La línea "{ $line }" sienta dos veces a la misma persona.
site-refused-line = En "{ $action }": { $reason }
site-wrong-payout = Lo que el texto dice que se pagó no cuadra con las cartas y las apuestas.
