## Un posto alla volta

seat-none = { $count ->
    [1] C'è solo un altro posto.
   *[other] Ci sono solo altri { $count } posti.
}
seat-left = non è più al tavolo.
seat-out = fuori, { al-posto }.
seat-all-in = all-in
seat-bet = { $bet } di puntata
seat-role = { $role ->
    [button] sul bottone
    [small] piccolo buio
   *[big] grande buio
}
seat-street = { $street ->
    [preflop] Prima del flop
   *[other] { street }
}: { $acts }.
seat-did = { $who ->
    [you] { $move ->
        [fold] hai foldato
        [check] hai fatto check
        [call] hai chiamato { $total }
        [bet] hai puntato { $total }
       *[raise] hai rilanciato a { $total }
    }
   *[other] { $move ->
        [fold] ha foldato
        [check] ha fatto check
        [call] ha chiamato { $total }
        [bet] ha puntato { $total }
       *[raise] ha rilanciato a { $total }
    }
}
seat-to-act = Deve parlare ora.
seat-not-acted = Deve ancora parlare.
seat-cards = Carte: { $cards }.
opponent-unknown = È presto per dirlo: mani viste { $seen } su { $hands }.
trait-loose = Gioca molte mani: { $count } su { $all }.
trait-tight = Gioca poche mani: { $count } su { $all }.
trait-steady = Sceglie le mani con criterio: { $count } su { $all }.
trait-bets = Punta spesso: { $count } occasioni su { $all }.
trait-checks = Punta di rado: { $count } occasioni su { $all }.
trait-folds = Folda spesso: davanti a { $count } puntate su { $all }.
trait-calls = Non folda quasi mai: davanti a { $count } puntate su { $all }.
