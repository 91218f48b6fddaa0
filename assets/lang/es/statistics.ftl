## Estadísticas

statistics-title = Estadísticas
statistics-other-tables = Fuera del arcade
statistics-of = { $named ->
    [0] Estadísticas
   *[other] Estadísticas de { $name }
}
statistics-results = Ganancias, en ciegas grandes
statistics-range = Lo mejor, { $high }; lo peor, { $low }. Elige para recorrer el gráfico.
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

style-luck = Suerte en los all-in
style-luck-detail = En ciegas grandes, frente a tus probabilidades exactas en { $count ->
    [1] un all-in
   *[other] { $count } all-in
}. Sin esa suerte estarías { $without }.
