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
story-folded = Hai foldato { $cards } { $when }{ $cost ->
    [0] , senza perdere nulla.
   *[other] , e hai chiuso { $result }.
}
story-mine = Avevi { $cards }: { $hand }. Hai chiuso { $result }.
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
label-last = Mano prima
label-replay = Rivedi
ahead-no-turn = In questo giro non tocca più a te.
ahead-not-free = Niente check: { $cost } per chiamare.
ahead-check = Farai check.
ahead-fold = Folderai.
ahead-check-or-fold = Farai check, o fold se puntano.
ahead-call = Chiamerai se costa meno di metà dei gettoni.
ahead-too-dear = Chiamare ti costa almeno metà dei gettoni, quindi decidi tu.
ahead-withdrawn = Scelta annullata.
ahead-dropped = Il prezzo è cambiato, e la tua scelta decade.
    .brief = Scelta annullata.
label-check-ahead = { $chosen ->
    [1] Farai check
   *[0] Poi check
}
label-fold-ahead = { $chosen ->
    [1] Folderai
   *[0] Poi fold
}
label-check-or-fold = { $chosen ->
    [1] Farai check/fold
   *[0] Check/fold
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
hints-intro = A ogni turno ricevi un consiglio. Tiene conto di più cose, quindi a volte si scosta dalle regole della scuola. { $more } dice perché, e { $off } ferma i consigli.
panel-private = Su uno schermo condiviso svelerebbe le tue carte.
label-hide = Togli
label-odds-chance = { $but ->
    [1] { $value }%: v. Consiglio
   *[0] Vinci: { $value }%
}
label-odds-price = serve { $value }%

## The log, and the outs of an all-in

label-log = Cronaca
all-in-outs = { $count ->
    [1] un out
   *[other] { $count } out
} per { $who ->
    [you] te
   *[other] { $name }
}
all-in-side-outs = { $count ->
    [1] un out
   *[other] { $count } out
} per il piatto laterale
all-in-splits = { $count ->
    [1] una carta per dividere
   *[other] { $count } carte per dividere
}
all-in-outs-named = { $heading }: { $cards }.
