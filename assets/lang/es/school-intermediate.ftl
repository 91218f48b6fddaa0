## The intermediate course

school-intermediate = Curso intermedio
school-intermediate-intro = { $done ->
    [0] { $count } lecciones para ganar a mejores rivales, cada una con su ejercicio.
   *[other] Lecciones hechas: { $done } de { $count }.
}
school-intermediate-summary = Era la última lección. Los ejercicios lo vuelven costumbre, y las Tablas tienen todos los casos.
school-ask-opening = { $seat }, y nadie ha entrado. ¿Te retiras o subes?
school-ask-push = { $seat }, con { $stack } ciegas grandes, y nadie ha entrado. ¿Te retiras o vas all-in?
school-ask-raised = { $seat }, contra una subida { $place }. { $may_raise ->
    [0] ¿Te retiras o igualas?
   *[1] ¿Te retiras, igualas o subes?
}
school-flop-ask = Subiste desde el botón, y Ada igualó. Bote { $pot }. Ella pasa. ¿Pasas o apuestas?
school-rule = { $kind ->
    [only] No basta. De manos así, aquí juega solo { $hands }.
    [fold] Aquí, tira { $hands }.
    [call] Aquí, iguala con { $hands }.
    [raise] Aquí, sube con { $hands }.
    [all-in] Aquí, ve all-in con { $hands }.
   *[play] Aquí, juega { $hands }.
}
school-flop-why = { $reason ->
    [value] Apuesta, y las manos peores te pagarán.
    [draw] Apuesta: puede retirarse ya, y si no aún puedes ligar.
    [bluff] Apuesta: esto rara vez gana al mostrar, y manos mejores pueden retirarse.
    [middling] Pasa: una apuesta echa a las manos peores y deja a las mejores.
   *[high-card] Pasa: quizá ya vas delante, y una pareja no se retiraría.
}

school-seats =
    Abrir según el asiento
    Con seis se habla por orden: primer asiento, segundo asiento, cutoff, botón y las dos ciegas.
    Cuantos menos quedan por hablar, más subes: cerca de una mano de cada cinco desde el primer asiento, y dos de cada cinco desde el botón.
    Aprende el kicker más bajo de cada carta alta. Del mismo palo se baja mucho más.
drill-seats =
    Ejercicio: abrir según el asiento
    Seis jugadores. Cada mano tiene una respuesta clara en las tablas.
    { drill-scoring }

school-big-blind =
    Defender la ciega grande
    Ya has pagado una ciega, así que igualar una subida pequeña sale barato.
    Contra el botón, juega cualquier pareja, cualquier as y cualquier mano del mismo palo.
    Contra los primeros asientos, tira la mayoría de las manos de distinto palo: pierden ante un kicker mejor.
drill-big-blind =
    Ejercicio: defender la ciega grande
    Seis jugadores. Cada mano tiene una respuesta clara en las tablas.
    { drill-scoring }

school-re-raise =
    Resubir
    Resube con tus mejores manos, como parejas altas y as-rey, para agrandar el bote.
    Cuanto más tarde habla quien sube, más flojas son sus manos, y más resubes.
    Fuera de la ciega grande, iguala poco: casi siempre resubes o te retiras.
drill-re-raise =
    Ejercicio: resubir
    Seis jugadores. Cada mano tiene una respuesta clara en las tablas.
    { drill-scoring }

school-flop =
    Apostar en el flop
    Subiste, y la ciega grande pasa. Apuesta con top pair o mejor, y con la mayoría de los proyectos.
    Las cartas bajas sin nada también suelen apostar: es su forma de ganar.
    Pasa con lo que queda en medio: una pareja más débil, o un as o un rey sin pareja.
drill-flop =
    Ejercicio: apostar en el flop
    Cada mano tiene una respuesta clara, calculada de antemano.
    { drill-scoring }

school-push =
    All-in o nada
    Con diez ciegas grandes o menos, ve all-in o retírate.
    Las parejas, los ases y las cartas altas del mismo palo aguantan mejor si te igualan.
    Cuanto más tarde hablas y menos fichas tienes, más manos entran.
drill-push =
    Ejercicio: all-in o nada
    Seis jugadores. Cada mano tiene una respuesta clara en las tablas.
    { drill-scoring }
