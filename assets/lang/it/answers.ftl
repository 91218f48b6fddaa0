## Risposte ai tasti

answer-chips = { $bet ->
    [0] Hai { chips }.
   *[other] Hai { chips }, più { $bet } di puntata.
}
answer-cost = { $cost ->
    [0] Niente da chiamare.
   *[other] { $cost } per chiamare.
}
answer-cost-all-in = { $cost } per chiamare, all-in.
answer-all-in-already = Sei all-in.
answer-not-in-hand = Sei fuori da questa mano.
answer-not-dealt = Non ancora distribuita.
answer-cards = { $cards }.
answer-cards-given-up = Avevi { $cards }.
answer-face-up = La tua carta scoperta: { $card }.
answer-no-board = Ancora nessuna carta sul tavolo.
answer-board = Sul tavolo: { $cards }.
answer-hand = { $hand }.
answer-hand-on-board = { $hand }, tutto sul tavolo.
answer-combination-on-board = { $hand }, sul tavolo: le tue carte fanno solo da kicker.
answer-nobody-to-act = Non tocca a nessuno: il mazziere è al lavoro.
answer-turn = { $who ->
    [you] Tocca a te.
   *[other] Tocca a { $name }.
}
answer-next = { $who ->
    [you] Poi a te.
   *[other] Poi a { $name }.
}
answer-last-to-act = Dopo non deve parlare nessuno.
answer-pot = Piatto { $pot }.
answer-one-pot = { $pot }, { $amount }: { $names }.
answer-limits-later = Saprai i limiti quando tocca a te.
answer-only-all-in = Solo all-in, a { $most }.
answer-raise-limits = Rilancio minimo a { $least }, massimo a { $most }.
answer-bet-limits = Puntata minima { $least }, massima { $most }.
answer-in = { $bet ->
    [0] { $name }
   *[other] { $name } { $bet }
}
answer-in-all-in = { answer-in } all-in
answer-in-showing = { $entry } con { $cards }
answer-still-in = { $count } in gioco: { $players }.
answer-button = { $who ->
    [you] Hai il bottone.
   *[other] { $name } ha il bottone.
}
answer-position = { $role ->
    [button] Sei sul bottone.
    [both] Sei sul bottone, e di piccolo buio.
    [small] Sei di piccolo buio.
    [big] Sei di grande buio.
   *[other] { $before ->
        [1] Un posto prima del bottone.
       *[other] { $before } posti prima del bottone.
    }
}
answer-order = Dopo il flop il tuo turno è { $turn ->
    [ottavo] l'ottavo
   *[other] il { $turn }
} su { $count }.
answer-own-turn-only = Può saperlo solo chi è di turno.
answer-table-empty = Al tavolo non c'è più nessuno.
answer-blinds-fixed = { $now }.
answer-blinds = { $now }. Si sale a { $then } { $hands ->
    [1] dalla prossima mano
   *[other] tra { $hands } mani
}.
