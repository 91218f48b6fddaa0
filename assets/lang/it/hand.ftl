## La mano, mentre si gioca

table-intro = Tavolo da { $players }, { chips } a testa. { $stakes }.
table-opponents = { $count ->
    [1] Giochi contro { $names }.
   *[other] Da sinistra a destra: { $names }.
}
table-intro-cash = Tavolo cash da { $players }. Ci si siede con { chips }. { $stakes }.
table-order = Attorno al tavolo: { $names }.
terms-cash = Si entra con almeno { $least }, al massimo { $most }.
terms-rebuys = { $count ->
    [0] Rientri finiti.
   *[other] { $count ->
        [1] Un rientro
       *[other] { $count } rientri
    }, ancora per { hands }.
}
rebuys-closed = Rientri chiusi.
terms-house = Regola della casa: { $rule }
house-double = Un rilancio deve almeno raddoppiare la puntata.
house-pot-limit = Puntate e rilanci non possono superare il piatto.
house-bomb-pot = Niente bui, e la mano comincia dal flop.
house-open-card = Ognuno ha una carta scoperta.
house-dark-river = Il river resta coperto fino allo showdown.
house-hole-kicker = A parità di combinazione vince la carta in mano più alta.
resumed-shared = Si riprende dalla mano { $number }, siete in { $left }. { $stakes }.
table-keys = { $call } per chiamare, { $raise } per rilanciare, { $fold } per foldare. { $help } elenca tutti i tasti.
    .brief = { "" }
resumed = Si riprende dalla mano { $number }, siete in { $left }. Hai { chips }. { $stakes }.
resumed-hand = Si riprende dalla mano { $number }.
blinds-up = I bui salgono: { $stakes }.
ante-up = L'ante sale: { $ante }.
hand-started = { "" }
    .full = Mano { $number }. { answer-button }
new-hand = Nuova mano.
antes-posted = { "" }
    .full = Tutti pagano l'ante, { $ante }.
blinds-posted = { $which ->
        [big] Grande buio: { $names }.
        [small] Piccolo buio: { $names }.
       *[both] Bui: { $names }.
    }
    .full = { $which ->
        [big] Grande buio: { $posts }.
        [small] Piccolo buio: { $posts }.
       *[both] Bui: { $posts }.
    }
my-blind = { $role ->
    [small] Piccolo buio.
    [big] Grande buio.
   *[none] { "" }
}
forced-all-in = { $who ->
    [you] Vai
   *[other] { $name } va
} all-in con { $amount }.
cards-dealt = Hai { $cards }.
    .brief = { $cards }.
open-card = { $who ->
    [you] Mostri
   *[other] { $name } mostra
} { $card }.
    .terse = { $name }: { $card }.
river-face-down = Il river resta coperto.
cards-dealt-unseen = Carte distribuite.
    .terse = { "" }
antes-by-some = Pagano l'ante: { $posts }.
straddled = { $who ->
    [you] Metti
   *[other] { $name } mette
} un controbuio di { $amount }.
act-fold = { $who ->
    [you] Fold.
    [many] { $name } foldano.
   *[one] { $name } folda.
}
act-check = { $who ->
        [you] Check.
        [many] { $name } fanno check.
       *[one] { $name } fa check.
    }
    .brief = { "" }
chiama = { $who ->
    [you] Chiami
    [many] { $name } chiamano
   *[one] { $name } chiama
}
punta = { $who ->
    [you] Tu punti
   *[other] { $name } punta
}
rilancia = { $who ->
    [you] Rilanci
   *[other] { $name } rilancia
}
mostra = { $who ->
    [you] Mostri
   *[other] { $name } mostra
}
vince = { $who ->
    [you] Vinci
   *[other] { $name } vince
}
act-call = { chiama }.
    .full = { $who ->
        [many] { chiama }.
       *[other] { chiama } { $paid }.
    }
    .terse = { $who ->
        [you] { "" }
       *[other] { chiama }.
    }
act-bet = { punta } { $total }.
    .terse = { $name } { $total }.
act-raise = { rilancia } a { $total }.
    .full = { rilancia } di { $by }, a { $total }.
    .terse = { $name } { $total }.
all-in-call = { chiama } all-in, { $total }{ $who ->
    [you] {" "}in tutto
   *[other] { "" }
}.
    .terse = { $who ->
        [you] All-in
       *[other] { $name } all-in
    }, { $total }.
all-in-bet = { $who ->
        [you] Vai
       *[other] { $name } va
    } all-in, { $total }.
    .terse = { $who ->
        [you] All-in
       *[other] { $name } all-in
    }, { $total }.
all-in-raise = { rilancia } all-in, a { $total }.
    .terse = { $who ->
        [you] All-in
       *[other] { $name } all-in
    }, { $total }.
bet-returned = { $who ->
    [you] Riprendi { $amount }.
   *[other] { $name } riprende { $amount }.
}
bet-uncalled = { $who ->
        [you] Nessuno chiama: riprendi { $amount }.
       *[other] Nessuno chiama: { $name } riprende { $amount }.
    }
    .brief = { "" }
street = { $street ->
    [flop] Flop
    [turn] Turn
   *[river] River
}
board-dealt = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Piatto { $pot }. Hai { $hand }.
board-dealt-unseen = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Piatto { $pot }.
board-run-out = { street }: { $cards }.
    .brief = { $cards }.
turned-up = { mostra } { $cards }.
    .brief = { $who ->
        [you] { "" }
       *[other] { $name } mostra { $ranks }.
    }
    .terse = { $who ->
        [you] { "" }
       *[other] { $name }: { $cards }.
    }
showed = { $who ->
        [you] { "" }
       *[other] { $name } mostra { $ranks }.
    }
    .brief = { "" }
    .full = { mostra } { $cards }: { $hand }.
