## La línea de comandos

cli-play = Texas Hold'em sin límite, completo de oído y a la vista.
cli-usage = uso:
cli-options = opciones:
cli-quick = empieza directamente un torneo nuevo
cli-continue = vuelve directamente a la partida guardada
cli-seats = asientos de una mesa nueva, de 2 a 10
cli-stack = fichas iniciales por persona
cli-seed = la misma semilla y las mismas teclas dan la misma partida
cli-hands = guarda y sale tras este número de manos
cli-lang = el idioma, solo por esta vez
cli-verbosity = cuánto se dice, solo por esta vez
cli-play-by = de oído se dice todo; con la vista, solo lo esencial y a más ritmo
cli-fullscreen = ocupa toda la pantalla
cli-audio-only = no dibuja nada; quedan el teclado y el sonido
cli-text = sin ventana ni sonido: imprime frases, lee nombres de teclas
cli-transcript = escribe cada tecla, frase y sonido en un archivo, en líneas JSON
cli-version = imprime la versión y sale
cli-help = imprime esta ayuda y sale
cli-arcade = empieza directamente una escalada de seis mesas, por puntos
cli-daily = juega la escalada de ese día, o la de hoy
cli-bot = este bot juega escaladas enteras, y se imprime cómo le fue
cli-runs = cuántas escaladas juega el bot
cli-choices = si el bot compra al azar o lo mejor que sabe
cli-grade = el grado que juega el bot, de 1 a 6
cli-date = { "--daily" } pide una fecha como 2027-01-31, no "{ $value }".
cli-only-with = { $flag } solo se usa con { $other }.
arcade-bot-result = { $bot }, { $runs ->
    [one] una escalada
   *[other] { $runs } escaladas
}: victorias { $won }% (intervalo del 95%: de { $low } a { $high }), { $tables } mesas de media, puntuación mediana { $score }.
cli-replay = recorre manos de { "PokerStars" }, { "GGPoker" } o { "Poker Now" }, o en PHH: un archivo, un { "zip" } o una carpeta
cli-json = imprime el resultado en JSON
cli-level = la fuerza de los rivales
cli-odds = probabilidades exactas de dos o más manos, como AsKs QhQd
cli-board = las cartas que ya hay en la mesa, como 2c7d9h
cli-arena = mide el bot A contra el bot B
cli-arena-seats = A, y B en los demás asientos; 2 si se omite
cli-arena-hands = cuántas manos jugar; 2400 si se omite
odds-line = { $cards }: { $percent }%
odds-hand-count = Indica de { $least } a { $most } manos.
odds-bad-hand = { $cards } no son dos cartas.
odds-bad-board = { $cards } no es una mesa de tres, cuatro o cinco cartas.
arena-unknown-bot = No hay ningún bot llamado { $name }. Indica módulo:función, o uno de estos: { $known }.
arena-bot-failed = El bot { $name } falló: { $reason }
arena-result = { $first } contra { $others }, { $hands } manos: { $rate } ± { $margin } ciegas grandes cada 100 manos
cli-whole-number = { $flag }: { $value } no es un número entero
cli-range = { $flag }: { $value } no es un número entero de { $least } a { $most }
cli-choice = { $flag }: { $value } no está entre: { $allowed }
cli-takes-no-value = { $flag } no lleva valor
cli-needs-value = { $flag } necesita un valor
cli-clash = { $flag } no se puede combinar con { $other }
cli-unknown = argumento desconocido: { $value }
cli-missing = falta: { $value }
replay-line = Mano { $number }: { $result }
cli-catalogue = enumera los mensajes que le faltan a un idioma
catalogue-lacks = { $count ->
    [0] No falta nada.
    [1] Un mensaje falta o está mal. Aquí está en inglés.
   *[other] { $count } mensajes faltan o están mal. Aquí están en inglés.
}
