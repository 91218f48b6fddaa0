## Le statistiche

statistics-title = Statistiche
statistics-of = { $named ->
    [0] Statistiche
   *[other] Statistiche di { $name }
}
statistics-results = Grandi bui vinti
statistics-range = Al meglio { $high }, al peggio { $low }. Invio percorre il grafico.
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

style-title = Come giochi
style-intro = Quanto spesso entri nel piatto, rilanci prima del flop e arrivi al confronto.
style-rates = entri { $entered }%, rilanci { $raised }%, confronto { $shown }%
style-overall = In tutto
style-by-position = Per posizione
style-by-game = Per tipo di partita
style-position = { $at ->
    [early] Primi posti
    [late] Ultimi posti
    [button] Bottone
   *[blinds] Bui
}
style-luck = Fortuna negli all-in
style-luck-detail = In grandi bui, rispetto alle tue probabilità esatte in { $count ->
    [1] un all-in
   *[other] { $count } all-in
}. Senza questa fortuna saresti { $without }.
leak-title = Difetto principale
leak-unknown = è presto per dirlo
leak-wait = { $count ->
    [1] Serve ancora una mano
   *[other] Servono ancora { $count } mani
}, senza contare quelle con pochi gettoni.
leak-none = nessuno evidente
leak-none-detail = In { $count } mani, nessuna abitudine si allontana dal buon gioco più di quanto spieghi il caso.
leak-calling = chiami troppo
leak-calling-advice = Dopo il flop chiami { $share } puntate su cento, quindi ritirati più spesso se non hai né una buona coppia né un buon progetto.
leak-folding = ti arrendi troppo presto
leak-folding-advice = Dopo il flop ti ritiri davanti a { $share } puntate su cento, quindi resta più spesso con una coppia o un buon progetto.
leak-raising = rilanci troppo
leak-raising-advice = Prima del flop rilanci { $share } mani su cento, quindi lascia quelle deboli, soprattutto dai primi posti.
leak-limping = entri solo chiamando
leak-limping-advice = In { $share } mani su cento chiami soltanto il grande buio, quindi rilancia con quelle che valgono e lascia le altre.
leak-loose = giochi troppe mani
leak-loose-advice = Entri in { $share } piatti su cento, troppi per i tuoi tavoli, quindi lascia le mani deboli prima del flop.
leak-tight = giochi troppo poche mani
leak-tight-advice = Entri solo in { $share } piatti su cento e i bui ti consumano, quindi rilancia più mani dal bottone e dai posti vicini.
