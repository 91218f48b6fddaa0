## L'ultima mano, le scelte in anticipo, mostrare, e i riquadri

not-at-this-table = A questo tavolo non fa nulla.
story-title = L'ultima mano
story-many = in { $count }
story-none = Da quando sei al tavolo non è finita nessuna mano.
story-hand = Mano { $number }.
story-when = { $street ->
    [preflop] prima del flop
    [flop] al flop
    [turn] al turn
   *[river] al river
}
story-folded = Hai lasciato { $cards } { $when }{ $cost ->
    [0] , senza spesa.
   *[other] , e chiudi { $result }.
}
story-mine = Avevi { $cards }: { $hand }. Chiudi { $result }.
story-had = { $name } aveva { $cards }{ $dealt ->
    [0] { "" }
   *[other] : { $hand }
}.
story-bet = { $name } { $total } { $when }{ story-callers }
story-all-in = { $name } all-in con { $total } { $when }{ story-callers }
story-callers = { $count ->
    [0] { "" }
    [1] { $caller ->
        [you] , e chiami tu
       *[other] , e chiama { $callers }
    }
   *[other] , e chiamano { $callers }
}
story-betting = { $count ->
    [0] Nessuno ha puntato o rilanciato.
   *[other] Le puntate: { $bets }.
}
story-again = Premi ancora { $key } per rivederla.
    .terse = { "" }
story-replay = Rivedila
label-last = Prima
label-replay = Rivedi
ahead-no-turn = In questo giro non hai un turno in arrivo.
ahead-not-free = Non puoi bussare: { $cost } per chiamare.
ahead-check = Busserai.
ahead-fold = Ti ritirerai.
ahead-check-or-fold = Busserai, o ti ritirerai se puntano.
ahead-call = Chiamerai qualsiasi puntata.
ahead-all-in = Chiamare ti costa tutti i gettoni, quindi decidi tu.
ahead-withdrawn = Ora non hai scelto nulla.
ahead-dropped = Il prezzo è cambiato, e la tua scelta decade.
    .brief = Scelta annullata.
label-check-ahead = { $chosen ->
    [1] Busserai
   *[0] Poi bussa
}
label-fold-ahead = { $chosen ->
    [1] Ti ritirerai
   *[0] Poi ritirati
}
label-check-or-fold = { $chosen ->
    [1] Busserai o via
   *[0] Bussa o via
}
label-call-ahead = { $chosen ->
    [1] Chiamerai
   *[0] Chiama tutto
}
show-will = Se nessuno chiama, mostrerai le carte.
show-will-not = Non mostrerai le carte.
show-nothing = Ora non hai una mano da mostrare.
label-show = { $chosen ->
    [1] Mostrerai
   *[0] Mostra
}
label-shown = Mostrate
hints-intro = A ogni turno ricevi un consiglio. Pesa più cose delle regole della scuola, quindi a volte se ne scosta. { $more } dice perché, e { $off } ferma i consigli.
panel-private = Su uno schermo condiviso svelerebbe le tue carte.
label-hide = Togli
label-odds-chance = { $but ->
    [1] { $value }%: v. Consiglio
   *[0] Vinci: { $value }%
}
label-odds-price = serve { $value }%
