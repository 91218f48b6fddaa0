## La mano, mientras se juega

table-intro = { $players } jugadores, con { chips } cada uno. { $stakes }.
table-opponents = { $count ->
    [1] Tu rival es { $names }.
   *[other] De izquierda a derecha: { $names }.
}
table-intro-cash = Mesa de cash para { $players }. Se entra con { chips }. { $stakes }.
table-order = En la mesa: { $names }.
terms-cash = Entrada de { $least } a { $most }.
terms-rebuys = { $count ->
    [0] No quedan recompras.
   *[other] { $count ->
        [1] Una recompra
       *[other] { $count } recompras
    }, durante { hands } más.
}
rebuys-closed = Se cierran las recompras.
terms-house = Regla de la casa: { $rule }
house-double = Una subida debe al menos doblar la apuesta.
house-pot-limit = Ninguna apuesta o subida puede superar el bote.
house-bomb-pot = No hay ciegas, y la mano empieza en el flop.
house-open-card = Cada mano tiene una carta boca arriba.
house-dark-river = El river sigue boca abajo hasta el showdown.
house-hole-kicker = Con jugadas iguales, gana la carta propia más alta.
resumed-shared = De vuelta en la mano { $number }, con { $left } jugadores. { $stakes }.
table-keys = Con { $call } igualas, con { $raise } subes, con { $fold } te retiras. { $help } dice todas las teclas.
    .brief = { "" }
resumed = De vuelta en la mano { $number }, con { $left } jugadores. Tienes { chips }. { $stakes }.
resumed-hand = De vuelta en la mano { $number }.
blinds-up = Suben las ciegas: { $stakes }.
ante-up = Sube el ante: { $ante }.
hand-started = { "" }
    .full = Mano { $number }. { answer-button }
new-hand = Nueva mano.
antes-posted = { "" }
    .full = Todos ponen el ante, { $ante }.
blinds-posted = { $which ->
        [big] Ciega grande: { $names }.
        [small] Ciega pequeña: { $names }.
       *[both] Ciegas: { $names }.
    }
    .full = { $which ->
        [big] Ciega grande: { $posts }.
        [small] Ciega pequeña: { $posts }.
       *[both] Ciegas: { $posts }.
    }
my-blind = { $role ->
    [small] Ciega pequeña.
    [big] Ciega grande.
   *[none] { "" }
}

# Cada verbo, con su sujeto.
va = { $who ->
    [you] Vas
    [many] { $name } van
   *[one] { $name } va
}
pasa = { $who ->
    [you] Pasas
    [many] { $name } pasan
   *[one] { $name } pasa
}
iguala = { $who ->
    [you] Igualas
    [many] { $name } igualan
   *[one] { $name } iguala
}
apuesta = { $who ->
    [you] Apuestas
   *[other] { $name } apuesta
}
sube = { $who ->
    [you] Subes
   *[other] { $name } sube
}
pone = { $who ->
    [you] Pones
   *[other] { $name } pone
}
muestra = { $who ->
    [you] Muestras
   *[other] { $name } muestra
}
gana = { $who ->
    [you] Ganas
   *[other] { $name } gana
}
recupera = { $who ->
    [you] Recuperas
   *[other] { $name } recupera
}
recompra = { $who ->
    [you] Recompras
   *[other] { $name } recompra
}
sale = { $who ->
    [you] Sales
    [many] { $name } salen
   *[one] { $name } sale
}
queda = { $who ->
    [you] Quedas
    [many] { $name } quedan
   *[one] { $name } queda
}
tiene = { $who ->
    [you] Tienes
   *[other] { $name } tiene
}

forced-all-in = { va } all-in con { $amount }.
cards-dealt = { $cards }.
    .full = Tienes { $cards }.
open-card = { muestra } { $card }.
    .terse = { $name }: { $card }.
river-face-down = El river queda boca abajo.
cards-dealt-unseen = Cartas repartidas.
    .terse = { "" }
