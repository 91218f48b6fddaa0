## La última mano, elegir por adelantado, mostrar y los paneles

not-at-this-table = Eso no hace nada en esta mesa.
story-title = La última mano
story-many = { $count } jugadores
story-none = No ha terminado ninguna mano desde que te sentaste.
story-hand = Mano { $number }.
story-when = { $street ->
    [preflop] antes del flop
    [flop] en el flop
    [turn] en el turn
   *[river] en el river
}
story-folded = Tiraste { $cards } { $when }{ $cost ->
    [0] , sin perder nada.
   *[other] , y sales { $result }.
}
story-mine = Tenías { $cards }: { $hand }. Sales { $result }.
story-had = { $name } tenía { $cards }{ $dealt ->
    [0] { "" }
   *[other] : { $hand }
}.
story-bet = { $name } { $total } { $when }{ story-callers }
story-all-in = { $name } all-in con { $total } { $when }{ story-callers }
story-callers = { $count ->
    [0] { "" }
    [1] { $caller ->
        [you] , e igualas tú
       *[other] , e iguala { $callers }
    }
   *[other] , e igualan { $callers }
}
story-betting = { $count ->
    [0] Nadie apostó ni subió.
   *[other] Las apuestas: { $bets }.
}
story-again = Pulsa { $key } otra vez para repetirla.
    .terse = { "" }
story-replay = Repetirla
label-last = Última
label-replay = Repetir
ahead-no-turn = Ya no te toca en esta ronda.
ahead-not-free = No puedes pasar: { $cost } para igualar.
ahead-check = Pasarás.
ahead-fold = Te retirarás.
ahead-check-or-fold = Pasarás, o te retirarás si apuestan.
ahead-call = Igualarás si cuesta menos de la mitad de tus fichas.
ahead-too-dear = Igualar te cuesta al menos la mitad de tus fichas, así que tú eliges.
ahead-withdrawn = Elección anulada.
ahead-dropped = El precio cambió, y tu elección se anula.
    .brief = Elección anulada.
label-check-ahead = { $chosen ->
    [1] Pasarás
   *[0] Luego paso
}
label-fold-ahead = { $chosen ->
    [1] Te retirarás
   *[0] Luego no voy
}
label-check-or-fold = { $chosen ->
    [1] Pasarás o no vas
   *[0] Paso o no voy
}
label-call-ahead = { $chosen ->
    [1] Igualarás
   *[0] Luego igualo
}
show-will = Si nadie iguala, mostrarás tus cartas.
show-will-not = No mostrarás tus cartas.
show-nothing = Ahora no tienes mano que mostrar.
label-show = { $chosen ->
    [1] Mostrarás
   *[0] Mostrar
}
label-shown = Vistas
hints-intro = El entrenador da una pista en cada turno. Valora más cosas que las reglas de la escuela, así que a veces dirá otra cosa. Con { $more } oyes el porqué, y con { $off } quitas las pistas.
panel-private = En una pantalla compartida, eso delataría tus cartas.
label-hide = Ocultar
label-odds-chance = { $but ->
    [1] { $value }%: ver Consejo
   *[0] Ganas: { $value }%
}
label-odds-price = precio { $value }%

## The log, and the outs of an all-in

label-log = Registro
all-in-outs = { $count ->
    [1] un out
   *[other] { $count } outs
} para { $who ->
    [you] ti
   *[other] { $name }
}
all-in-side-outs = { $count ->
    [1] un out
   *[other] { $count } outs
} para el bote lateral
all-in-splits = { $count ->
    [1] una carta para empatar
   *[other] { $count } cartas para empatar
}
all-in-outs-named = { $heading }: { $cards }.
