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
start-suited = { $high }-{ $low } del mismo palo
start-offsuit = { $high }-{ $low } de distinto palo
suited = del mismo palo
connected = cartas conectadas
pairing = { $kind ->
    [overpair] una sobrepareja
    [top] la pareja máxima
    [middle] la pareja media
    [bottom] la pareja mínima
    [pocket] una pareja de mano bajo la carta más alta
   *[set] un trío con pareja de mano
}
with-weak-kicker = { $hand }, con kicker débil
weak-kicker = Kicker débil.
own-high-card = Esa carta es de la mesa; tu mejor carta: { $high }.
low-pair = una pareja baja
no-pair = solo { $high } { $high ->
    [jota] alta
    [reina] alta
   *[other] alto
}
only-the-board = solo lo que hay en la mesa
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
outs-make = { $cards } para { $hand }
outs-part = { $count } para { $hand }, con { $cards }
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
prospect-pair = Una pareja baja liga trío en el flop una de cada 8 veces, y sin él vale poco.
prospect-high = Dos cartas altas ligan a menudo la pareja máxima, con buen kicker.
prospect-kicker = Si ligas tu carta alta, la baja es un kicker débil.
prospect-low = Las cartas bajas rara vez ligan la pareja máxima.
prospect-suited = Las cartas del mismo palo pueden dar proyecto de color.
prospect-connected = Las cartas conectadas pueden dar proyecto de escalera.
