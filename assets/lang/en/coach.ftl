## Odds, the coach and the opponents

command-odds = My odds
command-coach = The coach's advice
command-opponents = What I know of the opponents
label-odds = Odds
label-coach = Coach
setting-level = Opponents
value-level = { $value ->
    [easy] easy
    [hard] hard
    [expert] expert
   *[normal] normal
}
setting-odds = Odds
setting-coach = Coach
setting-table-talk = Table talk
chances = { $shares } percent.
odds-chance = About { $percent } percent to win.
odds-exact = { $percent } percent to win.
odds-outs = { $outs ->
    [0] No outs.
    [1] 1 out.
   *[other] { $outs } outs.
}
odds-price = The call is { $percent } percent of the pot.
odds-decided = The betting is over.
odds-off = Odds are switched off for this game.
coach-off = The coach is switched off for this game.
coach-later = The coach speaks when it is your turn.
often-never = almost never
often-one-in = about one time in { $count }
often-half = about half the time
often-in-ten = about { $count } times in 10
often-always = almost always
advice-action = { $kind ->
    [fold] fold
    [check] check
    [call] call
    [bet] bet { $total }
   *[raise] raise to { $total }
}
reason-price = a call costs { $price } percent of the pot, and you win { $often }.
reason-close-call = it is close. A call costs { $price } percent of the pot and you win { $often }, and folding every close hand invites bluffs.
reason-too-dear = a call costs { $price } percent of the pot, and you win { $often }.
reason-to-come = you would win { $often } with no more betting, but more bets are likely, and this hand cannot stand them.
reason-value = you win { $often }, so make them pay.
reason-pressure = you win { $often } at a showdown, and a bet takes the pot at once { $folds }.
reason-crowd = you win { $often }, which is enough with this much in the pot.
reason-free = it costs nothing, and you win { $often }.
reason-trap = you win { $often }, so let them do the betting.
reason-opening = nobody has raised, and from this seat these cards are worth a raise.
reason-cheap-start = these cards are worth a cheap look at the flop, but not a raise.
reason-weak-start = these cards are too weak to play from this seat.
review-title = The coach's review
review-before-flop = Hand { $number }, before the flop, with { $cards }.
review-on-board = Hand { $number }, with { $cards }, on a board of { $board }.
review-choice = You chose to { $action }.
review-agrees = The coach agrees.
review-differs = The coach would do otherwise.
opponents-unknown = Too early to tell: it takes { $hands } hands to know an opponent.
opponent-read = { $name } { $traits }: in { $entered } of { $hands } hands.
trait-loose = plays many hands
trait-tight = plays few hands
trait-steady = picks hands sensibly
trait-bets = bets a lot
trait-checks = rarely bets
trait-folds = often gives up to a bet
trait-calls = hardly ever gives up
