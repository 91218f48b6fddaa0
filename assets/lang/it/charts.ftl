## Groups of starting hands

range-any = due carte qualsiasi
range-any-pair = qualsiasi coppia
range-pairs-up = coppie da { $low } in su
range-pairs-between = coppie da { $low } a { $high }
range-family = qualsiasi mano { $suited ->
    [0] di seme diverso
   *[1] dello stesso seme
} con { $top } come carta alta
range-and-up = { $hand } o meglio
range-between = da { $low } a { $high }
range-top = { a-rank }
range-any-with = qualsiasi mano con { $tops }
range-any-from = qualsiasi mano con almeno { a-rank }
range-both-from = due carte da { $low } in su
range-connectors = carte consecutive a scendere fino a { $hand }
range-edges = da { $hands } in su
range-suitedness = { $suited ->
    [0] Seme diverso
   *[1] Stesso seme
}: { $hands }

## The charts

charts-title = Tabelle
charts-about = Quali mani giocare da ogni posizione, da consultare o da imparare a memoria.
chart-position = { $position ->
    [first] prima posizione
    [second] seconda posizione
    [third] terza posizione
    [fourth] quarta posizione
    [fifth] quinta posizione
    [sixth] sesta posizione
    [cutoff] cutoff
    [button] bottone
    [small-blind] piccolo buio
   *[big-blind] grande buio
}
chart-from = { $position ->
    [cutoff] dal
    [button] dal
    [small-blind] dal
    [big-blind] dal
   *[other] dalla
} { chart-position }
chart-first-in = piatto non aperto
chart-against = contro un { $all_in ->
    [0] rilancio
   *[1] all-in
} { $place }
chart-heading = { $position }, { $before }, con { $seats } giocatori e { $stack } grandi bui.
chart-play = { $kind ->
    [fold] folda
    [call] chiama
    [raise] rilancia
    [re-raise] controrilancia
    [all-in] vai all-in
   *[play] gioca
}
chart-share = { chart-play } con { $share } mani su cento.
chart-of-those = Tra queste, { chart-play } con le seguenti.
chart-of-some = Con alcune, come { $hands }, { chart-play }. Le trovi tutte nella griglia, in Allenamento.
chart-the-rest = Con le altre, { chart-play }.
chart-mixed = { $plays } per cento
chart-setting-position = Posizione
chart-setting-before = Situazione
chart-setting-stack = Grandi bui
chart-keys = Le frecce percorrono la griglia, Invio sceglie un'altra tabella, e Spazio legge questa.
help-charts =
    Tabelle
    Le frecce percorrono la griglia. Gli assi sono in alto a sinistra e le coppie sulla diagonale; sopra ci sono le mani dello stesso seme.
    Invio alterna la griglia e le impostazioni. Lì, Sinistra e Destra cambiano la tabella.
    Pagina su e Pagina giù cambiano posizione. Spazio legge la tabella.
    "Da re-nove in su" vuol dire un re con un nove o un kicker migliore.
    Il piatto non è aperto se tutti prima di te hanno foldato. Il cutoff è il posto prima del bottone.
    Sono nominate le mani giocate almeno metà delle volte, contro avversari solidi e senza ante.

## The command

cli-chart = quali mani giocare quando tutti prima di te hanno foldato
cli-position = la tua posizione, come { "first, second, cutoff, button" } o { "small-blind" }
cli-chart-seats = giocatori al tavolo; 6 se omesso
cli-chart-stack = i gettoni, in grandi bui; 100 se omesso
chart-needs-position = manca { "--position" }. Con { $seats } giocatori, indica uno tra: { $allowed }
chart-no-position = { "--position" }: con { $seats } giocatori, { $value } non è una posizione da cui si può aprire. Indicane una tra: { $allowed }
