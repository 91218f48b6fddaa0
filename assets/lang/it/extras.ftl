## L'ultima mano, le scelte in anticipo, mostrare, e i riquadri

not-at-this-table = A questo tavolo non fa nulla.
story-title = L'ultima mano
story-none = Da quando sei al tavolo non è finita nessuna mano.
story-hand = Mano { $number }.
story-when = { $street ->
    [preflop] prima del flop
    [flop] al flop
    [turn] alla quarta
   *[river] all'ultima
}
story-folded = Hai lasciato { $cards } { $when }, e sei { $result }.
story-mine = Avevi { $cards }: { $hand }. Sei { $result }.
story-had = { $name } aveva { $cards }{ $dealt ->
    [0] { "" }
   *[other] : { $hand }
}.
story-bet = { $name } { $total } { $when }
story-all-in = { $name } all-in con { $total } { $when }
story-betting = { $count ->
    [0] Nessuno ha puntato o rilanciato.
    [1] Puntata più alta: { $bets }.
   *[other] Puntate più alte: { $bets }.
}
story-again = Premi ancora { $key } per rivederla.
    .terse = { "" }
story-replay = Rivedila
label-last = Mano prima
label-replay = Rivedila
ahead-no-turn = In questo giro non hai un turno in arrivo.
ahead-not-free = Non puoi bussare: { $cost } per chiamare.
ahead-check = Busserai.
ahead-fold = Ti ritirerai.
ahead-withdrawn = Ora non hai scelto nulla.
ahead-dropped = Il prezzo è cambiato, e la tua scelta decade.
    .brief = Scelta annullata.
label-check-ahead = { $chosen ->
    [1] Busserai
   *[0] Poi bussa
}
label-fold-ahead = { $chosen ->
    [1] { $cost ->
        [0] Busserai
       *[other] Ti ritirerai
    }
   *[0] { $cost ->
        [0] Bussa/ritirati
       *[other] Poi ritirati
    }
}
show-will = Se nessuno chiama, mostrerai le carte.
show-will-not = Non mostrerai le carte.
show-nothing = Ora non hai una mano da mostrare.
label-show = { $chosen ->
    [1] Mostrerai
   *[0] Mostra
}
label-shown = Mostrate
hints-intro = A ogni turno ricevi un consiglio. { $more } ti dice di più, e { $off } ferma i consigli.
panel-private = Su uno schermo condiviso svelerebbe le tue carte.
label-keep = Tieni
label-hide = Togli
label-odds-chance = Vinci: { $value }%
label-odds-price = serve { $value }%
