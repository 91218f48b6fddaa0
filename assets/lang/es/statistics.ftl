## Estadísticas

statistics-title = Estadísticas
statistics-of = { $named ->
    [0] Estadísticas
   *[other] Estadísticas de { $name }
}
statistics-results = Ciegas grandes ganadas
statistics-range = Lo mejor, { $high }; lo peor, { $low }. Enter recorre el gráfico.
statistics-hands = Manos jugadas
statistics-won = Manos ganadas
statistics-share = { $count }, el { $share } por ciento
statistics-tournaments = Torneos ganados
statistics-knockouts = Eliminaciones
statistics-bankroll = Banca del Circuito
axis-hands = Manos
axis-big-blinds = Ciegas grandes
axis-games = Partidas
axis-bankroll = Banca
after-hands = { $count ->
    [0] Al principio
    [1] Tras una mano
   *[other] Tras { $count } manos
}
after-games = { $count ->
    [0] Al principio
    [1] Tras una partida
   *[other] Tras { $count } partidas
}

## Cómo se juega

style-title = Cómo juegas
style-intro = Con qué frecuencia entras en un bote, subes antes del flop y llegas al showdown.
style-rates = entras { $entered }%, subes { $raised }%, showdown { $shown }%
style-overall = En total
style-by-position = Por posición
style-by-game = Por tipo de partida
style-position = { $at ->
    [early] Temprana
    [late] Tardía
    [button] Botón
   *[blinds] Ciegas
}
style-luck = Suerte en los all-in
style-luck-detail = En ciegas grandes, frente a tus probabilidades exactas en { $count ->
    [1] un all-in
   *[other] { $count } all-in
}. Sin esa suerte estarías { $without }.
leak-title = Mayor fuga
leak-unknown = es pronto para saberlo
leak-wait = { $count ->
    [1] Falta una mano
   *[other] Faltan { $count } manos
}, sin contar las jugadas con pocas fichas.
leak-none = ninguna destaca
leak-none-detail = En { $count } manos, ningún hábito se aleja del buen juego más de lo que explica el azar.
leak-calling = igualar demasiado
leak-calling-advice = Igualas el { $share } por ciento de las apuestas tras el flop: retírate más cuando no tengas buena pareja ni buen proyecto.
leak-folding = rendirte muy pronto
leak-folding-advice = Te retiras ante el { $share } por ciento de las apuestas tras el flop: sigue más a menudo con pareja o buen proyecto.
leak-raising = subir demasiado
leak-raising-advice = Subes el { $share } por ciento de las manos antes del flop: tira las débiles, sobre todo en posición temprana.
leak-limping = entrar igualando
leak-limping-advice = Solo igualas la ciega grande en el { $share } por ciento de las manos: sube las que merezcan jugarse, y tira el resto.
leak-loose = jugar demasiadas manos
leak-loose-advice = Entras en el { $share } por ciento de los botes, demasiado para tus mesas: tira las manos débiles antes del flop.
leak-tight = jugar muy pocas manos
leak-tight-advice = Solo entras en el { $share } por ciento de los botes, y las ciegas se comen tus fichas: sube más manos en el botón y cerca de él.
