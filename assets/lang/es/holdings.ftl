## Una mano, como la llama quien juega

a-rank = { $rank ->
    [11] una
    [12] una
   *[other] un
} { rank }
any-of-suit = cualquier { $suit ->
    [c] trébol
    [d] diamante
    [h] corazón
   *[s] pica
}
other-of-suit = { $suit ->
    [c] otro trébol
    [d] otro diamante
    [h] otro corazón
   *[s] otra pica
}
kind = { $kind ->
    [0] carta alta
    [1] pareja
    [2] doble pareja
    [3] trío
    [4] escalera
    [5] color
    [6] full
    [7] póquer
   *[8] escalera de color
}
higher-kind = { $kind ->
    [4] una escalera más alta
    [5] un color más alto
    [6] un full más alto
   *[8] una escalera de color más alta
}
start-pair = una pareja de { $many }
two-ranks = { $high }-{ $low }
start-suited = { two-ranks } del mismo palo
start-offsuit = { two-ranks } de distinto palo
suited = del mismo palo
connected = cartas conectadas
pairing = { $kind ->
    [overpair] una sobrepareja
    [top] top pair
    [middle] la pareja media
    [second] la segunda pareja
    [third] la tercera pareja
    [fourth] la cuarta pareja
    [bottom] la pareja baja
    [pocket] una pareja de mano bajo la carta más alta
   *[set] un set
}
two-pair-with-board = doble pareja, tus { $own } y { $shared } en la mesa
with-weak-kicker = { $hand }, con kicker débil
weak-kicker = Kicker débil.
no-pair = solo { $high } { $high ->
    [jota] alta
    [reina] alta
   *[other] alto
}
only-the-board = solo lo que hay en la mesa
on-the-board = { $hand } en la mesa
flush-holding = color con { a-rank }
own-flush-card = Tu carta más alta en él es { a-rank }.
hand-foreseen = Con lo que has previsto: { $hand }.
flush-draw = proyecto de color
flush-draw-in = proyecto de color de { suit }
straight-draw = proyecto de escalera{ $shape ->
    [open] {" "}abierta
    [inside] {" "}interna
   *[other] { "" }
}
draw-needs = { $draw }: te sirve { $cards }.
odds-outs = { $outs ->
    [0] Sin outs.
    [1] Un out: { $groups }.
   *[other] { $outs } outs: { $groups }.
}
outs-make = { $hand }, con { $cards }
outs-part = { $count } para { $hand }, con { $cards }
outs-except = { $cards }, salvo { $others }
outs-lesser = { $cards } ayuda, pero es difícil que baste.
threat-none = { $more ->
    [0] Tienes las nuts: nada te gana.
   *[1] Por ahora tienes las nuts.
}
threat-made = Contra ti, la mesa permite { $hands }.
threat-overcards = Quien tenga { $cards } lleva una pareja más alta.
threat-any-pair = Cualquier pareja te gana.
threat-draws = Alguien podría tener { $draws }.
threat-quiet = Ahora no te gana ninguna escalera ni color.
prospect-big-pair = Una pareja alta suele seguir delante tras el flop.
prospect-pair = Una pareja pequeña liga trío en el flop una de cada 8 veces, y sin él vale poco.
prospect-high = Dos cartas altas ligan a menudo top pair, con buen kicker.
prospect-kicker = Si ligas tu carta alta, la baja es un kicker débil.
prospect-low = Las cartas bajas rara vez ligan top pair.
prospect-suited = Las cartas del mismo palo pueden dar proyecto de color.
prospect-connected = Las cartas conectadas pueden dar proyecto de escalera.
