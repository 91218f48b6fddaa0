## El arcade: una mano

arcade-title = Arcade
arcade-only = Esa tecla es para el arcade.
arcade-first-table = { $room }, primera de { $tables } mesas, con { $names }.
arcade-table = { $room }, con { $names }.
arcade-how = Todos ponen { $ante } fichas, y cada mano empieza en el flop.
table-goal = Haz { $target } puntos en { hands }.
puntos = { $points ->
    [one] un punto
   *[other] { $points } puntos
}
faltan = { $needed ->
    [one] falta un punto
   *[other] faltan { $needed }
}
starting-charm = Tu amuleto: { $name }. { $does }
table-again = Se empieza de nuevo.
arcade-played-on = La mano siguió sin ti.
arcade-hand = { "" }
    .full = Mano { $number }. { answer-button }
arcade-hands-left = { $left ->
    [1] Última mano.
   *[other] Quedan { $left } manos.
}
had-hand = { $name } tenía { $hand }.
    .brief = { $name }: { $hand }.
    .full = { $name } tenía { $cards }: { $hand }.
folded-the-best = ¡Ibas delante!
to-go = Faltan { $needed }.
roughly = unos { $number }
free-fold = Retirarse pudiendo pasar baja el calor a la mitad, como un showdown perdido.
scored = { puntos }.
scored-for = ¡{ $name }! { $points }.
heat-now = Calor { $heat }.
heat-fell = El calor baja a { $heat }.
coin-count = { $coins ->
    [1] una moneda
   *[other] { $coins } monedas
}
coins-gained = Cobras { coin-count }.
coins-held = { $coins ->
    [0] No tienes monedas.
   *[other] Tienes { coin-count }.
}
charm-falls-asleep = { $name }: a dormir.
charm-wakes = { $name }: de nuevo en juego.
card-is-marked = { $rank } de { $mark }.
coach-last-hand = Es la última mano y te { faltan }, así que retirarte cuesta una vida. Lo que sigue cuenta solo las fichas.
coach-without-swap = Cambias con { $key }. Sin ese cambio:
restacked = ¡Los has desplumado! Recompran, y todos vuelven a las fichas iniciales.
score-now = Puntuación { $score }.
table-cleared = ¡Mesa superada!
boss-reels = ¡{ $name } se tambalea! { boss-limit }
boss-counts = Solo { $points } cuentan para el objetivo.
boss-beaten = ¡Venciste a { $name }!
lives-bonus = Las vidas que te quedan suman { $bonus } puntos.
table-short = { $needed ->
    [one] Faltó un punto.
   *[other] Faltaron { $needed }.
}
table-broke = Sin fichas.
lives-left = { $lives ->
    [0] No quedan vidas.
    [1] Última vida.
   *[other] Quedan { $lives } vidas.
}
pay-table = Premio
pay-hands = Manos de sobra
pay-chips = Fichas de sobra
pay-interest = Intereses
pay-consolation = Consolación

## El arcade: la manga y los amuletos en tu turno

swaps-left = { $swaps ->
    [0] cambios agotados
    [1] un cambio
   *[other] { $swaps } cambios
}
sleeve-holds = En la manga: { $card }, { swaps-left }.
sleeve-card = En la manga: { $card }.
swap-hint = Con la manga ligas { $hand }.
    .brief = Manga: { $hand }.
