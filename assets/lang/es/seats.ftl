## Un asiento cada vez

seat-none = { $count ->
    [1] Solo hay un asiento más.
   *[other] Solo hay { $count } asientos más.
}
seat-left = dejó la mesa.
seat-out = fuera, en { $place } puesto.
seat-all-in = all-in
seat-bet = { $bet } de apuesta
seat-role = { $role ->
    [button] en el botón
    [small] ciega pequeña
   *[big] ciega grande
}
seat-street = { $street ->
    [preflop] Antes del flop
   *[other] { street }
}: { $acts }.
seat-did = { $who ->
    [you] { $move ->
        [fold] te retiraste
        [check] pasaste
        [call] igualaste { $total }
        [bet] apostaste { $total }
       *[raise] subiste a { $total }
    }
   *[other] { $move ->
        [fold] se retiró
        [check] pasó
        [call] igualó { $total }
        [bet] apostó { $total }
       *[raise] subió a { $total }
    }
}
seat-to-act = Tiene el turno.
seat-not-acted = Falta por hablar.
seat-cards = Cartas: { $cards }.
opponent-unknown = Es pronto para saberlo. Manos vistas: { $seen } de { $hands }.
trait-loose = Juega muchas manos: { $count } de { $all }.
trait-tight = Juega pocas manos: { $count } de { $all }.
trait-steady = Elige bien sus manos: { $count } de { $all }.
trait-bets = Apuesta mucho: { $count } de { $all } ocasiones.
trait-checks = Apuesta poco: { $count } de { $all } ocasiones.
trait-folds = Se retira a menudo: ante { $count } de { $all } apuestas.
trait-calls = Casi nunca se retira: solo ante { $count } de { $all } apuestas.
