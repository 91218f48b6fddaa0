## Una mano, come la chiama chi gioca

a-rank = { $rank ->
    [12] una
   *[other] un
} { rank }
any-of-suit = una carta di { suit }
other-of-suit = un'altra carta di { suit }
kind = { $kind ->
    [0] una carta alta
    [1] una coppia
    [2] una doppia coppia
    [3] un tris
    [4] una scala
    [5] un colore
    [6] un full
    [7] un poker
   *[8] una scala a colore
}
higher-kind = { $kind ->
    [4] una scala più alta
    [5] un colore più alto
    [6] un full più alto
   *[8] una scala a colore più alta
}
start-pair = una coppia { di-valori }
two-ranks = { $high }-{ $low }
start-suited = { two-ranks } dello stesso seme
start-offsuit = { two-ranks } di seme diverso
suited = carte dello stesso seme
connected = carte consecutive
pairing = { $kind ->
    [overpair] un'overpair
    [top] top pair
    [middle] la coppia media
    [second] la seconda coppia
    [third] la terza coppia
    [fourth] la quarta coppia
    [bottom] la coppia più bassa
    [pocket] una coppia servita sotto la carta più alta
   *[set] un set
}
two-pair-with-board = una doppia coppia, { $own } per te e { $shared } sul tavolo
with-weak-kicker = { $hand }, kicker debole
weak-kicker = Kicker debole.
no-pair = solo { $high } carta alta
only-the-board = solo quel che è sul tavolo
on-the-board = { $hand } sul tavolo
flush-holding = un colore con { a-rank }
own-flush-card = La tua carta più alta è { a-rank }.
hand-foreseen = Con ciò che hai previsto: { $hand }.
flush-draw = un progetto di colore
flush-draw-in = un progetto di colore a { suit }
straight-draw = un progetto di scala{ $shape ->
    [open] {" "}bilaterale
    [inside] {" "}a incastro
   *[other] { "" }
}
draw-needs = { $draw }: serve { $cards }.
odds-outs = { $outs ->
    [0] Nessun out.
    [1] Un out: { $groups }.
   *[other] { $outs } out: { $groups }.
}
outs-make = { $hand }, con { $cards }
outs-part = { $count } per { $hand }, con { $cards }
outs-except = { $cards }, tranne { $others }
outs-lesser = { $cards } aiuta, ma difficilmente basta.
threat-none = { $more ->
    [0] Hai il punto imbattibile.
   *[1] Per ora hai il punto imbattibile.
}
threat-made = Contro di te, il tavolo permette { $hands }.
threat-overcards = Chi ha { $cards } ha una coppia più alta.
threat-any-pair = Qualsiasi coppia ti batte.
threat-draws = Qualcuno può avere { $draws }.
threat-quiet = Ora nessuna scala e nessun colore ti batte.
prospect-big-pair = Una coppia alta di solito è ancora in testa dopo il flop.
prospect-pair = Una coppia bassa fa set al flop circa una volta su 8; altrimenti vale poco.
prospect-high = Due carte alte fanno spesso top pair, con un buon kicker.
prospect-kicker = Se la carta alta fa coppia, quella bassa è un kicker debole.
prospect-low = Le carte basse fanno di rado top pair.
prospect-suited = Con lo stesso seme può arrivare un progetto di colore.
prospect-connected = Con carte consecutive può arrivare un progetto di scala.
