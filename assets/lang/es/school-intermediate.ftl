## The intermediate course

school-intermediate-title = Curso intermedio
school-intermediate-intro = { $done ->
    [0] { $count } lecciones para ganar a mejores rivales, cada una con su ejercicio.
   *[other] Lecciones hechas: { $done } de { $count }.
}
school-intermediate-summary = Era la última lección. Afiánzalo con los ejercicios, y consulta cualquier caso en Entrenamiento, Tablas.
school-ask-opening = { $seat }, y nadie ha entrado. ¿Te retiras o subes?
school-ask-push = { $seat }, con { $stack } ciegas grandes, y nadie ha entrado. ¿Te retiras o vas all-in?
school-ask-raised = { $seat }, contra una subida { $place }. { $may_raise ->
    [0] ¿Te retiras o igualas?
   *[1] ¿Te retiras, igualas o subes?
}
school-flop-ask = Subiste desde el botón, y Ada igualó. Bote { $pot }. Ella pasa. ¿Pasas o apuestas?
school-rule = { $kind ->
    [only] Esta mano es demasiado floja. De ese tipo, aquí juega solo { $hands }.
    [fold] Aquí, tira { $hands }.
    [call] Aquí, iguala con { $hands }.
    [raise] Aquí, sube con { $hands }.
    [all-in] Aquí, ve all-in con { $hands }.
   *[play] Aquí, juega { $hands }.
}
school-flop-why = { $reason ->
    [value] Apuesta, y las manos peores te pagarán.
    [draw] Apuesta: Ada puede retirarse ya, y si no, aún puedes ligar.
    [bluff] Apuesta: esta mano rara vez gana el showdown, y puedes echar a otras mejores.
    [middling] Pasa: una apuesta echa a las manos peores y deja a las mejores.
   *[high-card] Pasa: quizá ya vas delante, y una pareja no se retiraría.
}

school-seats =
    Abrir según el asiento
    En una mesa de seis, el primer asiento sube una mano de cada cinco, y el botón, dos de cada cinco.
    Primer asiento: sube con un as y otra carta de su palo, o con dos cartas de jota o más. Tira las de distinto palo con una carta menor que el diez.
    Botón: sube con cualquier pareja, con un as y otra carta de su palo, o con dos cartas de nueve o más. Tira las de distinto palo sin as y con una carta menor que el ocho.
drill-seats =
    Ejercicio: abrir según el asiento
    Seis jugadores: primer asiento, segundo asiento, cutoff, botón y ciegas. Va más allá de la lección. Cada mano tiene una respuesta clara en las tablas.
    { drill-scoring }

school-big-blind =
    Defender la ciega grande
    Ya has pagado una ciega, así que igualar una subida pequeña sale barato.
    Contra el botón, juega cualquier pareja, cualquier as, dos cartas del mismo palo o dos cartas de ocho o más. Tira las demás manos con un dos.
    Contra el primer asiento, juega parejas y dos cartas de jota o más. Tira las de distinto palo con una carta menor que el diez.
drill-big-blind =
    Ejercicio: defender la ciega grande
    Seis jugadores: primer asiento, segundo asiento, cutoff, botón y ciegas. Va más allá de la lección. Cada mano tiene una respuesta clara en las tablas.
    { drill-scoring }

school-re-raise =
    Resubir
    Eres la ciega pequeña. Contra el primer asiento, resube con pareja de ases o de reyes, y con as-rey.
    El botón sube manos más flojas: resube con parejas de dieces o más y dos cartas de reina o más.
    Contra ambos, iguala con parejas de cincos o menos, y tira las de distinto palo con una carta menor que el ocho.
drill-re-raise =
    Ejercicio: resubir
    Seis jugadores: primer asiento, segundo asiento, cutoff, botón y ciegas. Va más allá de la lección. Cada mano tiene una respuesta clara en las tablas.
    { drill-scoring }

school-flop =
    Apostar en el flop
    Subiste, y la ciega grande pasa. Apuesta entre medio bote y el bote con top pair o mejor, y con proyectos de escalera o color.
    Sin nada y sin cartas mayores que la jota, apuesta también: es tu forma de ganar.
    Pasa con las manos intermedias: una pareja más débil, o un as o un rey sin pareja.
drill-flop =
    Ejercicio: apostar en el flop
    Cada mano tiene una respuesta clara, calculada de antemano.
    { drill-scoring }

school-push =
    All-in o nada
    Con diez ciegas grandes o menos, ve all-in o retírate. Estas manos son para diez ciegas: con menos, juega más manos.
    Primer asiento: all-in con parejas de treses o más, y con as-diez o mejor. Tira las de distinto palo con una carta menor que el diez.
    Botón: all-in con cualquier pareja, cualquier as o dos cartas de diez o más. Tira las demás de distinto palo.
drill-push =
    Ejercicio: all-in o nada
    Seis jugadores: primer asiento, segundo asiento, cutoff, botón y ciegas. Va más allá de la lección. Cada mano tiene una respuesta clara en las tablas.
    { drill-scoring }
