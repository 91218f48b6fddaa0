## Respuestas a las teclas de consulta

answer-chips = { $bet ->
    [0] { chips }.
   *[other] { chips }, más { $bet } de tu apuesta.
}
answer-cost = { $cost ->
    [0] Nada que igualar.
   *[other] { $cost } para igualar.
}
answer-cost-all-in = { $cost } para igualar, all-in.
answer-all-in-already = Estás all-in.
answer-not-in-hand = Estás fuera de esta mano.
answer-not-dealt = Aún no se ha repartido.
answer-cards = { $cards }.
answer-cards-given-up = Tenías { $cards }.
answer-face-up = A la vista de todos: { $card }.
answer-no-board = Aún no hay cartas en la mesa.
answer-board = Mesa: { $cards }.
answer-hand = { $hand }.
answer-hand-on-board = { $hand }, todo en la mesa.
answer-combination-on-board = { $hand }, en la mesa: tus cartas solo desempatan.
answer-nobody-to-act = No le toca a nadie: se está repartiendo.
answer-turn = { $who ->
    [you] Te toca.
   *[other] Habla { $name }.
}
answer-next = Luego { $name }.
answer-last-to-act = Después no habla nadie.
answer-pot = Bote { $pot }.
answer-one-pot = { $pot }, de { $amount }: { $names }.
answer-limits-later = Los límites se sabrán en tu turno.
answer-only-all-in = Solo all-in, a { $most }.
answer-raise-limits = Subida mínima a { $least }, máxima a { $most }.
answer-bet-limits = Apuesta mínima { $least }, máxima { $most }.
answer-in = { $bet ->
    [0] { $name }
   *[other] { $name } { $bet }
}
answer-in-all-in = { answer-in } all-in
answer-in-showing = { $entry } con { $cards }
answer-still-in = { $count } en juego: { $players }.
answer-button = { tiene } el botón.
answer-position = { $role ->
    [button] En el botón.
    [both] En el botón, y ciega pequeña.
    [small] Ciega pequeña.
    [big] Ciega grande.
   *[other] { $before ->
        [1] Un asiento antes del botón.
       *[other] { $before } asientos antes del botón.
    }
}
answer-order = Tras el flop hablas en { $turn } lugar, de { $count }.
answer-own-turn-only = Eso solo se le dice a quien tiene el turno.
answer-table-empty = Ya no queda nadie en la mesa.
answer-blinds-fixed = { $now }.
answer-blinds = { $now }. { $hands ->
    [1] En la próxima mano
   *[other] Dentro de { $hands } manos
}, subida a { $then }.
