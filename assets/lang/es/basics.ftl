# Español, traducido por un modelo. Las convenciones se explican en en/basics.ftl.
# Se tutea, sin masculino ni femenino para quien juega. «Pasar» nunca significa retirarse.

language-name = Español
game-name = Earshot Hold'em

## Palabras breves

number = { $value }
list = { $most } { $initial ->
        [i] e
       *[other] y
    } { $last }
    .brief = { $most }, { $last }
labelled = { $label }: { $value }
either = {" o "}
semicolon = {"; "}
you = tú
somebody = alguien
on = sí
off = no
percent = { $value } por ciento
chips = { $chips ->
    [one] una ficha
   *[other] { $chips } fichas
}
hands = { $hands ->
    [one] una mano
   *[other] { $hands } manos
}
gain = { $way ->
    [up] ganando { $amount }
    [down] perdiendo { $amount }
   *[level] a la par
}
so-many-of = { $count } de { $all }
nameless = Asiento { $number }
stack-unknown = sin datos
# Siempre va delante de «puesto» o de «lugar».
place = { $place ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
    [5] quinto
    [6] sexto
    [7] séptimo
    [8] octavo
    [9] noveno
   *[10] décimo
}
stakes = { $ante ->
    [0] { $small } y { $big }
   *[other] { $small } y { $big }, ante { $ante }
}
pot-name = { $index ->
    [0] bote principal
   *[other] { $sides ->
        [1] bote lateral
       *[other] bote lateral { $index }
    }
}

## Cartas y jugadas

rank = { $rank ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] jota
    [12] reina
    [13] rey
   *[14] as
}
ranks = { $rank ->
    [2] doses
    [3] treses
    [6] seises
    [10] dieces
    [13] reyes
    [14] ases
   *[other] { rank }s
}
al-valor = { $rank ->
    [11] a la
    [12] a la
   *[other] al
} { $one }
card = { $rank } de { suit }
suit = { $suit ->
    [c] tréboles
    [d] diamantes
    [h] corazones
   *[s] picas
}
cards-of-suit = { $ranks } { suit }
ranks-running = { $first } { $rest }
hand-high-card = { $one } { $rank ->
    [11] alta
    [12] alta
   *[other] alto
}
hand-pair = pareja de { $many }
    .brief = par de { $many }
    .terse = { $many }
hand-two-pair = doble pareja, { $many } y { $others }
    .brief = { $many } y { $others }
hand-trips = trío de { $many }
hand-straight = escalera { al-valor }
hand-flush = color { al-valor }
hand-full-house = full de { $many } y { $others }
    .brief = full, { $many } y { $others }
hand-quads = póquer de { $many }
hand-straight-flush = escalera de color { al-valor }
hand-royal = escalera real

copied = Copiado.
not-copied = No se pudo copiar al portapapeles.
