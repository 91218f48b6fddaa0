## Groups of starting hands

range-any = dos cartas cualesquiera
range-any-pair = cualquier pareja
range-pairs-up = parejas desde { $low }
range-pairs-between = parejas desde { $low } hasta { $high }
range-family = cualquier { $rank ->
    [14] as con otra carta { $suited ->
        [0] de distinto palo
       *[1] de su palo
    }
   *[other] mano { $suited ->
        [0] de distinto palo
       *[1] del mismo palo
    } con { $top } como carta alta
}
range-and-up = { $hand } o mejor
range-between = de { $low } a { $high }
range-top = { a-rank }
range-any-with = cualquier mano con { $tops }
range-any-from = cualquier mano con { a-rank } o más
range-both-from = dos cartas de { $low } para arriba
range-connectors = conectadas de { $hand } para arriba
range-edges = de { $hands } para arriba
range-suitedness = { $suited ->
    [0] Distinto palo
   *[1] Mismo palo
}: { $hands }

## The charts

charts-title = Tablas
charts-about = Qué manos jugar desde cada asiento, para consultar o aprender de memoria.
chart-position = { $position ->
    [first] primer asiento
    [second] segundo asiento
    [third] tercer asiento
    [fourth] cuarto asiento
    [fifth] quinto asiento
    [sixth] sexto asiento
    [cutoff] cutoff
    [button] botón
    [small-blind] ciega pequeña
   *[big-blind] ciega grande
}
chart-from = desde { $position ->
    [small-blind] la
    [big-blind] la
   *[other] el
} { chart-position }
chart-first-in = bote sin abrir
chart-against = contra { $all_in ->
    [0] una subida
   *[1] un all-in
} { $place }
chart-heading = { $position }, { $before }, con { $seats } jugadores y { $stack } ciegas grandes.
chart-play = { $kind ->
    [fold] retírate
    [call] iguala
    [raise] sube
    [re-raise] resube
    [all-in] ve all-in
   *[play] juega
}
chart-share = { chart-play } con el { $share } por ciento de las manos.
chart-of-those = De ellas, { chart-play } con estas.
chart-of-some = Con algunas, como { $hands }, { chart-play }. La cuadrícula de las tablas las muestra todas.
chart-the-rest = Con las demás, { chart-play }.
chart-mixed = { $plays } por ciento
chart-setting-position = Mi asiento
chart-setting-before = Situación
chart-setting-stack = Ciegas grandes
chart-keys = Las flechas recorren la cuadrícula, Enter elige otra tabla, y Espacio lee esta.
help-charts =
    Tablas
    Las flechas recorren la cuadrícula. Los ases están arriba a la izquierda y las parejas en la diagonal; encima, las manos del mismo palo.
    Enter cambia entre la cuadrícula y las opciones, donde Izquierda y Derecha cambian la tabla.
    Retroceso de página y Avance de página cambian tu asiento. Espacio lee la tabla.
    "De rey-nueve para arriba" es un rey con un nueve o una carta mejor. Las conectadas son cartas de valores seguidos.
    El bote está sin abrir si todos se han retirado antes de ti. El cutoff es el asiento anterior al botón.
    Se nombran las manos que se juegan al menos la mitad de las veces, contra rivales sólidos y sin ante.

## The command

cli-chart = qué manos jugar cuando todos se han retirado antes de ti
cli-position = tu asiento, como { "first, second, cutoff, button" } o { "small-blind" }
cli-chart-seats = jugadores en la mesa; 6 si se omite
cli-chart-stack = las fichas, en ciegas grandes; 100 si se omite
chart-needs-position = falta { "--position" }. Con { $seats } jugadores, indica uno de estos: { $allowed }
chart-no-position = { "--position" }: con { $seats } jugadores, { $value } no es un asiento que pueda abrir. Indica uno de estos: { $allowed }
