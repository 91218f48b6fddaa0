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

site-other-game = Esta mano es de { $game ->
    [omaha] { "Omaha" }
    [stud] { "stud" }
    [draw] póquer de descarte
    [short-deck] baraja corta
    [double-board] Hold'em con dos mesas de cartas comunes
    [pot-limit] Hold'em pot-limit
    [limit] Hold'em con límite fijo
   *[other] otro juego
}, no de Hold'em sin límite.
site-cut-off = El texto de esta mano se corta antes del final.
site-cancelled = La sala anuló esta mano.
site-too-long = Una mano de más de { $most } líneas es demasiado larga para leerla.
site-no-seat = { $name } no tiene asiento en esta mano.
site-no-stakes = A esta mano le falta la ciega grande, o hay alguien sin fichas.
site-bad-line = La línea "{ $line }" sienta dos veces a la misma persona.
site-refused-line = En "{ $action }": { $reason }
site-wrong-payout = Lo que el texto dice que se pagó no cuadra con las cartas y las apuestas.
site-unreadable-line = No se puede leer la línea "{ $line }".
site-suits-lost = Las cartas han perdido sus palos, como pasa cuando una hoja de cálculo guarda el registro. Descárgalo de nuevo.

## Archivos, carpetas y archivos comprimidos

formats-read = PHH, los historiales en inglés de { "PokerStars" } y { "GGPoker" }, y el registro de { "Poker Now" }
format-unknown = { $file } no está en un formato que el juego sepa leer. El juego lee { formats-read }.
format-none-inside = { $file } no contiene archivos en un formato que el juego sepa leer. El juego lee { formats-read }.
files-too-large = El contenido de { $file } supera el límite de { $megabytes } megabytes. Ábrelo por partes.
files-too-many = { $file } supera el límite de { $most } archivos. Ábrelo por partes.
zip-damaged = El archivo comprimido { $file } está dañado o incompleto. Descárgalo de nuevo.
zip-locked = El archivo { $file } tiene contraseña, o está comprimido de forma poco habitual. Descomprímelo y abre la carpeta.
zip-nested = { $file } es un archivo comprimido que no se puede abrir donde está. Guárdalo aparte como { ".zip" }, y abre ese.
log-damaged = El registro { $file } está dañado: hay comillas sin cerrar. Descárgalo de nuevo.

## Lo que se dice de las manos y los archivos de un sitio

replay-added = La sala añade { $amount } al bote.
replay-insurance-received = { $who ->
    [you] Cobraste
   *[other] { $name } cobró
} { $amount } del seguro.
replay-insurance-paid = { $who ->
    [you] Pagaste
   *[other] { $name } pagó
} { $amount } por el seguro.
replay-bounty-received = { $who ->
    [you] Cobraste
   *[other] { $name } cobró
} una recompensa de { $amount }.
replay-bounty-paid = { $who ->
    [you] Pagaste
   *[other] { $name } pagó
} una recompensa de { $amount }.
replay-unread = { $count ->
    [one] No se entendió una línea:
   *[other] No se entendieron { $count } líneas. La primera es:
} "{ $line }".
replay-files-failed = { $count ->
    [one] No se pudo leer un archivo.
   *[other] No se pudieron leer { $count } archivos. Este es el primero.
}
replay-files-stray = { $count ->
    [one] Se omitió { $file }: no está en un formato que el juego sepa leer.
   *[other] Se omitieron { $count } archivos, como { $file }: no están en un formato que el juego sepa leer.
}