antes-by-some = Ante: { $posts }.
straddled = { pone } un straddle de { $amount }.
act-fold = { $who ->
        [you] Te retiras.
        [many] { $name } se retiran.
       *[one] { $name } se retira.
    }
    .terse = { $who ->
        [you] No vas.
        [many] { $name } no van.
       *[one] { $name } no va.
    }
act-check = { pasa }.
    .brief = { "" }
    .full = { pasa }.
act-call = { iguala }.
    .full = { $who ->
        [many] { iguala }.
       *[other] { iguala } { $paid }.
    }
    .terse = { $who ->
        [you] { "" }
       *[other] { iguala }.
    }
act-bet = { apuesta } { $total }.
    .terse = { $name } { $total }.
act-raise = { sube } a { $total }.
    .full = { sube } { $by } más, a { $total }.
    .terse = { $name } { $total }.
all-in-call = { iguala } all-in, { $total }{ $who ->
    [you] {" "}en total
   *[other] { "" }
}.
    .terse = { $who ->
        [you] All-in
       *[other] { $name } all-in
    }, { $total }.
all-in-bet = { va } all-in, { $total }.
    .terse = { $who ->
        [you] All-in
       *[other] { $name } all-in
    }, { $total }.
all-in-raise = { sube } all-in, a { $total }.
    .terse = { $who ->
        [you] All-in
       *[other] { $name } all-in
    }, { $total }.
bet-returned = { recupera } { $amount }.
bet-uncalled = Nadie iguala. { recupera } { $amount }.
    .brief = { "" }
street = { $street ->
    [flop] Flop
    [turn] Turn
   *[river] River
}
board-dealt = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Bote { $pot }. Tienes { $hand }.
board-dealt-unseen = { board-run-out }
    .brief = { $cards }.
    .full = { board-run-out } Bote { $pot }.
board-run-out = { street }: { $cards }.
    .brief = { $cards }.
turned-up = { muestra } { $cards }.
    .brief = { $who ->
        [you] { "" }
       *[other] { $name } muestra { $ranks }.
    }
    .terse = { $who ->
        [you] { "" }
       *[other] { $name }: { $cards }.
    }
showed = { $who ->
        [you] { "" }
       *[other] { $name } muestra { $ranks }.
    }
    .brief = { "" }
    .full = { muestra } { $cards }: { $hand }.
showed-to-bystander = { muestra } { $cards }: { $hand }.
    .brief = { muestra } { $ranks }.
    .terse = { $name }: { $ranks }.
showed-uncalled = { muestra } { $cards }, sin que nadie iguale.
mucked = { $who ->
        [you] Pierdes.
       *[other] { "" }
    }
    .brief = { "" }
    .full = { $who ->
        [you] Pierdes y no muestras.
       *[other] { $name } pierde y no muestra.
    }
delante = { $who ->
    [many] Empate: { $name }
   *[other] { va } delante
}
leads = { delante }, con { $hand }.
    .brief = { delante }.
    .terse = { "" }
still-leads = { $who ->
        [you] Sigues delante.
        [many] Sigue el empate.
       *[one] { $name } sigue delante.
    }
    .brief = { "" }
won-with = {" "}con { $hand }
    .brief = , { $hand }
won-by-kicker = , kicker { $rank }
pot-won = { gana } { $amount }{ $pot ->
    [main] {" "}del bote principal
    [both] {" "}del bote principal y del lateral
    [side] {" "}del bote lateral
   *[whole] { "" }
}{ $how }.
pot-split = { $pot ->
    [main] Bote principal dividido
    [both] Bote principal y lateral divididos
    [side] Bote lateral dividido
   *[whole] Bote dividido
}{ $how }: { $shares }.
chips-after-hand = { "" }
    .full = Tienes { chips }.