swap-makes = Si cambias { $card }, tienes { $hand }.
swap-item = Cambiar { $card }
swap-none-left = No te quedan cambios en esta mesa.
swap-on-your-turn = Solo puedes cambiar en tu turno.
charms-title = Amuletos
charms-menu-title = Manga y amuletos
charms-none = No tienes amuletos.
charms-ready = Pulsa { $key } para usar { $names }.
charms-click = Haz clic en { $names } para usar su poder.
charm-ready = disponible
charm-spent = gastado
charm-asleep = dormido
charm-not-found = aún sin encontrar
charm-locked = bloqueado
charm-opened-by = Para desbloquearlo: { $how }
charm-is-spent = Está gastado hasta la próxima mesa.
charm-is-asleep = Está dormido. Despierta si ganas un bote.
charm-works-alone = Funciona solo.
charm-pointless = No cambiaría nada, así que conservas el amuleto.
charm-on-your-turn = Úsalo en tu turno.
charm-when-always = Solo funciona cuando ya hay flop.
charm-when-flop-or-turn = Solo funciona en el flop o el turn.
charm-when-turn-or-river = Solo funciona con un turn o un river boca arriba.
use-cards = { $name } tiene { $cards }.
use-ahead = { $who ->
    [you] Vas delante.
    [many] Empate en cabeza: { $name }.
   *[one] { $name } va delante.
}
use-coming = { $at ->
    [3] { $count ->
        [1] El turn será
       *[2] El turn y el river serán
    }
    [4] El river será
   *[other] La mesa será
} { $cards }.
use-board = { $at ->
    [3] Nuevo turn
   *[4] Nuevo river
}: { $cards }.
use-hole = { $cards }: { $hand }.
use-nothing = En la baraja no queda una carta así.

## El arcade: respuestas y rótulos

stake-sum = { $points } por { $heat } son { $total }
stake = Si ganas: { $sum }.
stake-both-ways = Si ganas el showdown: { $shown }. Si se retiran: { $stolen }.
stake-with-bet = Si uno iguala y ganas: { $shown }. Si se retiran: { $stolen }.
answer-target = { $needed ->
    [0] Objetivo cumplido.
   *[other] { faltan }.
} Mano { $hand } de { $hands }.
answer-score = Mesa { $table } de { $tables }, objetivo { $target }. Puntuación total { $score }.
effect-points = { $amount } puntos
effect-heat = { $amount } de calor
effect-times = por { $amount }
effect-coins = { $amount ->
    [1] una moneda
   *[other] { $amount } monedas
}
sum-step = { $name }, { $effect }.
sum-total = { puntos } por calor { $heat } son { $total }.
sum-nothing = La última mano no puntuó.
sum-none-yet = Aún no ha puntuado ninguna mano.
sum-five = Tus cinco: { $cards }.
sum-cards = { $name } tenía { $cards }.
label-cabinet = Arcade   ·   juega { $name }
label-table = Mesa { $table } de { $tables }
label-score = Puntos
label-charms = Amuletos
label-target = Objetivo
label-heat = Calor
label-hand-of = Mano { $hand } de { $hands }
label-last-hand = Última mano
label-cleared = ¡Mesa superada!
label-short = No llegaste
label-broke = Sin fichas
label-run-over = Se acabó
label-were-ahead = ¡Ibas delante!
label-award = Logro
label-any-key = Pulsa una tecla

## El arcade: las pistas de la primera escalada

tip-sleeve = Tienes una carta en la manga: { $card }. Pulsa { $swap } para sacarla y ligar { $hand }.
tip-sleeve-click = Haz clic en tu { $other } para sacar la carta de la manga y ligar { $hand }.
tip-sleeve-menu = Tienes una carta en la manga: { $card }. Pulsa { $charms } y sácala, para ligar { $hand }.
tip-stake = Si ganas, el bote más tu jugada se multiplican por el calor, y esos son tus puntos. ¡Así que apuesta! Con { $raise } apuestas, con { $call } pasas o igualas, y con { $fold } te retiras.
tip-stake-click = Si ganas, el bote más tu jugada se multiplican por el calor, y esos son tus puntos. ¡Así que apuesta!
tip-score-key = { $score } dice cuánto vale ganar. { $my_cards } dice tus cartas y tu manga.
tip-heat = Cada victoria suma uno al calor. Perder un showdown lo baja a la mitad, y retirarte ante una apuesta lo conserva.
tip-knock = Un golpe en la mesa significa que alguien pasa.
tip-feat = { $name } es un extra que no necesita amuleto. { $how }
tip-order = Los amuletos actúan de izquierda a derecha: pon al final los que multiplican.
tip-interest = Por cada { $coins } monedas que ahorras, ganas otra.
tip-arrows = Elige con las flechas, compra con Enter y pide consejo con { $coach }. La última opción es para seguir.
tip-doors = Cada puerta cambia una regla, y da su premio si superas la mesa.