showed-to-bystander = { mostra } { $cards }: { $hand }.
    .brief = { mostra } { $ranks }.
    .terse = { $name }: { $ranks }.
showed-uncalled = Nessuno ha chiamato. { mostra } { $cards }.
mucked = { $who ->
        [you] Perdi.
       *[other] { "" }
    }
    .brief = { "" }
    .full = { $who ->
        [you] Perdi e non mostri le carte.
       *[other] { $name } perde e non mostra le carte.
    }
in-testa = { $who ->
    [you] Sei in testa
    [many] Alla pari { $name }
   *[one] { $name } è in testa
}
leads = { in-testa }, con { $hand }.
    .brief = { in-testa }.
    .terse = { "" }
still-leads = { $who ->
        [you] Resti in testa.
        [many] Ancora alla pari.
       *[one] { $name } resta in testa.
    }
    .brief = { "" }
won-with = {" "}con { $hand }
    .brief = , { $hand }
won-by-kicker = , kicker { $rank }
pot-won = { vince } { $amount }{ $pot ->
    [main] {" "}dal piatto principale
    [both] {" "}dal piatto principale e dal laterale
    [side] {" "}dal piatto laterale
   *[whole] { "" }
}{ $how }.
pot-split = { $pot ->
    [main] Piatto principale diviso
    [both] Piatto principale e laterale divisi
    [side] Piatto laterale diviso
   *[whole] Piatto diviso
}{ $how }: { $shares }.
chips-after-hand = { "" }
    .full = Hai { chips }.
player-is-out = { $who ->
    [you] Sei fuori.
    [many] { $name } sono fuori.
   *[one] { $name } è fuori.
}
player-out = { $who ->
    [you] Esci { al-posto }.
    [many] { $name } escono a pari merito { al-posto }.
   *[one] { $name } esce { al-posto }.
}
    .terse = { $who ->
        [you] Fuori
       *[other] { $name } fuori
    }, { $place } posto.
place-shared = A pari merito con { $names }.
rientra = { $who ->
    [you] Rientri
   *[other] { $name } rientra
}
rebought = { rientra }.
    .full = { rientra } con { chips }.
topped-up = { $who ->
    [you] Compri
   *[other] { $name } compra
} { chips }.
sat-down = { $other } se ne va. Al suo posto { $name }, con { chips }.
left-table = { $who ->
    [you] Lasci
   *[other] { $name } lascia
} il tavolo{ $chips ->
    [0] { "." }
   *[other] {" "}con { chips }.
}
game-won = { vince } il torneo!

## Il mio turno

prompt-call = { $cost } per chiamare.
    .full = { $cost } per chiamare, su un piatto di { $pot }. Tocca a te.
    .terse = { $cost }?
prompt-all-in = { $cost } per chiamare, all-in.
    .terse = All-in, { $cost }?
prompt-free = Check o punta.
    .brief = Check?
    .full = Check o punta. Tocca a te.
prompt-option = Check o rilancia.
    .brief = Check?
    .full = Check o rilancia. Tocca a te.
prompt-named = { $price } { $name }?
not-your-turn = Non tocca ancora a te. { $price }
skip-your-turn = Tocca a te.
back-at-table = Al tavolo.
fold-is-needless = Il check è gratis: premi { $check }. Per foldare, premi ancora { $fold }.
confirm-all-in = All-in con { $chips }?
confirm-all-in-call = Chiami all-in, { $cost }?
confirm-covering-call = Nessuno può pagare di più. Chiami { $cost }?
confirm-pot-limit = Il limite è il piatto. Metti { $total } in tutto?
confirm-keys = Invio conferma, Esc annulla.
raise-reading = rilancia di { $by }, a { $total }.
bet-reading = punta { $total }.
all-in-reading = all-in: { $reading }
raise-keys = { $way ->
        [by] Scrivi l'aumento
        [to] Scrivi il totale
       *[bet] Scrivi una cifra
    } o usa su e giù, poi Invio.
    .brief = { "" }
raise-not-a-number = La cifra deve essere un numero intero di gettoni.
raise-by-limits = L'aumento deve andare da { $least } a { $most }.
preset-smallest = Minimo
preset-half = Mezzo piatto
preset-three-quarters = Tre quarti
preset-pot = Piatto
preset-all-in = All-in

## Perché le regole dicono di no

rule-out-of-turn = Non è il suo turno.
rule-no-betting-now = In questo momento non si punta.
rule-too-small = Troppo poco: il totale deve andare da { $least } a { $most }.
rule-over-stack = Più dei gettoni sul tavolo: il totale deve andare da { $least } a { $most }.
rule-over-pot = Il limite è il piatto: il totale deve andare da { $least } a { $most }.
rule-only-enough-to-call = Niente rilancio: per chiamare servono già tutti i gettoni.
rule-not-reopened = Niente rilancio: un all-in incompleto non riapre le puntate.
rule-nobody-can-pay-more = Niente rilancio: nessuno può pagare di più.
rule-card-dealt-twice = La carta { $card } viene data due volte.
rule-card-count = Qui { $expected ->
    [1] va data una sola carta
   *[other] vanno date esattamente { $expected } carte
}.
rule-no-deal-now = In questo momento queste carte non vanno date.
rule-no-showing-now = Può mostrare o scartare solo chi è in gioco, e solo a puntate finite.
rule-not-the-cards-dealt = Queste non sono le carte che erano state date.
rule-unfinished = La mano si interrompe prima della fine.
rule-no-trade-now = In questo momento quei gettoni non si possono comprare.
rule-no-hand-known = Allo showdown nessuna mano è nota.
raise-last-step = Il prossimo passo è il massimo che puoi puntare. Aspetta un attimo, poi premi di nuovo.
