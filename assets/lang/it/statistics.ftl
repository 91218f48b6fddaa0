## Le statistiche

statistics-title = Statistiche
statistics-other-tables = Fuori dall'arcade
statistics-of = { $named ->
    [0] Statistiche
   *[other] Statistiche di { $name }
}
statistics-results = Vincite, in grandi bui
statistics-range = Massimo { $high }, minimo { $low }. Scegli per percorrere il grafico.
statistics-hands = Mani giocate
statistics-won = Mani vinte
statistics-share = { $count }, cioè { $share } per cento
statistics-tournaments = Tornei vinti
statistics-knockouts = Eliminazioni
statistics-bankroll = Gruzzolo del Circuito
axis-hands = Mani
axis-big-blinds = Grandi bui vinti
axis-games = Partite
axis-bankroll = Gruzzolo
after-hands = { $count ->
    [0] All'inizio
    [1] Dopo una mano
   *[other] Dopo { $count } mani
}
after-games = { $count ->
    [0] All'inizio
    [1] Dopo una partita
   *[other] Dopo { $count } partite
}

## Come si gioca

style-luck = Fortuna negli all-in
style-luck-detail = In grandi bui, rispetto alle tue probabilità esatte in { $count ->
    [1] un all-in
   *[other] { $count } all-in
}. Senza questa fortuna saresti { $without }.