## El arcade: la tienda y el camino

shop-title = Tienda
shop-price = { coin-count }
shop-bought = Compras { $name }. { $coins ->
    [0] No te quedan monedas.
    [1] Te queda una moneda.
   *[other] Te quedan { $coins } monedas.
}
shop-sold = Vendes { $name }. { coins-held }
shop-moved = Orden: { $names }.
shop-too-dear = Cuesta { $price }, y tienes { coin-count }.
shop-reroll = Otros amuletos
shop-leave = Seguir
shop-sure = Aún tienes { coin-count }. Elige otra vez para seguir.
shop-retry = Repetir la mesa
shop-own = Llevas: { $name }
shop-sell = Vender
shop-move-left = Mover a la izquierda
shop-move-right = Mover a la derecha
shop-make-room = ¿Cuál vendes para hacer sitio a { $name }?
shop-keep = Quedarme como estoy
shop-advice-buy = La mejor compra: { $name }.
shop-advice-swap = La mejor compra: { $name }, en lugar de { $sold }.
shop-advice-reroll = Nada de esto ayuda lo bastante. Pide otros amuletos.
shop-advice-leave = Guarda tus monedas y sigue.
charm-family = { $rarity }. Familia: { $family }.
choice-keys = Muévete con las flechas. Con Enter eliges { $label }.
doors-title = Puertas a la mesa { $table }
boss-title = Mesa { $table }
boss-ahead = { $name } te espera en la mesa { $table }.
door-target = objetivo { $target }
door-reward = Premio: { $reward }.
route-title = Lo que queda de camino
route-door = { $name }, objetivo { $target }
route-stop = Mesa { $table }: { $count ->
    [1] { $first }
   *[other] { $first }, o bien { $second }
}.
reward-given = Tu premio: { $reward }.
reward-coins = 5 monedas
reward-heat = tu calor sube 5
reward-swap = un cambio más en cada mesa
reward-life = una vida más

## El arcade: menús y resultados

