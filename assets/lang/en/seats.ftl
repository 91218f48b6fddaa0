## One player at a time

seat-none = { $count ->
    [1] There is only 1 other seat.
   *[other] There are only { $count } other seats.
}
seat-left = gone from the table.
seat-out = out, in { $place } place.
seat-all-in = all-in
seat-bet = { $bet } bet
seat-role = { $role ->
    [button] on the button
    [small] small blind
   *[big] big blind
}
seat-street = { $street ->
    [preflop] Before the flop
   *[other] { street }
}: { $acts }.
seat-did = { $move ->
    [fold] folded
    [check] checked
    [call] called { $total }
    [bet] bet { $total }
   *[raise] raised to { $total }
}
seat-to-act = To act now.
seat-not-acted = Yet to act.
seat-cards = Cards: { $cards }.
opponent-unknown = Too early to tell: { $seen } of { $hands } hands seen.
trait-loose = Plays many hands: { $count } of { $all }.
trait-tight = Plays few hands: { $count } of { $all }.
trait-steady = Picks hands sensibly: { $count } of { $all }.
trait-bets = Bets a lot: { $count } of { $all } chances.
trait-checks = Rarely bets: { $count } of { $all } chances.
trait-folds = Often gives up: folded to { $count } of { $all } bets.
trait-calls = Hardly ever gives up: folded to { $count } of { $all } bets.