player-is-out = { queda } fuera.
player-out = { $who ->
    [many] { queda } fuera, y comparten el { $place } puesto.
   *[other] { queda } fuera, en { $place } puesto.
}
    .terse = { $who ->
        [you] Fuera
       *[other] { $name } fuera
    }, { $place } puesto.
place-shared = El puesto se comparte con { $names }.
rebought = { recompra }.
    .full = { recompra } { chips }.
topped-up = { $who ->
    [you] Compras
   *[other] { $name } compra
} { chips }.
sat-down = { $other } se va. { $name } se sienta con { chips }.
left-table = { $who ->
    [you] Dejas
   *[other] { $name } deja
} la mesa{ $chips ->
    [0] { "" }
   *[other] {" "}con { chips }
}.
game-won = ¡{ gana } el torneo!

## Mi turno

prompt-call = { $cost } para igualar.
    .full = { $cost } para igualar, con un bote de { $pot }. Te toca.
    .terse = ¿{ $cost }?
prompt-all-in = { $cost } para igualar, all-in.
    .terse = ¿All-in, { $cost }?
prompt-free = Pasa o apuesta.
    .brief = ¿Pasas?
    .full = Pasa o apuesta. Te toca.
prompt-option = Pasa o sube.
    .brief = ¿Pasas?
    .full = Pasa o sube. Te toca.
prompt-named = { $price } ¿{ $name }?
not-your-turn = Aún no te toca. { $price }
skip-your-turn = Te toca.
back-at-table = En la mesa.
fold-is-needless = Pasar es gratis: pulsa { $check }. Para retirarte, otra vez { $fold }.
confirm-all-in = ¿All-in con { $chips }?
confirm-all-in-call = ¿Igualas all-in, { $cost }?
confirm-covering-call = Nadie puede pagar más. ¿Igualas { $cost }?
confirm-pot-limit = El límite es el bote. ¿Pones { $total } en total?
confirm-keys = Enter confirma, Escape cancela.
raise-reading = subir { $by } más, a { $total }.
bet-reading = apostar { $total }.
all-in-reading = all-in: { $reading }
raise-keys = { $way ->
        [by] Escribe el aumento
        [to] Escribe el total
       *[bet] Escribe una cantidad
    } o usa las flechas arriba y abajo, y pulsa Enter.
    .brief = { "" }
raise-not-a-number = La cantidad debe ser un número entero de fichas.
raise-by-limits = El aumento puede ir de { $least } a { $most }.
preset-smallest = Mínimo
preset-half = Medio bote
preset-three-quarters = Tres cuartos
preset-pot = Bote
preset-all-in = All-in

## Por qué las reglas dicen que no

rule-out-of-turn = No es su turno.
rule-no-betting-now = En este momento no se apuesta.
rule-too-small = Muy poco: el total debe ir de { $least } a { $most }.
rule-over-stack = No hay tantas fichas: el total debe ir de { $least } a { $most }.
rule-over-pot = El límite es el bote: el total debe ir de { $least } a { $most }.
rule-only-enough-to-call = No se puede subir: igualar ya cuesta todas las fichas.
rule-not-reopened = No se puede subir: un all-in incompleto no reabre las apuestas.
rule-nobody-can-pay-more = No se puede subir: nadie podría pagar más.
rule-card-dealt-twice = La carta { $card } se reparte dos veces.
rule-card-count = Aquí { $expected ->
    [1] se reparte una sola carta
   *[other] se reparten exactamente { $expected } cartas
}.
rule-no-deal-now = Ahora no toca repartir esas cartas.
rule-no-showing-now = Solo se muestra o se tira una mano en juego, y solo al acabar las apuestas.
rule-not-the-cards-dealt = Estas no son las cartas que se repartieron.
rule-unfinished = La mano se corta antes de terminar.
rule-no-trade-now = Ahora no se pueden comprar esas fichas.
rule-no-hand-known = No se conoce ninguna mano del showdown.
raise-last-step = El siguiente paso es lo máximo que puedes poner. Espera un momento y vuelve a pulsar.