run-start = Empezar escalada
run-pitch = Seis mesas, dos jefes y una carta en la manga.
run-best = Tu récord es { $score }.
run-name = { $grade ->
    [1] Escalada arcade
   *[other] Escalada arcade, grado { $grade }
}
save-run = { $name }, mesa { $table }, puntuación { $score }
grade-title = Grado
grade-name = Grado { $grade }
grade-1-does = El primer grado.
grade-2-does = Rivales de un nivel superior, y objetivos más altos.
grade-3-does = Como el grado 2, y el calor baja a la mitad tras cada mesa.
grade-4-does = Como el grado 3, y todo cuesta una moneda más.
grade-5-does = Como el grado 4, con un cambio menos.
grade-6-does = Como el grado 5, con una vida menos.
kit-title = Kit
kits-title = Kits
build-of = Tus amuletos: { $names }.
build-of-family = Apostaste por { $family }: { $names }.
run-with-kit = Probar el kit { $name }
daily-kit = Kit de hoy: { $name }.
scores-classic = Reglas clásicas
daily-title = Escalada del día
day = { $day } de { month } de { $year }
daily-name = Escalada del { $day }
daily-practice-name = Práctica de la escalada del { $day }
daily-new = Hoy, las mismas cartas para todos. Solo cuenta tu primer intento.
daily-waiting = nueva hoy
daily-begun = Tienes el primer intento a medias.
daily-done = Por hoy ya está. Otro intento es solo práctica.
daily-streak = { $streak ->
    [0] { "" }
    [1] Un día, por ahora.
   *[other] { $streak } días seguidos.
}
daily-best = Tu récord en la escalada del día es { $score }.
daily-tomorrow = Mañana hay cartas nuevas.
daily-new-best = ¡Tu mejor escalada del día hasta ahora!
daily-line = { game-name }, escalada del { $date }: { $score ->
    [one] un punto
   *[other] { $score } puntos
}, { $cleared ->
    [1] una mesa
   *[other] { $cleared } mesas
}{ $streak ->
    [0] { "" }
    [1] { "" }
   *[other] , { $streak } días seguidos
}.
daily-copy = Copiar mi resultado
daily-not-copied = Aquí no hay portapapeles, así que copia esta línea.
scores-today = Escalada de hoy
scores-own-days = Tus escaladas del día
tables-cleared = { $cleared ->
    [0] Ninguna mesa superada.
    [1] Una mesa superada.
   *[other] { $cleared } mesas superadas.
}
won-collect = Terminar aquí
won-play-on = Seguir por los puntos
won-play-on-means = Los objetivos siguen subiendo. Tu victoria y tus puntos están a salvo.
run-won-title = Escalada ganada
run-give-up = Abandonar la escalada
run-give-up-no = No, seguir jugando
run-give-up-yes = Sí, abandonarla
run-give-up-means = La escalada termina aquí, y su puntuación cuenta.
run-over-title = Fin de la escalada
run-outcome = { tables-cleared }{ $best ->
    [0] { "" }
   *[other] {" "}Tu mejor mano valió { $best }.
} Puntuación final { $score }.
run-place = { $first ->
    [1] ¡Nuevo récord!
   *[other] Quedas en { $place } puesto entre las mejores marcas.
}
run-again = Otra escalada
run-ordinary = Una escalada normal, con otras cartas
run-harder = Probar el grado { $grade }
run-sign = Firmar el resultado
run-next-award = Próximo logro, { $name }
guide-title = Cómo funciona
guide-rules = Reglas de la escalada
guide-heat = El sonido del calor
guide-heat-intro = Cuanto más aguda es la nota y más instrumentos suenan, más se multiplican tus puntos.
guide-twists = Variantes
guide-feats = Cuánto vale una mano
guide-marks = Cartas marcadas
guide-bosses = Jefes
arcade-rules =
    Reglas de la escalada
    # La regla
    Todos ponen el ante y se empieza en el flop. Si ganas, las fichas del bote más el valor de tu jugada se multiplican por el calor, y esos son tus puntos. Un bote dividido cuenta como ganado.
    Ganar suma uno al calor. Perder un showdown lo baja a la mitad, y retirarte lo conserva. Retirarte cuando podías pasar cuenta como un showdown perdido.
    Tus cinco son las cinco cartas que forman tu jugada, sean tuyas o de la mesa.
    # La manga
    Tienes una carta en la manga. Tres veces por mesa, en tu turno, puedes cambiarla por una de tus dos cartas. Luego llega otra nueva a la manga.
    Se queda ahí hasta que la usas, así que puedes guardar un as para un jefe.
    # Las mesas
    Una escalada son seis mesas. En cada una tienes siete manos, y fichas nuevas, para llegar al objetivo.
    Si no llegas o te quedas sin fichas, pierdes una de tres vidas. Visitas la tienda, y la mesa empieza de nuevo.
    En la tercera mesa espera un jefe, y en la sexta, Vera. Cada cual tiene su regla, que conoces desde el principio. Contra ellos, una mano vale como mucho medio objetivo.
    Antes de las otras mesas eliges entre dos puertas, cada una con su variante y su premio.
    # La tienda
    Superar una mesa da monedas: un premio, una por cada mano que sobra, algunas por tus fichas, e intereses por lo ahorrado.
    Puedes llevar cinco amuletos. Actúan de izquierda a derecha, así que pon los que suman calor antes que los que multiplican.
    El calor que suma un amuleto solo cuenta en esa mano. Un amuleto se vende a mitad de precio.
    Un nivel de mano hace que una jugada pague más. Una marca va en las cuatro cartas de un valor.
    # Volver a jugar
    Si ganas, cada vida que te queda da puntos, y se abre el grado siguiente, hasta el sexto. Puedes seguir por los puntos.
    La escalada del día da a todos el mismo kit y las mismas cartas, puertas y ofertas. Solo cuenta tu primer intento.
    Los logros desbloquean más kits y amuletos, y también caras, dorsos, tapetes, sonidos de fichas y melodías.
