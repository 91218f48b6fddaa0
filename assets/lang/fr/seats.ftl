## Un siège à la fois

seat-none = { $count ->
    [1] Il n'y a qu'un autre siège.
   *[other] Il n'y a que { $count } autres sièges.
}
seat-left = a quitté la table.
seat-out = hors jeu, à la { $place } place.
seat-all-in = à tapis
seat-bet = { $bet } de mise
seat-role = { $role ->
    [button] au bouton
    [small] petite blinde
   *[big] grosse blinde
}
seat-street = { $street ->
    [preflop] Avant le flop
   *[other] { street }
} : { $acts }.
seat-did = { $who ->
    [you] { $move ->
        [fold] tu as jeté ta main
        [check] tu as checké
        [call] tu as suivi à { $total }
        [bet] tu as misé { $total }
       *[raise] tu as relancé à { $total }
    }
   *[other] { $move ->
        [fold] a jeté sa main
        [check] a checké
        [call] a suivi à { $total }
        [bet] a misé { $total }
       *[raise] a relancé à { $total }
    }
}
seat-to-act = C'est son tour.
seat-not-acted = Doit encore parler.
seat-cards = Cartes : { $cards }.
opponent-unknown = Trop tôt pour le dire. Mains vues : { $seen } sur { $hands }.
trait-loose = Joue beaucoup de mains : { $count } sur { $all }.
trait-tight = Joue peu de mains : { $count } sur { $all }.
trait-steady = Choisit bien ses mains : { $count } sur { $all }.
trait-bets = Mise souvent : { $count } fois sur { $all }.
trait-checks = Mise rarement : { $count } fois sur { $all }.
trait-folds = Se couche souvent face à une mise : { $count } fois sur { $all }.
trait-calls = Ne se couche presque jamais face à une mise : { $count } fois sur { $all }.
